/* Which commands run in a mode. */
#include "app/mode.h"

#include "app/app.h"
#include "base/memory.h"

/* These neither look at the game on the board nor change it. */
static const char *const ALWAYS_ALLOWED[] = {
    "up",   "down",  "left",   "right",   "flip", "help",  "prompt", "set", "bind",    "unbind",
    "save", "save!", "redraw", "suspend", "quit", "quit!", "wq",     "wq!", "convert",
};

bool mode_check_none(const App *app, Error *error)
{
    return app->mode == NULL || FAIL(error, "%s", app->mode->refusal);
}

bool mode_admit(const App *app, const char *command, CommandHandler **handler, Error *error)
{
    if (app->mode == NULL) {
        return true;
    }
    for (const ModeCommand *own = app->mode->commands; own->name != NULL; own++) {
        if (strcmp(own->name, command) == 0) {
            *handler = own->handler != NULL ? own->handler : *handler;
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(ALWAYS_ALLOWED); i++) {
        if (strcmp(ALWAYS_ALLOWED[i], command) == 0) {
            return true;
        }
    }
    return mode_check_none(app, error);
}
