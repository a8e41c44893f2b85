/* Cutting a line that was typed on the board into filters and their arguments. */
#include "base/words.h"
#include "query/filter.h"

/* An argument is quoted, or runs to the next option. */
static void take_argument(Slice *line, Buffer *argument)
{
    *line = slice_trim(*line);
    if (word_is_quoted(*line, QUOTING_WHOLE)) {
        word_take(line, QUOTING_WHOLE, argument);
        return;
    }

    const char *start = line->data;
    while (line->length > 0 && !slice_starts_with(*line, "--")) {
        slice_take_word(line);
    }
    buffer_add_slice(argument, slice_trim(slice_between(start, line->data)));
}

static bool take_kind(Slice *line, FilterKind *kind, Error *error)
{
    *kind = FILTER_PLAYER;
    if (!slice_take_prefix(line, "--")) {
        return true;
    }

    Slice name = {line->data, 0};
    while (name.length < line->length && !slice_has(slice_of(" ="), line->data[name.length])) {
        name.length++;
    }
    *line = slice_drop(*line, name.length);
    bool has_value = slice_take_prefix(line, "=");
    for (size_t i = 0; i < FILTER_KIND_COUNT; i++) {
        if (slice_is(name, FILTER_INFO[i].name)) {
            *kind = (FilterKind)i;
            return !has_value || FILTER_INFO[i].argument != NULL ||
                   FAIL(error, "--%s takes no value", FILTER_INFO[i].name);
        }
    }
    return FAIL(error, "there is no filter --%.*s", SLICE_ARGS(name));
}

static bool take_condition(Filter *filter, FilterKind kind, Slice *line, Error *error)
{
    const FilterInfo *info = &FILTER_INFO[kind];
    Buffer argument = {0};
    if (info->argument != NULL) {
        take_argument(line, &argument);
    }
    bool added = info->argument != NULL && argument.length == 0
                     ? FAIL(error, "--%s needs an argument: %s", info->name, info->argument)
                     : filter_add(filter, kind, buffer_slice(&argument), error) ||
                           FAIL(error, "--%s: %s", info->name, error->message);
    buffer_free(&argument);
    return added;
}

bool filter_add_line(Filter *filter, Slice line, Error *error)
{
    for (line = slice_trim(line); line.length > 0; line = slice_trim(line)) {
        FilterKind kind = FILTER_PLAYER;
        if (!take_kind(&line, &kind, error) || !take_condition(filter, kind, &line, error)) {
            return false;
        }
    }
    return true;
}
