/* Reading and writing options through their table. */
#include "app/config/option_table.h"

#include <stdlib.h>

#include "app/near_miss.h"
#include "base/memory.h"

static int *number_of(Options *options, const Option *option)
{
    return (int *)(void *)((char *)options + option->offset);
}

static char **text_of(Options *options, const Option *option)
{
    return (char **)(void *)((char *)options + option->offset);
}

static bool names_choice(Slice value, const char *choice)
{
    static const struct {
        const char *word;
        const char *choice;
    } SYNONYMS[] = {
        {"true", "on"},
        {"yes", "on"},
        {"false", "off"},
        {"no", "off"},
        {"colourblind", "colorblind"},
    };
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (slice_is_ignoring_case(value, SYNONYMS[i].word) &&
            strcmp(choice, SYNONYMS[i].choice) == 0) {
            return true;
        }
    }
    return slice_is_ignoring_case(value, choice);
}

static bool store_value(Options *options, const Option *option, Slice value)
{
    if (option->kind == OPTION_TEXT) {
        free(*text_of(options, option));
        *text_of(options, option) = slice_clone(value);
        return true;
    }
    if (option->kind == OPTION_NUMBER) {
        return slice_to_int(value, option->least, option->most, number_of(options, option));
    }
    for (int i = 0; option->choices[i] != NULL; i++) {
        if (names_choice(value, option->choices[i])) {
            *number_of(options, option) = i;
            return true;
        }
    }
    return false;
}

void options_init(Options *options)
{
    *options = (Options){0};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        store_value(options, &OPTIONS[i], slice_of(OPTIONS[i].initial));
    }
}

void options_free(Options *options)
{
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (OPTIONS[i].kind == OPTION_TEXT) {
            string_replace(text_of(options, &OPTIONS[i]), NULL);
        }
    }
}

const Option *option_named(Slice name, Error *error)
{
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (slice_is(name, OPTIONS[i].name)) {
            return &OPTIONS[i];
        }
    }
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (is_near_miss(name, OPTIONS[i].name)) {
            error_set(error, "there is no option '%.*s'; the nearest is `%s`", SLICE_ARGS(name),
                      OPTIONS[i].name);
            return NULL;
        }
    }
    error_set(error, "there is no option '%.*s'; `set` lists them", SLICE_ARGS(name));
    return NULL;
}

bool option_set(App *app, const Option *option, Slice value, Error *error)
{
    Buffer text = {0};
    option_format_value(&app->options, option, &text);

    bool is_set = store_value(&app->options, option, value);
    if (!is_set) {
        buffer_clear(&text);
        option_format_values(option, &text);
        error_set(error, "%s cannot be '%.*s': it takes %s", option->name, SLICE_ARGS(value),
                  buffer_text(&text));
    } else if (option->apply != NULL && !option->apply(app, error)) {
        store_value(&app->options, option, buffer_slice(&text));
        is_set = false;
    }
    buffer_free(&text);
    return is_set;
}

void option_format_value(const Options *options, const Option *option, Buffer *out)
{
    Options copy = *options;
    if (option->kind == OPTION_TEXT) {
        buffer_add(out, *text_of(&copy, option));
    } else if (option->kind == OPTION_NUMBER) {
        buffer_printf(out, "%d", *number_of(&copy, option));
    } else {
        buffer_add(out, option->choices[*number_of(&copy, option)]);
    }
}

void option_format_values(const Option *option, Buffer *out)
{
    if (option->kind == OPTION_TEXT) {
        buffer_add(out, "text");
    } else if (option->kind == OPTION_NUMBER) {
        buffer_printf(out, "%d..%d", option->least, option->most);
    }
    for (size_t i = 0; option->kind == OPTION_CHOICE && option->choices[i] != NULL; i++) {
        buffer_printf(out, "%s%s", i > 0 ? "|" : "", option->choices[i]);
    }
}
