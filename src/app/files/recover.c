/* Loading the work that another run left unsaved. */
#include "app/files/recover.h"
#include "app/command.h"
#include "app/play/play.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/plural.h"
#include "db/unsaved.h"
#include "game/line.h"
#include "io/path.h"

static bool read_file(const char *path, Unsaved *unsaved, Error *error)
{
    Buffer text = {0};
    bool is_read = file_read_all(path, &text, error) &&
                   (unsaved_read(buffer_slice(&text), unsaved, error) ||
                    FAIL(error, "cannot recover %s: %s", path, error->message));
    buffer_free(&text);
    return is_read;
}

/* A file that cannot be read stays as it is, and does not bar the way to older ones. */
static bool claim_newest(RecoveryFile *file, Unsaved *unsaved, Error *error)
{
    AbandonedFiles abandoned = abandoned_files_find();
    error_set(error, "there is nothing to recover");
    for (size_t i = 0; i < abandoned.count && file->path == NULL; i++) {
        const char *path = abandoned.items[i].path;
        if (recovery_file_claim(file, path) && !read_file(path, unsaved, error)) {
            unsaved_free(unsaved);
            recovery_file_release(file);
        }
    }
    abandoned_files_free(&abandoned);
    return file->path != NULL;
}

/* NULL if the changes had no file, or it is no longer as it was. */
static Database *open_unchanged_file(const App *app, const Unsaved *unsaved)
{
    Error ignored;
    Database *database = unsaved->path != NULL ? database_open(unsaved->path, app_encoding(app),
                                                               app_parse_options(app), &ignored)
                                               : NULL;
    if (database != NULL && !unsaved_fits(unsaved, database)) {
        database_free(database);
        return NULL;
    }
    return database;
}

/* Makes one step of undo, and returns the number of changes in it. Deletions come last, so that
 * the document is never empty on the way. */
static size_t apply(App *app, const Unsaved *unsaved, bool is_in_place)
{
    Document *document = &app->file->document;
    uint64_t start = history_state(&document->history);
    size_t count = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        const UnsavedChange *change = &unsaved->changes[i];
        if (change->kind == UNSAVED_DELETE) {
            continue;
        }
        if (is_in_place && change->kind != UNSAVED_ADD) {
            document_put_game(document, change->id, &change->game);
        } else {
            play_import_game(app, &change->game, count == 0);
        }
        document_go_to(document, line_end(&document->game, ROOT_NODE));
        document_commit(document, history_state(&document->history) != start);
        count++;
    }
    for (size_t i = 0; i < unsaved->count && is_in_place; i++) {
        const UnsavedChange *change = &unsaved->changes[i];
        if (change->kind == UNSAVED_DELETE && database_has(document->database, change->id)) {
            document_delete_game(document, change->id, history_state(&document->history) != start);
            count++;
        }
    }
    return count;
}

static void report(App *app, const Unsaved *unsaved, size_t count, bool is_in_place)
{
    if (is_in_place) {
        app_say(app, MESSAGE_NOTE, "Recovered changes to %zu game%s of %s.", count, plural(count),
                path_base_name(unsaved->path));
    } else if (unsaved->path != NULL && count == 0) {
        app_say(app, MESSAGE_NEWS, "No game was deleted again, because %s has changed.",
                path_base_name(unsaved->path));
    } else if (unsaved->path != NULL) {
        app_say(app, MESSAGE_NEWS, "Recovered %zu game%s as new, because %s has changed.", count,
                plural(count), path_base_name(unsaved->path));
    } else {
        app_say(app, MESSAGE_NOTE, "Recovered %zu game%s.", count, plural(count));
    }

    AbandonedFiles others = abandoned_files_find();
    if (others.count > 0) {
        app_say(app, app->message_kind, "%s There is more to `recover`.",
                buffer_text(&app->message));
    }
    abandoned_files_free(&others);
}

static bool ask_to_save_first(App *app, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        return FAIL(error, "`recover` would open another file: save the changes here first");
    }
    menu_open(&app->menu, "There are unsaved changes. Save them before recovering?");
    menu_add(&app->menu, 'y', "Yes, save and recover", "save");
    menu_then(&app->menu, "recover");
    menu_add(&app->menu, 'c', "Cancel", "%s", "");
    return true;
}

