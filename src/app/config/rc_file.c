/* Reading tabiyarc, however an editor saved it. */
#include "app/config/rc_file.h"

#include <stdlib.h>

#include "app/command.h"
#include "base/ascii.h"
#include "io/path.h"
#include "io/transcode.h"

#define FILE_NAME "tabiyarc"

enum { READ_SIZE = 4096 };

static bool convert_wide_text(Buffer *text, Error *error)
{
    const char *encoding = transcode_detect(buffer_slice(text));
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
    if (!file_read_all(path, &text, &error) || !convert_wide_text(&text, &error)) {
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
