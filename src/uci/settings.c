/* Reading lists of engine options, and writing them as commands. */
#include "uci/settings.h"

enum { MOST_KNOWN_BYTES = 256 * 1024 };

/* Takes the next NAME=VALUE from a list. */
static bool take_option(Slice *list, Slice *name, Slice *value)
{
    Slice item = slice_trim(slice_take_until(list, ','));
    bool has_value = slice_has(item, '=');
    *name = slice_trim(slice_take_until(&item, '='));
    *value = slice_trim(item);
    return has_value && name->length > 0;
}

bool settings_check_list(const char *list, Error *error)
{
    for (Slice rest = slice_trim(slice_of(list)), name, value; rest.length > 0;) {
        if (!take_option(&rest, &name, &value)) {
            return FAIL(error, "the engine option '%.*s' is not NAME=VALUE", SLICE_ARGS(name));
        }
    }
    return true;
}

bool settings_find_in_list(const char *list, Slice name, Slice *value)
{
    for (Slice rest = slice_of(list), found; take_option(&rest, &found, value);) {
        if (slice_same_ignoring_case(found, name)) {
            return true;
        }
    }
    return false;
}

Settings settings_new(const char *list)
{
    Settings settings = {0};
    buffer_add(&settings.chosen, list);
    for (Slice rest = slice_of(list), name, value; take_option(&rest, &name, &value);) {
        settings_add(&settings, name, value, false);
    }
    return settings;
}

void settings_free(Settings *settings)
{
    buffer_free(&settings->chosen);
    buffer_free(&settings->known);
    buffer_free(&settings->unsent);
}

void settings_learn(Settings *settings, Slice name)
{
    if (settings->known.length < MOST_KNOWN_BYTES) {
        buffer_printf(&settings->known, "%.*s\n", SLICE_ARGS(name));
    }
}

void settings_add(Settings *settings, Slice name, Slice value, bool wished)
{
    Slice chosen;
    if (wished && settings_find_in_list(buffer_text(&settings->chosen), name, &chosen)) {
        return;
    }
    Slice one_line_name = slice_take_until(&name, '\n');
    Slice one_line_value = slice_take_until(&value, '\n');
    buffer_printf(&settings->unsent, "%c%.*s=%.*s\n", wished ? '?' : '!', SLICE_ARGS(one_line_name),
                  SLICE_ARGS(one_line_value));
}

/* The name as the engine spells it, which some insist on; empty if it has no such option. */
static Slice known_name(const Settings *settings, Slice name)
{
    for (Slice rest = buffer_slice(&settings->known); rest.length > 0;) {
        Slice known = slice_take_until(&rest, '\n');
        if (slice_same_ignoring_case(known, name)) {
            return known;
        }
    }
    return slice_of("");
}

bool settings_write(Settings *settings, Buffer *out, Error *error)
{
    for (Slice rest = buffer_slice(&settings->unsent); rest.length > 0;) {
        Slice value = slice_take_until(&rest, '\n');
        bool is_wished = value.data[0] == '?';
        Slice name = slice_drop(slice_take_until(&value, '='), 1);
        Slice known = known_name(settings, name);
        if (known.length > 0) {
            buffer_printf(out, "setoption name %.*s%s%.*s\n", SLICE_ARGS(known),
                          value.length > 0 ? " value " : "", SLICE_ARGS(value));
        } else if (slice_is(name, "UCI_Chess960")) {
            return FAIL(error, "does not play Chess960");
        } else if (!is_wished) {
            return FAIL(error, "has no option '%.*s'", SLICE_ARGS(name));
        }
    }
    buffer_clear(&settings->unsent);
    return true;
}
