/* Running the lines of standard input. */
#include "cli/script.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/command.h"
#include "cli/print.h"

static bool has_error(const App *app)
{
    return app->message.length > 0 && app->message_kind == MESSAGE_ERROR;
}

Status script_run(App *app)
{
    Status status = has_error(app) ? STATUS_BAD_INPUT : STATUS_DONE;
    char *line = NULL;
    size_t capacity = 0;
    print_results(app);
    for (size_t number = 1; !app->wants_quit && getline(&line, &capacity, stdin) >= 0; number++) {
        Error error;
        Slice text = slice_of(line);
        slice_take_prefix(&text, "\uFEFF");
        if (!command_run(app, text.data, &error)) {
            app_say(app, MESSAGE_ERROR, "<stdin>:%zu:1: error: %s", number, error.message);
        }
        if (has_error(app)) {
            status = STATUS_BAD_INPUT;
        }
        print_results(app);
    }
    free(line);
    return status;
}
