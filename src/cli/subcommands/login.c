/* tabiya login and logout: getting a token for Lichess, and giving it up. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/config/rc_file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "cli/subcommands/login_wait.h"
#include "cli/subcommands/web_browser.h"
#include "online/http.h"
#include "online/lichess.h"
#include "online/oauth.h"
#include "online/token.h"
#include "term/signals.h"

enum { USUAL_WAIT_SECONDS = 600, LONGEST_WAIT_SECONDS = 3600 };

/* False if a signal ends the wait first. */
static bool finish(Http *http, const Transfer *transfer, Error *error)
{
    Buffer pause = {0};
    while (!transfer_is_over(transfer) && !signals_ask_to_end()) {
        http_wait(http);
        if (pause.length == 0) {
            http_describe_wait(http, &pause);
            fprintf(stderr, "%s%s", buffer_text(&pause), pause.length > 0 ? "\n" : "");
        }
    }
    buffer_free(&pause);
    return transfer_is_over(transfer) || FAIL(error, "the request is cancelled");
}

/* NULL on failure. The caller frees it. */
static Json *ask(Http *http, Request request, Error *error)
{
    Transfer *transfer = http_start(http, request);
    Json *reply = finish(http, transfer, error) ? transfer_json(transfer, error) : NULL;
    transfer_close(transfer);
    return reply;
}

static bool exchange(Http *http, Request request, Buffer *token, Error *error)
{
    Json *reply = ask(http, request, error);
    bool has_token = reply != NULL && token_parse(slice_of(json_text(reply, "access_token")),
                                                  "Lichess's reply", token, error);
    json_free(reply);
    return has_token;
}

static void open_consent_page(const Pkce *pkce, const RedirectListener *listener)
{
    char *page = oauth_consent_page(pkce, redirect_address(listener));
    printf("Allow tabiya to use your account, in a browser on this computer:\n\n  %s\n\n", page);
    fflush(stdout);
    web_browser_open(page);
    free(page);
}

static char *make_prompt(bool has_browser)
{
    char *page = oauth_token_page();
    Buffer prompt = {0};
    buffer_printf(&prompt, "%s a token in any browser:\n\n  %s\n\n%s",
                  has_browser ? "Or create" : "Create", page,
                  isatty(STDIN_FILENO) ? "Paste it here, where it will not show, and press Enter."
                                       : "Give it to `tabiya login` on standard input.");
    free(page);
    return buffer_release(&prompt);
}

static bool ask_user(Http *http, Milliseconds deadline, LoginAnswer *answer, Error *error)
{
    Pkce pkce;
    RedirectListener *listener =
        pkce_make(&pkce, error) ? redirect_listen(buffer_slice(&pkce.state), error) : NULL;
    if (listener != NULL) {
        open_consent_page(&pkce, listener);
    } else {
        cli_complain("%s", error->message);
    }

    char *prompt = make_prompt(listener != NULL);
    bool is_well = login_wait(prompt, listener, deadline, answer, error);
    if (is_well && answer->code.length > 0) {
        Request request =
            oauth_exchange(&pkce, redirect_address(listener), buffer_text(&answer->code));
        is_well = exchange(http, request, &answer->token, error);
    }
    free(prompt);
    redirect_close(listener);
    pkce_free(&pkce);
    return is_well;
}

static bool get_token(Http *http, Milliseconds deadline, LoginAnswer *answer, Error *error)
{
    if (!isatty(STDIN_FILENO) && !login_read_piped(deadline, answer, error)) {
        return false;
    }
    return answer->token.length > 0 || ask_user(http, deadline, answer, error);
}

static void warn_of_scopes(Http *http, const char *token)
{
    Error error;
    Json *reply = ask(http, oauth_ask_scopes(token), &error);
    if (reply == NULL) {
        cli_complain("warning: cannot tell what the token allows: %s", error.message);
        return;
    }
    for (size_t i = 0; i < SCOPE_COUNT; i++) {
        if (!oauth_has_scope(reply, token, &SCOPES[i])) {
            cli_complain("warning: the token lacks the scope %s, so tabiya cannot %s",
                         SCOPES[i].name, SCOPES[i].purpose);
        }
    }
    json_free(reply);
}

