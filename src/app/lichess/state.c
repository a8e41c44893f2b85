/* The state, and the requests that wait for their replies. */
#include "app/lichess/state.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

void lichess_drop_calls(Lichess *lichess)
{
    for (size_t i = 0; i < lichess->call_count; i++) {
        transfer_close(lichess->calls[i].transfer);
    }
    lichess->call_count = 0;
}

static void free_state(void *state)
{
    Lichess *lichess = state;
    lichess_drop_calls(lichess);
    free(lichess->calls);
    feed_close(&lichess->session.events);
    if (lichess->session.has_lock) {
        close(lichess->session.lock);
    }
    buffer_free(&lichess->postponed);
    transfer_close(lichess->offer.held);
    feed_close(&lichess->sitting.feed);
    live_game_free(&lichess->sitting.live);
}

Lichess *app_lichess(const App *app)
{
    static const StateType TYPE = {sizeof(Lichess), free_state};
    return state_get(app->states, &TYPE);
}

void lichess_call(App *app, Request request, ReplyHandler *handler)
{
    Lichess *lichess = app_lichess(app);
    request.accept = "application/json";
    lichess->calls =
        memory_grow(lichess->calls, &lichess->call_capacity, lichess->call_count + 1, sizeof(Call));
    lichess->calls[lichess->call_count++] = (Call){http_start(app->http, request), handler};
}

void lichess_expect_ok(App *app, const Json *reply, const Error *failure)
{
    if (reply == NULL) {
        app_complain(app, failure);
    }
}

void lichess_finish_calls(App *app)
{
    Lichess *lichess = app_lichess(app);
    while (lichess->call_count > 0 && transfer_is_over(lichess->calls[0].transfer)) {
        Call call = lichess->calls[0];
        memmove(lichess->calls, lichess->calls + 1, --lichess->call_count * sizeof call);

        Error failure;
        Json *reply = transfer_json(call.transfer, &failure);
        transfer_close(call.transfer);
        call.handler(app, reply, &failure);
        json_free(reply);
    }
}

/* The screen has one message, which stays until the next key. The others print each line. */
void lichess_tell(App *app, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (app->front_end == FRONT_SCREEN) {
        app_say(app, MESSAGE_NEWS, "%s", buffer_text(&text));
    } else {
        buffer_printf(&app->output, "%s\n", buffer_text(&text));
    }
    buffer_free(&text);
}
