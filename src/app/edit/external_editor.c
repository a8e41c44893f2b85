/* Running the user's editor on a temporary file. */
#include "app/edit/external_editor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/arguments.h"
#include "base/file.h"
#include "base/memory.h"

enum { COMMAND_NOT_FOUND = 127 };

/* The keyboard's signals are meant for the editor, but when it is suspended so is the whole job. */
static const struct {
    int number;
    bool is_ignored;
} KEYBOARD_SIGNALS[] = {{SIGINT, true}, {SIGQUIT, true}, {SIGTSTP, false}};

static const char *variable_or(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : fallback;
}

static bool write_draft(char *path, Slice text, Error *error)
{
    int descriptor = mkstemp(path);
    bool written = descriptor >= 0 && file_write_all(descriptor, text);
    int cause = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (descriptor >= 0 && !written) {
        unlink(path);
    }
    return written || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

static _Noreturn void become_shell(const char *script, const char *path)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARD_SIGNALS); i++) {
        signal(KEYBOARD_SIGNALS[i].number, SIG_DFL);
    }
    execl("/bin/sh", "sh", "-c", script, "sh", path, (char *)NULL);
    _exit(COMMAND_NOT_FOUND);
}

/* Runs the script with `path` as $1. False, with errno set, if there is no `*status` to give. */
static bool run_shell(const char *script, const char *path, int *status)
{
    struct sigaction saved[COUNT_OF(KEYBOARD_SIGNALS)];
    for (size_t i = 0; i < COUNT_OF(KEYBOARD_SIGNALS); i++) {
        struct sigaction action = {.sa_handler =
                                       KEYBOARD_SIGNALS[i].is_ignored ? SIG_IGN : SIG_DFL};
        sigemptyset(&action.sa_mask);
        sigaction(KEYBOARD_SIGNALS[i].number, &action, &saved[i]);
    }

    pid_t child = fork();
    if (child == 0) {
        become_shell(script, path);
    }
    pid_t ended = -1;
    while (child > 0 && ended < 0) {
        ended = waitpid(child, status, 0);
        if (ended < 0 && errno != EINTR) {
            break;
        }
    }

    for (size_t i = 0; i < COUNT_OF(KEYBOARD_SIGNALS); i++) {
        sigaction(KEYBOARD_SIGNALS[i].number, &saved[i], NULL);
    }
    return ended > 0;
}

static bool run_editor(const App *app, const char *path, Error *error)
{
    /* A shell reads the variable, as it does for git: it may hold options and quotes. The rest of
     * a script is not the editor's to read. */
    const char *editor = variable_or("VISUAL", variable_or("EDITOR", "vi"));
    Buffer script = {0};
    buffer_printf(&script, "%s \"$1\"%s", editor,
                  app->front_end == FRONT_SCRIPT ? " </dev/null" : "");

    int status = 0;
    if (app->terminal.lend != NULL) {
        app->terminal.lend();
    }
    bool has_run = run_shell(buffer_text(&script), path, &status) ||
                   FAIL(error, "cannot run the editor: %s", strerror(errno));
    if (app->terminal.take_back != NULL) {
        app->terminal.take_back();
    }
    buffer_free(&script);

    if (has_run && WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND) {
        return FAIL(error, "the editor '%s' was not found: set VISUAL or EDITOR", editor);
    }
    return has_run && (status == 0 || FAIL(error, "the editor failed, so nothing was changed"));
}

static bool edit_draft(const App *app, const char *path, Buffer *text, Error *error)
{
    Buffer saved = {0};
    Error reading;
    bool has_run = run_editor(app, path, error);
    bool is_read = file_read_all(path, &saved, has_run ? error : &reading);
    bool done = has_run && is_read && argument_check_text(buffer_slice(&saved), error);

    if (!done && is_read && !slice_same(buffer_slice(&saved), buffer_slice(text))) {
        error_set(error, "%s; your text is in %s", error->message, path);
    } else {
        unlink(path);
    }
    if (done) {
        Slice words = buffer_slice(&saved);
        slice_take_prefix(&words, "\uFEFF");
        buffer_clear(text);
        buffer_add_slice(text, words);
    }
    buffer_free(&saved);
    return done;
}

bool editor_edit(const App *app, Buffer *text, Error *error)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/tabiya-comment-XXXXXX", variable_or("TMPDIR", "/tmp"));
    bool done = write_draft(path.data, buffer_slice(text), error) &&
                edit_draft(app, path.data, text, error);
    buffer_free(&path);
    return done;
}
