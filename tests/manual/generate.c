/* Prints a manual page with its generated regions written afresh from the program's tables.
 *
 * A region lies between the roff comments "BEGIN GENERATED name" and "END GENERATED". Whatever
 * stood there is dropped unread, so `make manual` also settles a merge conflict inside one. */
#include <stdio.h>
#include <stdlib.h>

#include "app/all/features.h"
#include "app/command.h"
#include "app/config/option_table.h"
#include "base/file.h"
#include "base/memory.h"
#include "chess/chess.h"

#define BEGIN_MARK ".\\\" BEGIN GENERATED "
#define END_MARK ".\\\" END GENERATED"

enum { TEXT_COLUMNS = 78 };

static void add_escaped(Slice text, Buffer *out)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '\\') {
            buffer_add(out, "\\e");
        } else if (text.data[i] == '"') {
            buffer_add(out, "\\(dq");
        } else {
            buffer_add_char(out, text.data[i]);
        }
    }
}

static bool is_lower_case(Slice word)
{
    for (size_t i = 0; i < word.length; i++) {
        if ((word.data[i] < 'a' || word.data[i] > 'z') && word.data[i] != '-') {
            return false;
        }
    }
    return true;
}

/* Adds each word as an argument of a macro. mdoc would take "Ns" for another macro and "!" for
 * punctuation, so any but a plain word is fenced with zero-width characters. */
static void add_arguments(const char *words, Buffer *out)
{
    Slice rest = slice_of(words);
    for (Slice word = slice_take_word(&rest); word.length > 0; word = slice_take_word(&rest)) {
        const char *fence = is_lower_case(word) ? "" : "\\&";
        buffer_printf(out, " %s", fence);
        add_escaped(word, out);
        buffer_add(out, fence);
    }
}

static void end_text_line(Buffer *line, Buffer *out)
{
    bool looks_like_macro = buffer_text(line)[0] == '.' || buffer_text(line)[0] == '\'';
    buffer_printf(out, "%s%s\n", looks_like_macro ? "\\&" : "", buffer_text(line));
    buffer_clear(line);
}

/* Writes help as mdoc wants it: in short lines, with each sentence on a new one. */
static void write_sentence(const char *help, Buffer *out)
{
    Buffer escaped = {0};
    add_escaped(slice_of(help), &escaped);
    buffer_add_char(&escaped, '.');

    Buffer line = {0};
    Slice rest = buffer_slice(&escaped);
    for (Slice word = slice_take_word(&rest); word.length > 0; word = slice_take_word(&rest)) {
        bool is_full = line.length > 0 && line.length + word.length >= TEXT_COLUMNS;
        if (is_full || slice_ends_with(buffer_slice(&line), ".")) {
            end_text_line(&line, out);
        }
        buffer_printf(&line, "%s%.*s", line.length > 0 ? " " : "", SLICE_ARGS(word));
    }
    end_text_line(&line, out);
    buffer_free(&line);
    buffer_free(&escaped);
}

static void write_keys(const App *app, Buffer *out)
{
    buffer_add(out, ".Bl -tag -width 12n -compact\n");
    for (size_t i = 0; i < app->command_count; i++) {
        if (app->commands[i]->keys[0] != '\0') {
            buffer_add(out, ".It Ic");
            add_arguments(app->commands[i]->keys, out);
            buffer_add(out, "\n.Cm");
            add_arguments(app->commands[i]->name, out);
            buffer_add(out, " :\n");
            write_sentence(app->commands[i]->help, out);
        }
    }
    buffer_add(out, ".El\n");
}

static void write_command(const Command *command, Buffer *out)
{
    buffer_add(out, ".It Ic");
    add_arguments(command->name, out);
    if (command->usage[0] != '\0') {
        buffer_add(out, " Ar");
        add_arguments(command->usage, out);
    }
    buffer_add(out, (command->flags & SCREEN_ONLY) != 0 ? " No *\n" : "\n");
    write_sentence(command->help, out);
}

static void write_commands(const App *app, Buffer *out)
{
    for (int group = 0; group < COMMAND_GROUP_COUNT; group++) {
        buffer_printf(out, ".Ss %s\n", command_group_name((CommandGroup)group));
        buffer_add(out, ".Bl -tag -width 20n -compact\n");
        for (size_t i = 0; i < app->command_count; i++) {
            if (app->commands[i]->group == (CommandGroup)group) {
                write_command(app->commands[i], out);
            }
        }
        buffer_add(out, ".El\n");
    }
}

static void write_option(const Option *option, Buffer *out)
{
    Buffer values = {0};
    option_format_values(option, &values);
    buffer_add(out, ".It Ic");
    add_arguments(option->name, out);
    buffer_add(out, " Ns = Ns Ar");
    add_arguments(buffer_text(&values), out);
    buffer_add_char(out, '\n');
    buffer_free(&values);

    write_sentence(option->help, out);
    if (option->initial[0] != '\0') {
        buffer_add(out, "The default is\n.Cm");
        add_arguments(option->initial, out);
        buffer_add(out, " .\n");
    }
}

static void write_options(const App *app UNUSED, Buffer *out)
{
    buffer_add(out, ".Bl -tag -width Ds\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        write_option(&OPTIONS[i], out);
    }
    buffer_add(out, ".El\n");
}

static bool write_region(Slice name, Buffer *out, Error *error)
{
    static const struct {
        const char *name;
        void (*write)(const App *app, Buffer *out);
    } REGIONS[] = {
        {"keys", write_keys},
        {"commands", write_commands},
        {"options", write_options},
    };
    for (size_t i = 0; i < COUNT_OF(REGIONS); i++) {
        if (slice_is(name, REGIONS[i].name)) {
            App app;
            features_start(&app);
            REGIONS[i].write(&app, out);
            features_stop(&app);
            return true;
        }
    }
    return FAIL(error, "there is no region '%.*s'", SLICE_ARGS(name));
}

/* Removes a region's old lines and its end mark. Meeting another region first is a failure, since
 * what lies between the two was written by a person. */
static bool skip_region(Slice *rest, Slice name, Error *error)
{
    while (rest->length > 0 && !slice_starts_with(*rest, BEGIN_MARK)) {
        if (slice_is(slice_take_until(rest, '\n'), END_MARK)) {
            return true;
        }
    }
    return FAIL(error, "the region '%.*s' has no end", SLICE_ARGS(name));
}

static bool rewrite(Slice page, Buffer *out, Error *error)
{
    while (page.length > 0) {
        Slice line = slice_take_until(&page, '\n');
        buffer_printf(out, "%.*s\n", SLICE_ARGS(line));
        if (slice_take_prefix(&line, BEGIN_MARK)) {
            if (!write_region(line, out, error) || !skip_region(&page, line, error)) {
                return false;
            }
            buffer_add(out, END_MARK "\n");
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    chess_init();
    if (argc != 2) {
        fputs("usage: generate PAGE\n", stderr);
        return EXIT_FAILURE;
    }

    Buffer page = {0};
    Buffer rewritten = {0};
    Error error;
    bool done =
        file_read_all(argv[1], &page, &error) && rewrite(buffer_slice(&page), &rewritten, &error);
    if (done && !file_write_all(fileno(stdout), buffer_slice(&rewritten))) {
        done = FAIL(&error, "cannot write the new page");
    }
    if (!done) {
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
    }
    buffer_free(&page);
    buffer_free(&rewritten);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
