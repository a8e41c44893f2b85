/* Lichess's explorer as a task. */
#include "app/online/explorer.h"

#include "app/online/connection.h"
#include "app/reference.h"
#include "app/remote_tree.h"
#include "app/task.h"
#include "online/lichess.h"

/* Whether the `tree` command is still to print its answer. */
static bool *owes_answer(const App *app)
{
    static const StateType TYPE = {sizeof(bool), NULL};
    return state_get(app->states, &TYPE);
}

static bool is_wanted(const App *app)
{
    if (app->front_end == FRONT_SCREEN) {
        return reference_is_online(app) && app->shows_tree && !app->shows_list;
    }
    return *owes_answer(app) && app_remote_tree_is_current(app);
}

static void stop_if_unwanted(App *app)
{
    if (!is_wanted(app)) {
        *owes_answer(app) = false;
        remote_tree_stop(app_remote_tree(app));
    }
}

static void print_tree(App *app)
{
    opening_tree_write_text(&app_explorer(app)->tree, app_language(app), &app->output);
    if (app->file->list.filter_text.length > 0) {
        app_say(app, MESSAGE_NEWS, "The filter does not apply: the explorer has no games to list.");
    }
}

bool online_tree_print(App *app, Error *error)
{
    app_update_tree(app);
    if (app_tree_is_ready(app)) {
        print_tree(app);
        return true;
    }
    if (app_http(app, error) == NULL || !lichess_check_token(error)) {
        return false;
    }
    app_remote_tree(app)->due_at = monotonic_now(); /* a command is no held key */
    *owes_answer(app) = true;
    return true;
}

void online_tree_describe(const App *app, Buffer *out)
{
    const RemoteTree *remote = app_remote_tree(app);
    size_t start = out->length;
    if (remote->state == REMOTE_FAILED && app_remote_tree_is_current(app)) {
        buffer_printf(out, "No tree: %s.", remote->failure.message);
    } else if (remote->transfer != NULL) {
        http_describe_wait(app->http, out);
    }
    if (out->length == start) {
        buffer_add(out, "Asking Lichess...");
    }
}

static void answer_command(App *app, const RemoteTree *remote)
{
    if (remote->state == REMOTE_READY) {
        print_tree(app);
    } else {
        app_complain(app, &remote->failure);
    }
    *owes_answer(app) = false;
}

static void tick(App *app, Milliseconds now UNUSED)
{
    stop_if_unwanted(app);
    if (!is_wanted(app)) {
        return;
    }
    app_update_tree(app);

    Error error;
    RemoteTree *remote = app_remote_tree(app);
    Http *http = app_http(app, &error);
    if (http != NULL) {
        remote_tree_poll(remote, http);
    } else {
        remote_tree_fail(remote, &error);
    }
    if (*owes_answer(app) && remote->state != REMOTE_PENDING) {
        answer_command(app, remote);
        stop_if_unwanted(app);
    }
}

static Milliseconds deadline(const App *app)
{
    if (!is_wanted(app)) {
        return NEVER;
    }
    return app_remote_tree_is_current(app) ? remote_tree_deadline(app_remote_tree(app)) : 0;
}

static bool is_busy(const App *app)
{
    return *owes_answer(app);
}

static bool interrupt(App *app)
{
    bool was_busy = is_busy(app);
    *owes_answer(app) = false;
    stop_if_unwanted(app);
    return was_busy;
}

const Task EXPLORER_TASK = {.deadline = deadline,
                            .tick = tick,
                            .is_busy = is_busy,
                            .interrupt = interrupt,
                            .after_command = stop_if_unwanted};