static void welcome(const char *name)
{
    Error error;
    printf("You are logged in to Lichess as %s.\n", name);
    fflush(stdout);
    if (!rc_file_keep("lichess-name", name, &error)) {
        cli_complain("warning: your name is not kept: %s", error.message);
    }
}

static bool check_and_store(Http *http, const char *token, Error *error)
{
    Json *account = ask(http, oauth_ask_account(token), error);
    if (account == NULL) {
        return false;
    }
    const char *name = json_text(account, "username");
    bool is_stored = lichess_is_name(slice_of(name))
                         ? token_store(token, error)
                         : FAIL(error, "Lichess's reply names no account");
    if (is_stored) {
        welcome(name);
        warn_of_scopes(http, token);
    }
    json_free(account);
    return is_stored;
}

static void warn_of_variable(void)
{
    if (token_variable() != NULL) {
        cli_complain("warning: LICHESS_TOKEN is set, and is used for as long as it is");
    }
}

static Status log_in(int seconds)
{
    Error error;
    LoginAnswer answer = {0};
    Http *http = signals_watch(&error) ? http_new(&error) : NULL;
    Milliseconds deadline = monotonic_now() + (Milliseconds)seconds * SECOND;
    bool is_done = http != NULL && get_token(http, deadline, &answer, &error) &&
                   check_and_store(http, buffer_text(&answer.token), &error);
    buffer_free(&answer.token);
    buffer_free(&answer.code);
    http_free(http);
    if (!is_done) {
        return cli_complain("%s", error.message);
    }
    warn_of_variable();
    return STATUS_DONE;
}

static bool handle_wait(void *seconds, size_t index UNUSED, const char *argument, Error *error)
{
    return slice_to_int(slice_of(argument), 1, LONGEST_WAIT_SECONDS, seconds) ||
           FAIL(error, "it takes seconds, from 1 to %d", LONGEST_WAIT_SECONDS);
}

Status login_main(char **argv)
{
    static const Flag FLAGS[] = {
        {"wait", '\0', "SECONDS", "Give up after this long, and not after ten minutes"},
        {0},
    };
    int seconds = USUAL_WAIT_SECONDS;
    const FlagGroup groups[] = {{"Options", FLAGS, handle_wait, &seconds}};
    const Syntax syntax = {"login",
                           "Usage: tabiya login [OPTION...]\n"
                           "Log in to Lichess: in a browser, or with a token that is pasted or\n"
                           "piped in.\n",
                           groups, COUNT_OF(groups)};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    if (operands.count > 0) {
        return cli_bad_usage(&syntax, "login takes no token as an argument, which others can see");
    }
    return log_in(seconds);
}

/* A token that is not accepted any more is as good as revoked. */
static bool revoke_token(const char *token, Error *error)
{
    Http *http = signals_watch(error) ? http_new(error) : NULL;
    if (http == NULL) {
        return false;
    }
    Transfer *transfer = http_start(http, oauth_revoke(token));
    bool is_revoked =
        finish(http, transfer, error) && (transfer_state(transfer) == TRANSFER_DONE ||
                                          transfer_status(transfer) == HTTP_UNAUTHORIZED ||
                                          FAIL(error, "%s", transfer_failure(transfer)));
    http_free(http);
    return is_revoked;
}

static Status log_out(void)
{
    Buffer token = {0};
    Error cause;
    bool is_read = token_read_stored(&token, &cause);
    if (is_read && token.length == 0) {
        puts("No token is stored.");
        return STATUS_DONE;
    }
    bool is_revoked = is_read && revoke_token(buffer_text(&token), &cause);
    buffer_free(&token);

    Error error;
    if (!token_remove(&error)) {
        return cli_complain("%s", error.message);
    }
    if (!is_revoked) {
        Slice site = lichess_address(LICHESS_SITE);
        cli_complain("the token is removed from this computer, but not revoked: %s", cause.message);
        return cli_complain("you can revoke it at %.*s/account/security", SLICE_ARGS(site));
    }
    puts("You are logged out: the token is revoked and removed.");
    return STATUS_DONE;
}

Status logout_main(char **argv)
{
    const Syntax syntax = {"logout",
                           "Usage: tabiya logout\n"
                           "Revoke the token that `tabiya login` stored, and remove it.\n",
                           NULL, 0};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    if (operands.count > 0) {
        return cli_bad_usage(&syntax, "logout takes no arguments");
    }
    status = log_out();
    warn_of_variable();
    return status;
}
