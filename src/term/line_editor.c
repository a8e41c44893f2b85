/* Readline's history and completion. Its interface is global, and so is the state here. */
#include "term/line_editor.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "app/command.h"
#include "app/config/complete.h"
#include "base/memory.h"
#include "io/path.h"
#include "online/token.h"

enum { HISTORY_LINES = 1000, PRIVATE_MODE = 0600 };

static struct {
    const App *app;
    const char *command;
    bool moves_only;
    bool is_outdated;   /* the line that is being typed */
    bool is_draft_kept; /* of that line */
    Buffer history;     /* every line; readline is given those that suit the question */
} editor;

/* Readline wants the text that replaces the word first, and then the matches. */
static char **matches_for_readline(const Completions *found, Slice kept, const char *typed)
{
    char **matches = memory_new(found->count + 2, sizeof *matches);
    Slice common = slice_of(found->words[0]);
    for (size_t i = 0; i < found->count; i++) {
        matches[i + 1] = found->count > 1 ? string_clone(found->words[i]) : NULL;
        while (strncmp(found->words[i], common.data, common.length) != 0 ||
               !utf8_is_valid(common)) {
            common.length--;
        }
    }

    Buffer replacement = {0};
    buffer_printf(&replacement, "%.*s%.*s", SLICE_ARGS(kept), SLICE_ARGS(common));
    matches[0] =
        string_clone(replacement.length >= strlen(typed) ? buffer_text(&replacement) : typed);
    buffer_free(&replacement);
    return matches;
}

/* No character breaks words, so `typed` is the whole line up to the cursor. */
static char **complete(const char *typed, int start UNUSED, int end UNUSED)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%s", editor.command, typed);
    Completions found = complete_line(editor.app, buffer_slice(&line), editor.moves_only);

    char **matches = NULL;
    if (found.count > 0 && found.start >= strlen(editor.command)) {
        matches = matches_for_readline(&found, (Slice){typed, found.start - strlen(editor.command)},
                                       typed);
        rl_completion_suppress_append = slice_ends_with(slice_of(found.words[0]), "/") ||
                                        slice_ends_with(slice_of(found.words[0]), "=");
    }
    rl_attempted_completion_over = 1;
    completions_free(&found);
    buffer_free(&line);
    return matches;
}

static void outdate_line(App *app)
{
    line_editor_keep_draft(app, editor.command);
    editor.is_outdated = true;
}

void line_editor_start(App *app)
{
    static char no_breaks[] = "";
    editor.app = app;
    app->outdate_line = outdate_line;
    rl_readline_name = "tabiya";
    rl_change_environment = 0; /* or it exports LINES, and curses never sees a resize */
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = no_breaks;
    rl_variable_bind("show-all-if-ambiguous", "on");

    char *path = path_in_state("history");
    stifle_history(HISTORY_LINES);
    if (path != NULL && read_history(path) == 0 && history_length == HISTORY_LINES) {
        history_truncate_file(path, HISTORY_LINES);
    }
    free(path);

    for (int i = 0; i < history_length; i++) {
        buffer_printf(&editor.history, "%s\n", history_get(history_base + i)->line);
    }
    line_editor_expect("", false);
}

void line_editor_stop(void)
{
    rl_clear_history();
    buffer_free(&editor.history);
}

void line_editor_expect(const char *command, bool moves_only)
{
    editor.command = command;
    editor.moves_only = moves_only;
    editor.is_outdated = false;

    rl_clear_history();
    for (Slice rest = buffer_slice(&editor.history); rest.length > 0;) {
        Slice line = slice_take_until(&rest, '\n');
        if (slice_take_prefix(&line, command)) {
            char *answer = slice_clone(line);
            add_history(answer);
            free(answer);
        }
    }
}

/* Appending, rather than rewriting at exit, lets several copies share the file. */
void line_editor_remember(const char *line)
{
    const HIST_ENTRY *newest = history_get(history_base + history_length - 1);
    if (line[0] == '\0' || token_seems_in(slice_of(line)) ||
        (newest != NULL && strcmp(newest->line, line) == 0)) {
        return;
    }
    add_history(line);
    buffer_printf(&editor.history, "%s\n", line);

    char *path = path_in_state("history");
    if (path != NULL) {
        path_create_folders(path);
        int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, PRIVATE_MODE);
        if (descriptor >= 0) {
            dprintf(descriptor, "%s\n", line);
            close(descriptor);
        }
    }
    free(path);
}

void line_editor_report(App *app, bool is_open)
{
    app->is_asking = is_open && editor.command[0] != '\0';
    app->is_typing = app->is_asking || (is_open && rl_end > 0);
    editor.is_outdated = editor.is_outdated && app->is_typing;
}

bool line_editor_check_line(Error *error)
{
    return !editor.is_outdated ||
           FAIL(error, "that line was for another game, %s",
                editor.is_draft_kept ? "where the comment is kept" : "so it was not run");
}

void line_editor_keep_draft(App *app, const char *command)
{
    if (editor.is_outdated) {
        return;
    }
    Buffer line = {0};
    buffer_printf(&line, "%s%.*s", command, rl_end, rl_line_buffer);
    editor.is_draft_kept = command_keep_draft(app, buffer_text(&line));
    buffer_free(&line);
}
