/* Running the lines of standard input. */
#include "cli/plain/script.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/command.h"
#include "app/engines/engines.h"
#include "app/task.h"
#include "app/train/state.h"
#include "app/train/training.h"
#include "cli/print.h"
#include "cli/progress.h"
#include "term/wait.h"

static bool has_error(const App *app)
{
    return app->message.length > 0 && app->message_kind == MESSAGE_ERROR;
}

/* Prints what there is to say, now and until the engines have answered. False after an error. */
static bool finish_work(App *app)
{
    bool went_well = !has_error(app);
    print_results(app);
    while (!app->wants_quit) {
        bool was_loading = engines_are_loading(app_engines(app));
        tasks_tick(app, monotonic_now());
        if (!was_loading && engines_are_loading(app_engines(app))) {
            progress_tell_of_loading();
        }
        went_well &= !has_error(app);
        print_results(app);
        if (!tasks_are_busy(app)) {
            break;
        }
        wait_for_work(app);
    }
    return went_well;
}

Status script_run(App *app)
{
    Status status = finish_work(app) ? STATUS_DONE : STATUS_BAD_INPUT;
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 1; !app->wants_quit && getline(&line, &capacity, stdin) >= 0; number++) {
        Error error;
        Slice text = slice_of(line);
        slice_take_prefix(&text, "\uFEFF");
        bool went_well = finish_work(app); /* a flag may have fallen while the line was awaited */
        if (!command_run(app, text.data, &error)) {
            app_say(app, MESSAGE_ERROR, "<stdin>:%zu:1: error: %s", number, error.message);
        }
        if (!finish_work(app) || !went_well) {
            status = STATUS_BAD_INPUT;
        }
    }
    free(line);
    if (app_training(app)->is_running) {
        training_end(app); /* which tells the score */
        print_results(app);
    }
    return status;
}