/* Work goes back to its own file if that is open, and is kept apart from other unsaved work
 * and from a file that is reserved. */
static void choose_file(App *app, const Unsaved *unsaved, bool is_in_place)
{
    const Document *document = &app->file->document;
    OpenFile *file = unsaved->path != NULL ? app_find_file(app, unsaved->path) : NULL;
    bool has_other_work =
        document_is_modified(document) && (is_in_place || document->database->name != NULL);
    if (file == NULL && app->front_end != FRONT_SCRIPT &&
        (has_other_work || play_file_is_reserved(app))) {
        file = open_file_new(database_new(), true);
        app_add_file(app, file);
    }
    if (file != NULL) {
        app_switch(app, file);
    }
}

static bool recover(App *app, RecoveryFile file, Unsaved *unsaved, Error *error)
{
    Database *database = open_unchanged_file(app, unsaved);
    bool is_in_place = database != NULL;
    choose_file(app, unsaved, is_in_place);
    if (is_in_place && document_is_modified(&app->file->document)) {
        database_free(database);
        recovery_file_release(&file);
        return ask_to_save_first(app, error);
    }

    if (is_in_place) {
        unsaved_make_room(unsaved, database);
        app_show(app, database);
    }
    uint64_t before = history_state(&app->file->document.history);
    size_t count = apply(app, unsaved, is_in_place);
    if (history_state(&app->file->document.history) != before) {
        recovery_adopt(&app->file->recovery, &app->file->document, file);
    } else {
        recovery_file_remove(&file); /* it has nothing to give, and would hide older work */
    }
    report(app, unsaved, count, is_in_place);
    return true;
}

static bool run_recover(App *app, Slice arguments UNUSED, Error *error)
{
    RecoveryFile file = {0};
    Unsaved unsaved = {0};
    if (!document_is_modified(&app->file->document)) {
        /* What was recovered and then undone is on offer again. */
        recovery_leave_document(&app->file->recovery, &app->file->document);
    }
    bool done = claim_newest(&file, &unsaved, error) && recover(app, file, &unsaved, error);
    unsaved_free(&unsaved);
    return done;
}

static void warn_of_failure(App *app, const Error *error)
{
    app_say(app, MESSAGE_ERROR, "No recovery file is kept, so save often: %s.", error->message);
}

static Milliseconds deadline(const App *app)
{
    Milliseconds earliest = NEVER;
    for (size_t i = 0; i < app->file_count; i++) {
        const OpenFile *file = app->files[i];
        earliest = earlier_of(earliest, recovery_deadline(&file->recovery, &file->document));
    }
    return earliest;
}

static void tick(App *app, Milliseconds now)
{
    Error error;
    for (size_t i = 0; i < app->file_count; i++) {
        if (!recovery_tick(&app->files[i]->recovery, &app->files[i]->document, now, &error)) {
            warn_of_failure(app, &error);
        }
    }
}

static void flush(App *app)
{
    Error error;
    for (size_t i = 0; i < app->file_count; i++) {
        if (!recovery_flush(&app->files[i]->recovery, &app->files[i]->document, &error)) {
            warn_of_failure(app, &error);
        }
    }
}

const Task RECOVERY_TASK = {.deadline = deadline, .tick = tick, .before_blocking = flush};

void recover_mention(App *app)
{
    if (app->front_end == FRONT_SCRIPT) {
        return;
    }
    AbandonedFiles abandoned = abandoned_files_find();
    if (abandoned.count > 0) {
        app_say_first(app, MESSAGE_NOTE, "Unsaved work was found: `recover` loads it.");
    }
    abandoned_files_free(&abandoned);
}

bool recover_prepare_exit(App *app, Error *error)
{
    bool is_safe = true;
    for (size_t i = 0; i < app->file_count; i++) {
        OpenFile *file = app->files[i];
        if (app->wants_quit || app->front_end == FRONT_SCRIPT) {
            recovery_leave_document(&file->recovery, &file->document);
        } else {
            is_safe &= recovery_keep(&file->recovery, &file->document, error);
        }
    }
    return is_safe;
}

/* clang-format off */
const Command RECOVER_COMMANDS[] = {
    {"recover", "", "", GROUP_FILES, 0, run_recover,
     "Load the newest work that was left unsaved"},
    {0},
};
/* clang-format on */
