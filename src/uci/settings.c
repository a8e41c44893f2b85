/* Reading lists of engine options, and writing them as commands. */
#include "uci/settings.h"

#include "base/words.h"

enum { MOST_KNOWN_BYTES = 256 * 1024 };

typedef struct {
    Slice name;
    Slice value;
    bool has_value;
} ListItem;

/* Takes a value in double quotes that holds a comma, and the comma after it. Any other quotes are
 * part of the value. */
static bool take_quoted_value(Slice *list, Slice *value)
{
    Slice rest = slice_trim(*list);
    const char *opening = rest.data;
    Buffer word = {0};
    bool is_quoted =
        word_is_quoted(rest, QUOTING_DOUBLE) && word_take(&rest, QUOTING_DOUBLE, &word);
    Slice quoted = {opening + is_quoted, word.length};
    buffer_free(&word);
    if (!is_quoted || !slice_has(quoted, ',') || slice_take_until(&rest, ',').length > 0) {
        return false;
    }
    *value = quoted;
    *list = rest;
    return true;
}

/* False at the end of the list. */
static bool take_item(Slice *list, ListItem *item)
{
    Slice whole = slice_trim(*list);
    *list = whole;
    Slice text = slice_take_until(list, ',');
    item->has_value = slice_has(text, '=');
    item->name = slice_trim(slice_take_until(&text, '='));
    item->value = slice_trim(text);

    Slice from_value = slice_between(text.data, slice_end(whole));
    if (item->has_value && take_quoted_value(&from_value, &item->value)) {
        *list = from_value;
    }
    return whole.length > 0;
}

bool settings_check_list(const char *list, Error *error)
{
    ListItem item;
    for (Slice rest = slice_of(list); take_item(&rest, &item);) {
        if (item.name.length == 0) {
            return FAIL(error, "an engine option has no name in '%s'", list);
        }
    }
    return true;
}

bool settings_find_in_list(const char *list, Slice name, Slice *value)
{
    ListItem item;
    for (Slice rest = slice_of(list); take_item(&rest, &item);) {
        if (slice_same_ignoring_case(item.name, name)) {
            *value = item.value;
            return true;
        }
    }
    return false;
}

Settings settings_new(const char *list)
{
    Settings settings = {0};
    buffer_add(&settings.user_list, list);
    return settings;
}

void settings_free(Settings *settings)
{
    buffer_free(&settings->user_list);
    buffer_free(&settings->known);
    buffer_free(&settings->buttons);
    buffer_free(&settings->unsent);
    buffer_free(&settings->sent);
}

static bool sets_option(Slice lines, Slice name)
{
    while (lines.length > 0) {
        Slice line = slice_take_until(&lines, '\n');
        if (slice_same(slice_take_until(&line, '='), name)) {
            return true;
        }
    }
    return false;
}

void settings_start_again(Settings *settings)
{
    buffer_add_slice(&settings->sent, buffer_slice(&settings->unsent));
    buffer_clear(&settings->unsent);
    for (Slice rest = buffer_slice(&settings->sent); rest.length > 0;) {
        Slice line = slice_take_until(&rest, '\n');
        Slice value = line;
        if (!sets_option(rest, slice_take_until(&value, '='))) {
            buffer_printf(&settings->unsent, "%.*s\n", SLICE_ARGS(line));
        }
    }
    buffer_clear(&settings->sent);
    settings->is_user_list_sent = false;
}

void settings_learn(Settings *settings, Slice name, bool is_button)
{
    if (settings->known.length >= MOST_KNOWN_BYTES) {
        return;
    }
    buffer_printf(&settings->known, "%.*s\n", SLICE_ARGS(name));
    if (is_button) {
        buffer_printf(&settings->buttons, "%.*s\n", SLICE_ARGS(name));
    }
}

/* The name as the engine spells it, which some insist on; empty if it is not among `names`. */
static Slice find_name(const Buffer *names, Slice name)
{
    for (Slice rest = buffer_slice(names); rest.length > 0;) {
        Slice known = slice_take_until(&rest, '\n');
        if (slice_same_ignoring_case(known, name)) {
            return known;
        }
    }
    return slice_of("");
}

bool settings_engine_has(const Settings *settings, const char *name)
{
    return find_name(&settings->known, slice_of(name)).length > 0;
}

static bool follows_game(Slice name)
{
    return slice_is_ignoring_case(name, "UCI_Chess960");
}

void settings_add(Settings *settings, const char *name, const char *value)
{
    Slice chosen;
    if (follows_game(slice_of(name)) ||
        !settings_find_in_list(buffer_text(&settings->user_list), slice_of(name), &chosen)) {
        buffer_printf(&settings->unsent, "%s=%.*s\n", name, (int)strcspn(value, "\n"), value);
    }
}

/* False if the engine has no such option. */
static bool write_option(const Settings *settings, Slice name, Slice value, Buffer *out)
{
    Slice known = find_name(&settings->known, name);
    Slice one_line = slice_take_until(&value, '\n');
    if (known.length > 0) {
        buffer_printf(out, "setoption name %.*s%s%.*s\n", SLICE_ARGS(known),
                      one_line.length > 0 ? " value " : "", SLICE_ARGS(one_line));
    }
    return known.length > 0;
}

static bool write_user_list(const Settings *settings, Buffer *out, Error *error)
{
    Slice list = slice_trim(buffer_slice(&settings->user_list));
    ListItem item;
    for (Slice rest = list; take_item(&rest, &item);) {
        if (follows_game(item.name)) {
            continue;
        }
        if (!write_option(settings, item.name, item.value, out)) {
            bool may_be_part_of_value = item.name.data > list.data && item.name.data[-1] == ',';
            return FAIL(error, "has no option '%.*s'%s", SLICE_ARGS(item.name),
                        may_be_part_of_value ? "; a value with a comma goes in double quotes" : "");
        }
        if (!item.has_value && find_name(&settings->buttons, item.name).length == 0) {
            return FAIL(error, "needs a value for its option '%.*s'", SLICE_ARGS(item.name));
        }
    }
    return true;
}

bool settings_write(Settings *settings, Buffer *out, Error *error)
{
    if (!settings->is_user_list_sent && !write_user_list(settings, out, error)) {
        return false;
    }
    settings->is_user_list_sent = true;

    for (Slice rest = buffer_slice(&settings->unsent); rest.length > 0;) {
        Slice value = slice_take_until(&rest, '\n');
        Slice name = slice_take_until(&value, '=');
        write_option(settings, name, value, out);
    }
    buffer_add_slice(&settings->sent, buffer_slice(&settings->unsent));
    buffer_clear(&settings->unsent);
    return true;
}
