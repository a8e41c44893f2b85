/* "Tal" and "mikhail tal" both name "Tal, Mikhail". */
#include "query/player_name.h"

#include <stdlib.h>

#include "base/fold.h"

/* The caller frees it. */
static char *words_of(const char *name)
{
    char *words = fold_clone(slice_of(name != NULL ? name : ""));
    for (char *comma; (comma = strchr(words, ',')) != NULL;) {
        *comma = ' ';
    }
    return words;
}

static bool has_word(Slice words, Slice word)
{
    while (words.length > 0) {
        if (slice_same(slice_take_word(&words), word)) {
            return true;
        }
    }
    return false;
}

static bool has_all_words(const char *text, const char *wanted)
{
    Slice rest = slice_trim(slice_of(wanted));
    bool has_all = rest.length > 0;
    while (has_all && rest.length > 0) {
        has_all = has_word(slice_of(text), slice_take_word(&rest));
    }
    return has_all;
}

static bool is_same_person(const char *name, const char *player)
{
    char *first = words_of(name);
    char *second = words_of(player);
    bool is_same = has_all_words(second, first);
    free(first);
    free(second);
    return is_same;
}

bool player_name_find_side(const char *name, const char *white, const char *black, Color *side)
{
    bool is_white = is_same_person(name, white);
    *side = is_white ? WHITE : BLACK;
    return is_white != is_same_person(name, black);
}
