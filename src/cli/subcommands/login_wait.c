/* One wait for the browser, the keyboard and signals. */
#include "cli/subcommands/login_wait.h"

#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "cli/cli.h"
#include "online/lichess.h"
#include "online/token.h"
#include "term/signals.h"

enum { LONGEST_LINE = 8192 };

typedef struct {
    Milliseconds deadline;
    RedirectListener *listener; /* or NULL */
    bool reads_input;
    bool has_input; /* that can be read now */
    Buffer line;
    bool is_at_terminal;
    struct termios usual_modes;
} Wait;

static void hide_typing(const Wait *wait)
{
    if (wait->is_at_terminal) {
        struct termios modes = wait->usual_modes;
        modes.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
}

/* What is unread is dropped, or the shell would show half a token. */
static void show_typing(const Wait *wait)
{
    if (wait->is_at_terminal) {
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &wait->usual_modes);
    }
}

static void serve_signals(Wait *wait)
{
    for (int number; (number = signals_take()) != 0;) {
        wait->has_input = false; /* Ctrl-Z discards it, and then a read would block */
        if (number == SIGTSTP) {
            show_typing(wait);
            signals_stop_self();
            hide_typing(wait);
        }
    }
}

static bool sleep_until_news(Wait *wait, Error *error)
{
    Milliseconds left = wait->deadline - monotonic_now();
    if (left <= 0) {
        return FAIL(error, "no login came in time");
    }
    fd_set to_read;
    FD_ZERO(&to_read);
    FD_SET(signals_descriptor(), &to_read);
    if (wait->reads_input) {
        FD_SET(STDIN_FILENO, &to_read);
    }
    if (wait->listener != NULL) {
        redirect_add_descriptors(wait->listener, &to_read);
    }
    struct timeval timeout = {(time_t)(left / SECOND), (suseconds_t)(left % SECOND * 1000)};
    wait->has_input =
        select(FD_SETSIZE, &to_read, NULL, NULL, &timeout) > 0 && FD_ISSET(STDIN_FILENO, &to_read);
    serve_signals(wait);
    return !signals_ask_to_end() || FAIL(error, "the login is cancelled");
}

/* Reads what has come, and says whether the line is complete. */
static bool read_on(Wait *wait)
{
    if (!wait->has_input) {
        return false;
    }
    ssize_t count = read(STDIN_FILENO, buffer_reserve(&wait->line, LONGEST_LINE), LONGEST_LINE);
    wait->reads_input = count > 0;
    buffer_commit(&wait->line, count > 0 ? (size_t)count : 0);
    return count <= 0 || wait->line.length > LONGEST_LINE ||
           slice_has(buffer_slice(&wait->line), '\n');
}

bool login_read_piped(Milliseconds deadline, LoginAnswer *answer, Error *error)
{
    Wait wait = {.deadline = deadline, .reads_input = true};
    bool is_well = true;
    while (is_well && !read_on(&wait)) {
        is_well = sleep_until_news(&wait, error);
    }
    Slice text = buffer_slice(&wait.line);
    if (is_well && text.length > 0) {
        is_well =
            token_parse(slice_take_until(&text, '\n'), "standard input", &answer->token, error);
    }
    buffer_free(&wait.line);
    return is_well;
}

/* A slip of the hand should not end a login that the browser may yet finish. */
static void take_paste(Wait *wait, LoginAnswer *answer)
{
    Error error;
    if (!read_on(wait)) {
        return;
    }
    Slice line = slice_trim(buffer_slice(&wait->line));
    if (line.length > 0 && !token_parse(line, "that line", &answer->token, &error)) {
        cli_complain("%s", error.message);
    }
    buffer_clear(&wait->line);
}

/* The reason is a stranger's text, and is shown only if it is one plain word. */
static bool fail_as_denied(Slice reason, Error *error)
{
    if (slice_is(reason, "access_denied") || !lichess_is_name(reason)) {
        return FAIL(error, "the login was declined in the browser");
    }
    return FAIL(error, "Lichess refuses the login (%.*s)", SLICE_ARGS(reason));
}

static bool take_redirect(RedirectListener *listener, LoginAnswer *answer, Error *error)
{
    RedirectKind kind = redirect_poll(listener, &answer->code);
    if (kind == REDIRECT_FOREIGN) {
        cli_complain("warning: the browser brought the answer to another login, which is ignored");
    }
    return kind != REDIRECT_DENIED || fail_as_denied(buffer_slice(&answer->code), error);
}

static bool wait_for_answer(Wait *wait, LoginAnswer *answer, Error *error)
{
    while (answer->token.length == 0 && answer->code.length == 0) {
        if (wait->listener == NULL && !wait->reads_input) {
            return FAIL(error, "no token was given");
        }
        if (!sleep_until_news(wait, error)) {
            return false;
        }
        take_paste(wait, answer);
        if (answer->token.length == 0 && wait->listener != NULL &&
            !take_redirect(wait->listener, answer, error)) {
            return false;
        }
    }
    return true;
}

bool login_wait(const char *prompt, RedirectListener *listener, Milliseconds deadline,
                LoginAnswer *answer, Error *error)
{
    Wait wait = {.deadline = deadline, .listener = listener};
    wait.is_at_terminal = tcgetattr(STDIN_FILENO, &wait.usual_modes) == 0;
    wait.reads_input = wait.is_at_terminal;
    hide_typing(&wait);
    puts(prompt);
    fflush(stdout);
    bool has_answer = wait_for_answer(&wait, answer, error);
    show_typing(&wait);
    buffer_free(&wait.line);
    return has_answer;
}
