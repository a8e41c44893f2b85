/* Quitting. A person is asked about each unsaved file, and nothing is dropped until all are
 * answered for. */
#include "app/command.h"
#include "app/task.h"
#include "app/workspace.h"

static bool needs_answer(const OpenFile *file)
{
    return document_is_modified(&file->document) && !file->is_given_up;
}

/* NULL if no file but the shown one needs an answer. */
static OpenFile *find_other_unsaved(const App *app)
{
    for (size_t i = 0; i < app->file_count; i++) {
        if (app->files[i] != app->file && needs_answer(app->files[i])) {
            return app->files[i];
        }
    }
    return NULL;
}

static void ask(App *app)
{
    bool is_last = find_other_unsaved(app) == NULL;
    if (app->file_count == 1) {
        menu_open(&app->menu, "There are unsaved changes. Save them before quitting?");
    } else {
        menu_open(&app->menu, "%s has unsaved changes. Save them before quitting?",
                  app->front_end == FRONT_SCREEN ? open_file_name(app->file)
                                                 : open_file_path(app->file));
    }
    menu_add(&app->menu, 'y', is_last ? "Yes, save and quit" : "Yes, save", "wq");
    menu_add(&app->menu, 'n', is_last ? "No, drop them and quit" : "No, drop them", "quit!");
    menu_add(&app->menu, 'c',
             app->front_end == FRONT_SCREEN ? "Cancel (a queen's move starts with Q)" : "Cancel",
             "%s", "");
}

/* A script cannot be asked, but is told of changes to a file that it may have forgotten. */
static bool quit_script(App *app, Error *error)
{
    const OpenFile *other = find_other_unsaved(app);
    app->wants_quit = true;
    return other == NULL || FAIL(error, "the changes to %s were not saved", open_file_path(other));
}

/* Each file that is asked about comes onto the board. */
static bool run_quit(App *app, Slice arguments UNUSED, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        return quit_script(app, error);
    }
    OpenFile *other = find_other_unsaved(app);
    if (other != NULL && !mode_check_none(app, error)) {
        return false;
    }
    if (needs_answer(app->file)) {
        ask(app);
    } else if (other != NULL) {
        app_switch(app, other);
        ask(app);
    } else {
        app->wants_quit = true;
    }
    return true;
}

static bool run_quit_anyway(App *app, Slice arguments, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        app->wants_quit = true;
        return true;
    }
    app->file->is_given_up = true;
    return run_quit(app, arguments, error);
}

/* With no question open, quitting has been called off. */
static void forget_answers(App *app)
{
    if (app->menu.title == NULL && app->question.kind == PROMPT_NONE && !app->is_asking) {
        for (size_t i = 0; i < app->file_count; i++) {
            app->files[i]->is_given_up = false;
        }
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    forget_answers(app);
}

const Task QUIT_TASK = {.tick = tick, .after_command = forget_answers};

/* clang-format off */
const Command QUIT_COMMANDS[] = {
    {"quit", "", "q Ctrl-C", GROUP_FILES, IN_ANY_MODE | CLOSES_LIST, run_quit,
     "Exit, asking about unsaved changes; also q"},
    {"quit!", "", "", GROUP_FILES, IN_ANY_MODE, run_quit_anyway,
     "Quit, dropping this file's changes; also q!"},
    {0},
};
/* clang-format on */
