/* Calling every task in turn. */
#include "app/task.h"

void tasks_add_descriptors(const App *app, Descriptors *descriptors)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->add_descriptors != NULL) {
            (*task)->add_descriptors(app, descriptors);
        }
    }
}

Milliseconds tasks_deadline(const App *app)
{
    Milliseconds deadline = NEVER;
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->deadline != NULL) {
            deadline = earlier_of(deadline, (*task)->deadline(app));
        }
    }
    return deadline;
}

void tasks_tick(App *app, Milliseconds now)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->tick != NULL) {
            (*task)->tick(app, now);
        }
    }
}

bool tasks_are_busy(const App *app)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->is_busy != NULL && (*task)->is_busy(app)) {
            return true;
        }
    }
    return false;
}

void tasks_describe(const App *app, Buffer *out)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->describe != NULL) {
            (*task)->describe(app, out);
        }
    }
}

bool tasks_interrupt(App *app)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        if ((*task)->interrupt != NULL && (*task)->interrupt(app)) {
            return true;
        }
    }
    return false;
}

static void call(void (*hook)(App *), App *app)
{
    if (hook != NULL) {
        hook(app);
    }
}

void tasks_begin_command(App *app)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        call((*task)->before_command, app);
    }
}

void tasks_end_command(App *app, bool has_position_changed)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        call(has_position_changed ? (*task)->after_position_change : NULL, app);
        call((*task)->after_command, app);
    }
}

void tasks_prepare_to_block(App *app)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        call((*task)->before_blocking, app);
    }
}

void tasks_prepare_to_suspend(App *app)
{
    tasks_prepare_to_block(app);
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        call((*task)->before_suspend, app);
    }
}

void tasks_leave_file(App *app)
{
    for (const Task *const *task = app->tasks; *task != NULL; task++) {
        call((*task)->leave_file, app);
    }
}
