/* Reading tabiyarc, however an editor saved it. */
#include "app/config/rc_file.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "base/ascii.h"
#include "io/path.h"
#include "io/safe_file.h"
#include "io/transcode.h"

#define FILE_NAME "tabiyarc"

enum { READ_SIZE = 4096 };

static bool convert_wide_text(Buffer *text, const char *encoding, Error *error)
{
    if (encoding == NULL) {
        return true;
    }

    bool damaged = false;
    Stream *stream = stream_from_memory(buffer_slice(text));
    bool is_read = transcode_stream(&stream, encoding, &damaged, error);
    buffer_clear(text);
    for (size_t count = 1; is_read && count > 0;) {
        is_read = stream_read(stream, buffer_reserve(text, READ_SIZE), READ_SIZE, &count, error);
        buffer_commit(text, is_read ? count : 0);
    }
    stream_close(stream);
    return is_read;
}

static Slice take_line(Slice *rest)
{
    Slice line = {rest->data, 0};
    while (line.length < rest->length && !ascii_is_line_end(line.data[line.length])) {
        line.length++;
    }
    *rest = slice_drop(*rest, line.length);
    slice_take_prefix(rest, "\r");
    slice_take_prefix(rest, "\n");
    return line;
}

/* A '#' on its own starts a comment, unless it is in quotes or is the key that is being bound. */
static Slice without_comment(Slice line)
{
    Slice rest = line;
    slice_take_word(&rest);
    Slice word = slice_take_word(&rest);
    bool is_quoted = false;
    for (bool is_first = true; word.length > 0; is_first = false) {
        if (!is_first && !is_quoted && slice_is(word, "#")) {
            return slice_between(line.data, word.data);
        }
        for (size_t i = 0; i < word.length && word.length > 1; i++) {
            is_quoted ^= word.data[i] == '"';
        }
        word = slice_take_word(&rest);
    }
    return line;
}

static bool run_line(App *app, Slice line, Error *error)
{
    slice_take_prefix(&line, "\uFEFF");
    line = slice_trim(line);
    if (line.length == 0 || line.data[0] == '#') {
        return true;
    }
    if (slice_has(line, '\0') || !utf8_is_valid(without_comment(line))) {
        return FAIL(error, "the line is not UTF-8");
    }

    slice_take_prefix(&line, ":");
    Slice arguments = without_comment(line);
    Slice name = slice_take_word(&arguments);
    const Command *command = command_named(app, name);
    if (command == NULL || (command->flags & IN_TABIYARC) == 0) {
        return FAIL(error, "only set, bind and unbind work here, not '%.*s'", SLICE_ARGS(name));
    }
    if (!command->handler(app, slice_trim(arguments), error)) {
        return false;
    }

    bool only_shows = app->output.length > 0;
    buffer_clear(&app->output);
    return !only_shows || FAIL(error, "a line needs the form `%s`",
                               slice_is(name, "set") ? "set OPTION=VALUE" : "bind KEY COMMAND");
}

static void add_problem(Buffer *problems, const char *path, size_t number, const Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "%s:%zu:1: warning: %s\n", path, number, error->message);
    utf8_add_printable(problems, buffer_slice(&line));
    buffer_free(&line);
}

static void run_file(App *app, const char *path, Buffer *problems)
{
    Buffer text = {0};
    Error error;
    if (!file_read_all(path, &text, &error) ||
        !convert_wide_text(&text, transcode_detect(buffer_slice(&text)), &error)) {
        add_problem(problems, path, 1, &error);
        buffer_clear(&text);
    }

    Slice rest = buffer_slice(&text);
    for (size_t number = 1; rest.length > 0; number++) {
        if (!run_line(app, take_line(&rest), &error)) {
            add_problem(problems, path, number, &error);
        }
    }
    buffer_clear(&app->message);
    buffer_free(&text);
}

void rc_file_load(App *app, Buffer *problems)
{
    char *path = path_in_config(FILE_NAME);
    if (path != NULL && file_stamp(path).exists) {
        run_file(app, path, problems);
    }
    free(path);
}

