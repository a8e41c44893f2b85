/* Where training keeps its state, and how it speaks. */
#include "app/train/state.h"

static void free_state(void *state)
{
    Training *training = state;
    lesson_free(&training->lesson);
    referee_free(&training->referee);
    buffer_free(&training->remark);
}

Training *app_training(const App *app)
{
    static const StateType TYPE = {sizeof(Training), free_state};
    return state_get(app->states, &TYPE);
}

void training_clear(App *app)
{
    free_state(app_training(app));
    *app_training(app) = (Training){0};
}

bool training_is_between_lines(const App *app)
{
    return app_training(app)->is_running &&
           drill_stage(&app_training(app)->lesson.drill) == DRILL_LINE_OVER;
}

bool training_awaits_key(const App *app)
{
    return training_is_between_lines(app) || app_training(app)->shows_new_move;
}

void training_tell(App *app, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (training_is_paced(app)) {
        app_say(app, MESSAGE_NEWS, "%s", buffer_text(&text));
    } else {
        buffer_printf(&app->output, "%s\n", buffer_text(&text));
    }
    buffer_free(&text);
}

void training_wait(App *app, Pending pending, Milliseconds delay)
{
    app_training(app)->pending = pending;
    app_training(app)->pending_at = monotonic_now() + delay;
}
