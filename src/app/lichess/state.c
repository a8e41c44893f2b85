/* The state, and the requests that wait for their replies. */
#include "app/lichess/state.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

static void free_state(void *state)
{
    Lichess *lichess = state;
    for (size_t i = 0; i < lichess->call_count; i++) {
        transfer_close(lichess->calls[i].transfer);
    }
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

void lichess_call(App *app, Topic topic, Request request, ReplyHandler *handler)
{
    Lichess *lichess = app_lichess(app);
    request.accept = "application/json";
    lichess->calls =
        memory_grow(lichess->calls, &lichess->call_capacity, lichess->call_count + 1, sizeof(Call));
    lichess->calls[lichess->call_count++] =
        (Call){http_start(app->http, request), handler, topic, false};
}

static Call remove_call(Lichess *lichess, size_t index)
{
    Call *place = &lichess->calls[index];
    Call call = *place;
    memmove(place, place + 1, (--lichess->call_count - index) * sizeof call);
    return call;
}

/* One that was sent is waiting again after a 429. */
static bool drop_abandoned_calls(Lichess *lichess)
{
    size_t old_count = lichess->call_count;
    for (size_t i = old_count; i-- > 0;) {
        if (lichess->calls[i].is_abandoned && !transfer_is_sent(lichess->calls[i].transfer)) {
            transfer_close(remove_call(lichess, i).transfer);
        }
    }
    return lichess->call_count < old_count;
}

bool lichess_abandon_calls(App *app, Topic topic, ReplyHandler *handler)
{
    Lichess *lichess = app_lichess(app);
    for (size_t i = 0; i < lichess->call_count; i++) {
        if (lichess->calls[i].topic == topic) {
            lichess->calls[i] = (Call){lichess->calls[i].transfer, handler, TOPIC_OTHER, true};
        }
    }
    return drop_abandoned_calls(lichess);
}

bool lichess_awaits_call(const App *app, Topic topic)
{
    const Lichess *lichess = app_lichess(app);
    for (size_t i = 0; i < lichess->call_count; i++) {
        if (lichess->calls[i].topic == topic) {
            return true;
        }
    }
    return false;
}

void lichess_ignore_reply(App *app UNUSED, const Json *reply UNUSED, const Error *failure UNUSED)
{
}

void lichess_expect_ok(App *app, const Json *reply, const Error *failure)
{
    if (reply == NULL) {
        app_complain(app, failure);
    }
}

/* Returns its index, or `call_count`. */
static size_t first_finished(const Lichess *lichess)
{
    size_t index = 0;
    while (index < lichess->call_count && !transfer_is_over(lichess->calls[index].transfer)) {
        index++;
    }
    return index;
}

void lichess_finish_calls(App *app)
{
    Lichess *lichess = app_lichess(app);
    drop_abandoned_calls(lichess);
    for (size_t index; (index = first_finished(lichess)) < lichess->call_count;) {
        Call call = remove_call(lichess, index);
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
