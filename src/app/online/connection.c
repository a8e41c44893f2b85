/* The network as a task. */
#include "app/online/connection.h"

#include "app/task.h"

Http *app_http(App *app, Error *error)
{
    if (app->http == NULL) {
        app->http = http_new(error);
    }
    return app->http;
}

static void describe(const App *app, Buffer *out)
{
    Buffer wait = {0};
    if (app->http != NULL) {
        http_describe_wait(app->http, &wait);
    }
    buffer_printf(out, "%s%s", wait.length > 0 ? " " : "", buffer_text(&wait));
    buffer_free(&wait);
}

/* The other front ends have no status line, and are told once. */
static void tell_of_wait(App *app)
{
    static const StateType TYPE = {sizeof(bool), NULL};
    bool *was_waiting = state_get(app->states, &TYPE);
    Buffer wait = {0};
    http_describe_wait(app->http, &wait);
    if (wait.length > 0 && !*was_waiting && app->front_end != FRONT_SCREEN) {
        app_say_first(app, MESSAGE_NEWS, buffer_text(&wait));
    }
    *was_waiting = wait.length > 0;
    buffer_free(&wait);
}

static void add_descriptors(const App *app, Descriptors *descriptors)
{
    if (app->http != NULL) {
        http_add_descriptors(app->http, &descriptors->to_read, &descriptors->to_write);
    }
}

static Milliseconds deadline(const App *app)
{
    return app->http != NULL ? http_deadline(app->http) : NEVER;
}

static void tick(App *app, Milliseconds now UNUSED)
{
    if (app->http != NULL) {
        http_poll(app->http);
        tell_of_wait(app);
    }
}

const Task CONNECTION_TASK = {
    .add_descriptors = add_descriptors, .deadline = deadline, .tick = tick, .describe = describe};
