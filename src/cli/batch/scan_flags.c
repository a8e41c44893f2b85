/* The flags that say how to read games, and which. */
#include "cli/batch/scan.h"

enum { FLAG_ENCODING, FLAG_LANG, FLAG_THREADS };

static const Flag READING_FLAGS[] = {
    [FLAG_ENCODING] = {"encoding", '\0', "NAME", "The encoding of text that is not UTF-8"},
    [FLAG_LANG] = {"lang", '\0', "CODE", "The piece letters of the input, such as de or fr"},
    [FLAG_THREADS] = {"threads", '\0', "N", "Use N threads, not one for each core"},
    {0},
};

static bool refuse_language(const char *code, Error *error)
{
    error_set(error, "'%s' is not one of %s", code, LANGUAGE_CODES[0]);
    for (size_t i = 1; i < LANGUAGE_COUNT; i++) {
        error_set(error, "%s, %s", error->message, LANGUAGE_CODES[i]);
    }
    return false;
}

static bool handle_reading_flag(void *context, size_t index, const char *argument, Error *error)
{
    Job *job = context;
    if (index == FLAG_ENCODING) {
        Codepage page;
        job->encoding = argument;
        return codepage_load(&page, argument, error);
    }
    if (index == FLAG_THREADS) {
        return slice_to_int(slice_of(argument), 1, MOST_THREADS, &job->threads) ||
               FAIL(error, "'%s' is not a number from 1 to %d", argument, MOST_THREADS);
    }
    job->parse.language_is_named = true;
    return language_from_code(slice_of(argument), &job->parse.language) ||
           refuse_language(argument, error);
}

FlagGroup scan_flags(Job *job)
{
    return (FlagGroup){"Reading", READING_FLAGS, handle_reading_flag, job};
}

enum { FLAG_COUNT = FILTER_KIND_COUNT, FLAG_UNMATCHED };

static bool handle_filter_flag(void *context, size_t index, const char *argument, Error *error)
{
    Job *job = context;
    if (index == FLAG_COUNT) {
        job->only_counts = true;
        return true;
    }
    if (index == FLAG_UNMATCHED) {
        job->unmatched_path = argument;
        return true;
    }
    return filter_add(&job->filter, (FilterKind)index, slice_of(argument != NULL ? argument : ""),
                      error);
}

FlagGroup scan_filter_flags(Job *job)
{
    static Flag flags[FLAG_UNMATCHED + 2] = {
        [FLAG_COUNT] = {"count", '\0', NULL, "Print only the number of matching games"},
        [FLAG_UNMATCHED] = {"unmatched", '\0', "FILE", "Write the other games to FILE"}};
    for (size_t i = 0; i < FILTER_KIND_COUNT; i++) {
        Slice name = slice_of(FILTER_INFO[i].word);
        slice_take_prefix(&name, "--");
        flags[i] = (Flag){name.data, '\0', FILTER_INFO[i].argument, FILTER_INFO[i].help};
    }
    return (FlagGroup){"Filters; side by side, all must hold (a RANGE is A..B, A.., ..B or A)",
                       flags, handle_filter_flag, job};
}
