/* Completing a filter. */
#include "app/config/complete_filter.h"

#include <stdlib.h>

#include "app/reference.h"
#include "base/fold.h"
#include "db/loading.h"

/* More names than this are no help, and a longer wait would be felt. */
enum { MOST_NAMES = 200, LONGEST_WAIT_MS = 200 };

static Slice last_word(Slice text)
{
    const char *start = slice_end(text);
    while (start > text.data && !slice_has(slice_of(" ("), start[-1])) {
        start--;
    }
    return slice_between(start, slice_end(text));
}

static void offer(StringTable *words, const char *word, Slice typed)
{
    if (strncmp(word, typed.data, typed.length) == 0) {
        intern(words, word);
    }
}

static void offer_options(StringTable *words, Slice typed)
{
    for (size_t i = 0; i < FILTER_KIND_COUNT; i++) {
        if (FILTER_INFO[i].word[0] == '-') {
            offer(words, FILTER_INFO[i].word, typed);
        }
    }
}

static void offer_patterns(StringTable *words, Slice typed)
{
    for (const NamedPattern *named = NAMED_PATTERNS; named->name != NULL; named++) {
        offer(words, named->name, typed);
    }
}

static void offer_column(StringTable *words, const StringTable *values, Slice typed)
{
    char *start = fold_clone(typed);
    Buffer folded = {0};
    for (StringId id = 0; id < values->count && words->count <= MOST_NAMES; id++) {
        buffer_clear(&folded);
        fold_add(&folded, slice_of(interned(values, id)));
        if (folded.length > 0 && slice_starts_with(buffer_slice(&folded), start)) {
            intern(words, interned(values, id));
        }
    }
    buffer_free(&folded);
    free(start);
}

static void offer_names(const App *app, StringTable *words, FilterKind kind, Slice typed)
{
    static const Column COLUMNS[] = {[FILTER_PLAYER] = COLUMN_WHITE,
                                     [FILTER_WHITE] = COLUMN_WHITE,
                                     [FILTER_BLACK] = COLUMN_BLACK,
                                     [FILTER_EVENT] = COLUMN_EVENT,
                                     [FILTER_SITE] = COLUMN_SITE};
    Database *database = app_listed_file(app)->document.database;
    loading_advance(database, monotonic_now() + LONGEST_WAIT_MS);
    offer_column(words, &database->catalogue.strings[COLUMNS[kind]], typed);
    if (kind == FILTER_PLAYER) {
        offer_column(words, &database->catalogue.strings[COLUMN_BLACK], typed);
    }
    if (words->count > MOST_NAMES) {
        intern_bytes(words, typed); /* what those share is not what all the names do */
    }
}

void complete_player(const App *app, Slice typed, StringTable *names)
{
    offer_names(app, names, FILTER_PLAYER, typed);
}

Slice complete_filter(const App *app, Slice filter, StringTable *words)
{
    Slice typed = last_word(filter);
    FilterKind kind = FILTER_PLAYER;
    Slice argument;
    if (slice_starts_with(typed, "-") || !filter_line_ends_in_argument(filter, &kind, &argument)) {
        offer_options(words, typed);
        return typed;
    }
    if (kind <= FILTER_SITE) {
        offer_names(app, words, kind, argument);
        if (words->count > 0) {
            return argument;
        }
    }
    if (kind == FILTER_PATTERN && (typed.length > 0 || argument.length == 0)) {
        offer_patterns(words, typed);
    } else if (argument.length > 0) {
        offer_options(words, typed);
    }
    return typed;
}
