/* Reading a command's declaration of its arguments. */
#include "app/usage.h"

#include "base/buffer.h"
#include "base/memory.h"

Parameter usage_take(Slice *usage)
{
    static const char *const KINDS[] = {
        [PARAMETER_COMMAND] = "COMMAND", [PARAMETER_FILE] = "FILE",
        [PARAMETER_FILTER] = "FILTER",   [PARAMETER_FORMAT] = "FORMAT",
        [PARAMETER_MOVE] = "MOVE",       [PARAMETER_OPTION] = "OPTION",
        [PARAMETER_ORDER] = "ORDER",     [PARAMETER_PLAYER] = "PLAYER",
        [PARAMETER_TAG] = "NAME",
    };
    Slice word = slice_take_word(usage);
    slice_take_prefix(&word, "[");
    if (ascii_is_lower(word.data[0])) {
        return (Parameter){PARAMETER_CHOICE, slice_take_until(&word, ']')};
    }
    for (size_t kind = PARAMETER_COMMAND; kind < COUNT_OF(KINDS); kind++) {
        if (slice_starts_with(word, KINDS[kind])) {
            return (Parameter){(ParameterKind)kind, slice_of("")};
        }
    }
    return (Parameter){PARAMETER_OTHER, slice_of("")};
}

static bool find_choice(Slice choices, Slice *word)
{
    Slice by_letter = *word;
    size_t letter_count = 0;
    while (choices.length > 0) {
        Slice choice = slice_take_until(&choices, '|');
        if (slice_same_ignoring_case(choice, *word)) {
            *word = choice;
            return true;
        }
        if (slice_same_ignoring_case((Slice){choice.data, 1}, *word)) {
            by_letter = choice;
            letter_count++;
        }
    }
    *word = by_letter;
    return letter_count == 1;
}

static bool refuse_choice(const char *command, Slice choices, Error *error)
{
    Buffer list = {0};
    while (choices.length > 0) {
        Slice choice = slice_take_until(&choices, '|');
        buffer_printf(&list, "%s%.*s", list.length > 0 ? ", " : "", SLICE_ARGS(choice));
    }
    error_set(error, "`%s` takes %s or nothing", command, buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool usage_read(const char *command, const char *usage, Slice *arguments, Error *error)
{
    Slice rest = slice_of(usage);
    if (arguments->length == 0) {
        return true;
    }
    if (rest.length == 0) {
        return FAIL(error, "`%s` takes no arguments", command);
    }
    Parameter first = usage_take(&rest);
    bool is_one_choice =
        first.kind == PARAMETER_CHOICE && rest.length == 0 && !slice_has(first.choices, '=');
    return !is_one_choice || find_choice(first.choices, arguments) ||
           refuse_choice(command, first.choices, error);
}
