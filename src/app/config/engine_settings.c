/* Checking the settings for engines, and putting them into effect. */
#include "app/config/engine_settings.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/arguments.h"
#include "app/engines/engines.h"
#include "app/play/advice.h"
#include "uci/settings.h"

enum { BOOK_ENTRY_SIZE = 16 };

bool apply_analysis_limits(App *app, Error *error UNUSED)
{
    engines_cancel(app_engines(app), JOB_ANALYSIS);
    return true;
}

bool apply_players(App *app, Error *error)
{
    if (!settings_check_list(app->options.side_engine_options[WHITE], error) ||
        !settings_check_list(app->options.side_engine_options[BLACK], error)) {
        return false;
    }
    engines_close(app_engines(app), JOB_WHITE);
    engines_close(app_engines(app), JOB_BLACK);
    return true;
}

bool apply_analysis_engine(App *app, Error *error)
{
    if (!settings_check_list(app->options.analysis_options, error)) {
        return false;
    }
    engines_close(app_engines(app), JOB_ANALYSIS);
    engines_close(app_engines(app), JOB_THREAT);
    if (!advice_is_awaited(app)) {
        engines_close(app_engines(app), JOB_ADVICE);
    }
    app_engines(app)->was_slow_to_load[JOB_ADVICE] =
        false; /* so that it is not kept once it answers */
    return true;
}

bool apply_engine(App *app, Error *error)
{
    return settings_check_list(app->options.engine_options, error) &&
           apply_analysis_engine(app, error) && apply_players(app, error);
}

/* The book is read only when it is needed, and UCI gives an engine no way to refuse one. */
static bool check_book(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    return (S_ISREG(status.st_mode) && status.st_size > 0 &&
            status.st_size % BOOK_ENTRY_SIZE == 0) ||
           FAIL(error, "%s is not a Polyglot book", path);
}

bool apply_book(App *app, Error *error)
{
    char *path = argument_path(slice_of(app->options.book));
    bool is_usable = path[0] == '\0' || check_book(path, error);
    free(path);
    return is_usable && apply_players(app, error);
}

static bool has_program(Slice folder, const char *name)
{
    Buffer path = {0};
    struct stat status;
    buffer_printf(&path, "%.*s/%s", SLICE_ARGS(folder), name);
    bool is_there = stat(buffer_text(&path), &status) == 0 && S_ISREG(status.st_mode) &&
                    access(buffer_text(&path), X_OK) == 0;
    buffer_free(&path);
    return is_there;
}

bool engine_is_installed(const char *name)
{
    const char *path = getenv("PATH");
    for (Slice folders = slice_of(path != NULL ? path : ""); folders.length > 0;) {
        if (has_program(slice_take_until(&folders, ':'), name)) {
            return true;
        }
    }
    return has_program(slice_of("/usr/games"), name);
}