void rc_file_mention(App *app, Slice problems)
{
    if (problems.length == 0) {
        return;
    }
    /* The status line has no room for the folder. */
    char *folder = path_in_config("");
    Slice first = slice_take_until(&problems, '\n');
    slice_take_prefix(&first, folder);
    free(folder);

    app_say(app, MESSAGE_ERROR, "%.*s%s.%s%s", SLICE_ARGS(first),
            problems.length > 0 ? " (and more below it)" : "", app->message.length > 0 ? " " : "",
            buffer_text(&app->message));
}

/* Whether the line has that command and, unless `option` is NULL, that option. */
static bool has_command(Slice line, const char *command, const char *option)
{
    slice_take_prefix(&line, ":");
    bool has_name = slice_is(slice_take_word(&line), command);
    Slice word = slice_take_word(&line);
    return has_name && (option == NULL || slice_is(slice_take_until(&word, '='), option));
}

/* The last line that sets the option, less its comment. Failing that, an empty place: for `keys`,
 * which binds keys itself, above the user's own bindings, and otherwise at the end. */
static Slice find_place(Slice text, const char *name)
{
    Slice place = {slice_end(text), 0};
    slice_take_prefix(&text, "\uFEFF");
    for (Slice rest = text; rest.length > 0;) {
        Slice line = slice_trim(without_comment(take_line(&rest)));
        bool is_binding = has_command(line, "bind", NULL) || has_command(line, "unbind", NULL);
        if (has_command(line, "set", name)) {
            place = line;
        } else if (is_binding && strcmp(name, "keys") == 0 && place.data == slice_end(text)) {
            place.data = line.data;
        }
    }
    return place;
}

static void add_with_setting(Slice text, const char *name, const char *setting, Buffer *out)
{
    Slice place = find_place(text, name);
    const char *line_end = slice_has(text, '\r') ? "\r\n" : "\n";
    bool ends_in_line = text.length > 0 && !ascii_is_line_end(slice_end(text)[-1]);
    buffer_add_slice(out, slice_between(text.data, place.data));
    buffer_printf(out, "%s%s%s", place.data == slice_end(text) && ends_in_line ? line_end : "",
                  setting, place.length == 0 ? line_end : "");
    buffer_add_slice(out, slice_between(slice_end(place), slice_end(text)));
}

static bool reads_back(const Buffer *setting, const char *value)
{
    Slice line = slice_trim(without_comment(buffer_slice(setting)));
    slice_take_until(&line, '=');
    return strpbrk(value, "\r\n") == NULL && utf8_is_valid(line) &&
           slice_is(argument_unquoted(slice_trim(line)), value);
}

static bool format_setting(const char *name, const char *value, Buffer *setting, Error *error)
{
    buffer_printf(setting, "set %s=%s", name, value);
    if (!reads_back(setting, value)) {
        buffer_clear(setting);
        buffer_printf(setting, "set %s=\"%s\"", name, value);
    }
    return reads_back(setting, value) || FAIL(error, "that value cannot be written in " FILE_NAME);
}

static bool rewrite(const char *path, const char *name, const char *setting, Error *error)
{
    Buffer text = {0};
    Buffer changed = {0};
    bool done = !file_stamp(path).exists || file_read_all(path, &text, error);
    const char *encoding = transcode_detect(buffer_slice(&text));
    done = done && convert_wide_text(&text, encoding, error);
    add_with_setting(buffer_slice(&text), name, setting, &changed);

    buffer_clear(&text);
    done = done && (encoding == NULL ||
                    transcode_from_utf8(buffer_slice(&changed), encoding, &text, error));
    path_create_folders(path);
    done = done && safe_file_replace(path, buffer_slice(encoding != NULL ? &text : &changed),
                                     ACCESS_AS_USUAL, error);
    buffer_free(&changed);
    buffer_free(&text);
    return done;
}

bool rc_file_keep(const char *name, const char *value, Error *error)
{
    char *path = path_in_config(FILE_NAME);
    Buffer setting = {0};
    bool done = (path != NULL || FAIL(error, "neither XDG_CONFIG_HOME nor HOME is set")) &&
                format_setting(name, value, &setting, error) &&
                rewrite(path, name, buffer_text(&setting), error);
    buffer_free(&setting);
    free(path);
    return done;
}
