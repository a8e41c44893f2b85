/* Noting the files that are on the screen, and opening them again. */
#include "app/files/recent.h"

#include "app/command.h"
#include "app/task.h"
#include "app/workspace.h"
#include "document/recent.h"
#include "io/path.h"

void recent_add_items(Menu *menu, size_t most)
{
    RecentFiles files = recent_files_read();
    for (size_t i = 0; i < files.count && i < most; i++) {
        const RecentFile *file = &files.items[i];
        MenuItem *item =
            menu_add(menu, NO_KEY, path_base_name(file->path), "recent %s", file->path);
        Buffer note = {0};
        buffer_printf(&note, "game %d, in %.*s", file->game, SLICE_ARGS(path_folder(file->path)));
        item->note = buffer_release(&note);
    }
    recent_files_free(&files);
}

void recent_note_shown(App *app)
{
    if (app->front_end == FRONT_SCREEN && !app->file->is_visit) {
        recent_files_note(&app->file->document, app->flipped);
    }
}

/* After a save, so that a new file is known even if the program is killed. */
static void note_if_saved(App *app)
{
    static const StateType TYPE = {sizeof(uint64_t), NULL};
    uint64_t *noted_state = state_get(app->file->states, &TYPE);
    if (*noted_state != app->file->document.saved_state) {
        *noted_state = app->file->document.saved_state;
        recent_note_shown(app);
    }
}

const Task RECENT_TASK = {.after_command = note_if_saved, .leave_file = recent_note_shown};

static bool open_at_place(App *app, const RecentFile *recent, Error *error)
{
    const Document *shown = &app->file->document;
    bool was_open = app_find_file(app, recent->path) != NULL;
    bool is_spare = shown->database->name == NULL && !document_is_modified(shown);
    if (!command_call(app, is_spare ? "open" : "open-also", slice_of(recent->path), error)) {
        return false;
    }
    if (!was_open) {
        recent_file_go_to_place(recent, &app->file->document);
        buffer_clear(&app->message);
        app_greet_game(app);
        app->flipped = recent->flipped;
    }
    return true;
}

static bool run_recent(App *app, Slice arguments, Error *error)
{
    RecentFiles files = recent_files_read();
    size_t index = 0;
    while (index < files.count && !slice_is(arguments, files.items[index].path) &&
           !slice_is(arguments, path_base_name(files.items[index].path))) {
        index++;
    }

    bool done = true;
    if (index < files.count) {
        done = open_at_place(app, &files.items[index], error);
    } else if (arguments.length > 0 || files.count == 0) {
        done = FAIL(error,
                    files.count == 0 ? "there are no recent files" : "that is not a recent file");
    } else {
        menu_open(&app->menu, "Recent file");
        app->menu.kind = MENU_SEARCH;
        recent_add_items(&app->menu, MOST_RECENT_FILES);
    }
    recent_files_free(&files);
    return done;
}

/* clang-format off */
const Command RECENT_COMMANDS[] = {
    {"recent", "[NAME]", "", GROUP_FILES, SCREEN_ONLY, run_recent,
     "Reopen a recent file, where you left it"},
    {0},
};
/* clang-format on */
