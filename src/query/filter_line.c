/* Cutting a line that was typed on the board into a filter's words and their arguments. */
#include "base/memory.h"
#include "base/words.h"
#include "query/filter.h"

typedef struct {
    Slice rest;
    bool has_groups; /* otherwise a bracket is only a character, as in `--event (rapid` */
} FilterLine;

static FilterLine line_start(Slice text)
{
    static const char *const SIGNS[] = {"--or", "--not", "( --", "(--"};
    FilterLine line = {.rest = slice_trim_start(text)};
    for (; text.length > 0 && !line.has_groups; text = slice_drop(text, 1)) {
        line.has_groups = MATCH_ANY(text, SIGNS) > 0;
    }
    return line;
}

static bool starts_option(Slice text)
{
    while (slice_take_prefix(&text, "(")) {
    }
    return slice_starts_with(text, "--");
}

static bool has_option_at(Slice text, size_t place)
{
    return (place == 0 || ascii_is_space(text.data[place - 1])) &&
           starts_option(slice_drop(text, place));
}

/* It runs to the next option, or to a bracket with no partner before that, which is a group's. */
static Slice bare_argument(const FilterLine *line)
{
    Slice text = line->rest;
    size_t depth = 0;
    size_t opening = 0;
    size_t end = 0;
    for (; end < text.length && !has_option_at(text, end); end++) {
        if (line->has_groups && text.data[end] == '(') {
            opening = depth == 0 ? end : opening;
            depth++;
        } else if (line->has_groups && text.data[end] == ')') {
            if (depth == 0) {
                break;
            }
            depth--;
        }
    }
    return (Slice){text.data, depth > 0 ? opening : end};
}

/* The length of a quoted argument, which a group may close on; or 0. */
static size_t quoted_length(Slice text)
{
    if (text.length == 0 || !slice_has(slice_of("\"'"), text.data[0])) {
        return 0;
    }
    for (size_t i = 1; i + 1 < text.length; i++) {
        if (text.data[i] == text.data[0] && text.data[i + 1] == ')') {
            return i + 1;
        }
        if (text.data[i] == text.data[0] && text.data[i + 1] == ' ') {
            break;
        }
    }
    return 0;
}

/* An argument is quoted, or runs to the next option or group. */
static void take_argument(FilterLine *line, Buffer *argument)
{
    line->rest = slice_trim_start(line->rest);
    size_t quoted = line->has_groups ? quoted_length(line->rest) : 0;
    if (quoted > 0) {
        buffer_add_slice(argument, (Slice){line->rest.data + 1, quoted - 2});
        line->rest = slice_drop(line->rest, quoted);
    } else if (word_is_quoted(line->rest, QUOTING_WHOLE)) {
        word_take(&line->rest, QUOTING_WHOLE, argument);
    } else {
        Slice text = bare_argument(line);
        buffer_add_slice(argument, slice_trim(text));
        line->rest = slice_drop(line->rest, text.length);
    }
}

static bool take_option(Slice *rest, FilterKind *kind, Error *error)
{
    Slice word = {rest->data, 0};
    while (word.length < rest->length && !slice_has(slice_of(" =()"), rest->data[word.length])) {
        word.length++;
    }
    *rest = slice_drop(*rest, word.length);
    bool has_value = slice_take_prefix(rest, "=");
    for (size_t i = 0; i < FILTER_KIND_COUNT; i++) {
        if (slice_is(word, FILTER_INFO[i].word)) {
            *kind = (FilterKind)i;
            return !has_value || FILTER_INFO[i].argument != NULL ||
                   FAIL(error, "%s takes no value", FILTER_INFO[i].word);
        }
    }
    return FAIL(error, "there is no filter %.*s", SLICE_ARGS(word));
}

static bool take_kind(FilterLine *line, FilterKind *kind, Error *error)
{
    if (slice_starts_with(line->rest, "--")) {
        return take_option(&line->rest, kind, error);
    }
    *kind = FILTER_PLAYER;
    if ((line->has_groups && slice_starts_with(line->rest, "( ")) ||
        bare_argument(line).length == 0) {
        *kind = line->rest.data[0] == '(' ? FILTER_OPEN : FILTER_CLOSE;
        line->rest = slice_drop(line->rest, 1);
    }
    return true;
}

static bool take_word(Filter *filter, FilterKind kind, FilterLine *line, Error *error)
{
    const FilterInfo *info = &FILTER_INFO[kind];
    Buffer argument = {0};
    if (info->argument != NULL) {
        take_argument(line, &argument);
    }
    bool added = info->argument != NULL && argument.length == 0
                     ? FAIL(error, "%s needs an argument: %s", info->word, info->argument)
                     : filter_add(filter, kind, buffer_slice(&argument), error) ||
                           FAIL(error, "%s: %s", info->word, error->message);
    buffer_free(&argument);
    return added;
}

bool filter_add_line(Filter *filter, Slice line, Error *error)
{
    FilterLine words = line_start(line);
    for (; words.rest.length > 0; words.rest = slice_trim_start(words.rest)) {
        FilterKind kind = FILTER_PLAYER;
        filter->place = (size_t)(words.rest.data - line.data);
        if (!take_kind(&words, &kind, error) || !take_word(filter, kind, &words, error)) {
            return false;
        }
    }
    filter->place = line.length;
    return filter_finish(filter, error);
}

bool filter_line_ends_in_argument(Slice line, FilterKind *kind, Slice *argument)
{
    FilterLine words = line_start(line);
    Buffer ignored = {0};
    Error error;
    bool is_in_argument = false;
    while (words.rest.length > 0 && take_kind(&words, kind, &error)) {
        bool is_begun = words.rest.length > 0;
        *argument = slice_trim_start(words.rest);
        if (FILTER_INFO[*kind].argument != NULL) {
            take_argument(&words, &ignored);
        }
        words.rest = slice_trim_start(words.rest);
        is_in_argument = is_begun && FILTER_INFO[*kind].argument != NULL && words.rest.length == 0;
    }
    buffer_free(&ignored);
    return is_in_argument;
}
