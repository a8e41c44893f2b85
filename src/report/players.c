/* A player's key is the folded words of the name, sorted. */
#include "report/players.h"

#include <stdlib.h>

#include "base/fold.h"
#include "query/player_name.h"

enum { MOST_WORDS = 8, LONGEST_INITIAL = 2 }; /* as in "Nakamura,Hi" */

typedef struct {
    Slice items[MOST_WORDS];
    size_t count;
} Words;

/* The last word holds whatever is left of a very long name. */
static Words words_of(const char *text)
{
    Words words = {0};
    for (Slice rest = slice_trim(slice_of(text)); rest.length > 0 && words.count < MOST_WORDS;) {
        bool is_last = words.count == MOST_WORDS - 1;
        words.items[words.count++] = is_last ? rest : slice_take_word(&rest);
    }
    return words;
}

static int compare_words(const void *first, const void *second)
{
    const Slice *a = first;
    const Slice *b = second;
    if (a->length != b->length) {
        return a->length > b->length ? -1 : 1;
    }
    return memcmp(a->data, b->data, a->length);
}

/* The longest word comes first. The caller frees it. */
static char *key_of(const char *name)
{
    char *folded = fold_clone(slice_of(name));
    for (char *mark = folded; *mark != '\0'; mark++) {
        if (name_is_gap(*mark)) {
            *mark = ' ';
        }
    }
    Words words = words_of(folded);
    qsort(words.items, words.count, sizeof(Slice), compare_words);

    Buffer key = {0};
    for (size_t i = 0; i < words.count; i++) {
        buffer_add_slice(&key, words.items[i]);
        buffer_add_char(&key, ' ');
    }
    free(folded);
    return buffer_release(&key);
}

void players_free(Players *players)
{
    intern_free(&players->keys);
    intern_free(&players->names);
}

PlayerId players_add(Players *players, const char *name)
{
    PlayerId player = 0;
    if (intern_find(&players->names, slice_of(name), &player)) {
        return player;
    }
    char *key = key_of(name);
    player = intern(&players->keys, key);
    free(key);
    if (player == players->names.count) {
        intern(&players->names, name);
    }
    return player;
}

bool players_find(const Players *players, const char *name, PlayerId *player)
{
    char *key = key_of(name);
    bool is_found = intern_find(&players->keys, slice_of(key), player);
    free(key);
    return is_found;
}

static bool stands_for(Slice word, Slice whole)
{
    bool may_be_initial = word.length <= LONGEST_INITIAL && word.length <= whole.length;
    return slice_same(word, may_be_initial ? (Slice){whole.data, word.length} : whole);
}

/* Crosses out the first of the words that `word` stands for. */
static bool take_match(Words *words, Slice word)
{
    for (size_t i = 0; i < words->count; i++) {
        if (stands_for(word, words->items[i])) {
            words->items[i].length = 0;
            return true;
        }
    }
    return false;
}

static bool is_short_for(const char *key, const char *full_key)
{
    Words words = words_of(key);
    Words full = words_of(full_key);
    bool are_handles = words.count <= 1 && full.count <= 1;       /* "Al" is not "Alex" online */
    bool has_all = !are_handles && full.count <= words.count + 1; /* more would be a team */
    for (size_t i = 0; i < words.count && has_all; i++) {
        has_all = take_match(&full, words.items[i]);
    }
    return has_all;
}

bool players_may_be_same(const Players *players, PlayerId a, PlayerId b)
{
    const char *first = interned(&players->keys, a);
    const char *second = interned(&players->keys, b);
    return a == b || is_short_for(first, second) || is_short_for(second, first);
}
