/* When the recovery file is written, and when it goes. */
#include "document/recovery.h"

#include <stdlib.h>

#include "app/app.h"
#include "base/memory.h"
#include "db/unsaved.h"

/* Long enough for the screen to be drawn first, and for a burst of edits to share one write. */
enum { DELAY_MS = 300 };

/* No history has this state, so whatever comes next is looked at. */
#define NO_STATE UINT64_MAX

typedef void FileEnding(RecoveryFile *file);

static void end_claims(Recovery *recovery, FileEnding *end)
{
    for (size_t i = 0; i < recovery->claimed_count; i++) {
        end(&recovery->claimed[i]);
    }
    recovery->claimed_count = 0;
}

static void end_all(Recovery *recovery, FileEnding *end)
{
    end_claims(recovery, end);
    end(&recovery->own);
    free(recovery->claimed);
    *recovery = (Recovery){.state = NO_STATE};
}

/* Call before the files are rewritten or removed. After an undo of `recover` they are the only copy
 * of that work, which is then on offer again. */
static void release_if_undone(App *app)
{
    Recovery *recovery = &app->recovery;
    if (!history_builds_on(&app->document.history, recovery->recovered_state)) {
        end_all(recovery, recovery_file_release);
    }
}

static bool is_behind(const App *app)
{
    return app->front_end != FRONT_SCRIPT &&
           app->recovery.state != history_state(&app->document.history);
}

static bool update(App *app, Error *error)
{
    Recovery *recovery = &app->recovery;
    bool is_modified = document_is_modified(&app->document);
    if (is_modified) {
        release_if_undone(app);
    }
    recovery->state = history_state(&app->document.history);
    recovery->is_due = false;
    if (!is_modified) {
        if (!recovery->holds_recovered) {
            recovery_file_remove(&recovery->own);
        }
        return true;
    }

    Buffer text = {0};
    bool written = unsaved_write(app->document.database, &text, error) &&
                   recovery_file_write(&recovery->own, buffer_slice(&text), error);
    buffer_free(&text);
    recovery->has_failed = !written;
    if (written) {
        end_claims(recovery, recovery_file_remove);
    }
    return written;
}

/* After a failure, the next edit brings the next try. */
void recovery_flush(App *app)
{
    Error error;
    bool was_told = app->recovery.has_failed;
    if (is_behind(app) && !update(app, &error) && !was_told) {
        app_say(app, MESSAGE_ERROR, "No recovery file is kept, so save often: %s.", error.message);
    }
    app->recovery.is_due = false;
}

Milliseconds recovery_deadline(const App *app)
{
    if (app->recovery.is_due) {
        return app->recovery.due_at;
    }
    return is_behind(app) ? 0 : NEVER;
}

void recovery_tick(App *app, Milliseconds now)
{
    Recovery *recovery = &app->recovery;
    if (recovery->is_due && now >= recovery->due_at) {
        recovery_flush(app);
    } else if (!recovery->is_due && is_behind(app)) {
        recovery->is_due = true;
        recovery->due_at = now + DELAY_MS;
    }
}

void recovery_adopt(App *app, RecoveryFile file)
{
    Recovery *recovery = &app->recovery;
    release_if_undone(app);
    recovery->claimed = memory_grow(recovery->claimed, &recovery->claimed_capacity,
                                    recovery->claimed_count + 1, sizeof file);
    recovery->claimed[recovery->claimed_count++] = file;
    recovery->holds_recovered = true;
    recovery->recovered_state = history_state(&app->document.history);
}

void recovery_forget(App *app)
{
    release_if_undone(app);
    end_all(&app->recovery, recovery_file_remove);
}

/* Recovered work goes only when a person chose to drop it. Nobody is asked after an undo of
 * `recover`, or in a script. */
void recovery_leave_document(App *app)
{
    release_if_undone(app);
    bool was_asked = app->front_end != FRONT_SCRIPT && document_is_modified(&app->document);
    bool keeps = app->recovery.holds_recovered && !was_asked;
    end_all(&app->recovery, keeps ? recovery_file_release : recovery_file_remove);
}

bool recovery_finish(App *app, Error *error)
{
    if (app->wants_quit || app->front_end == FRONT_SCRIPT) {
        recovery_leave_document(app);
        return true;
    }
    bool is_safe = update(app, error);
    end_all(&app->recovery, recovery_file_release);
    return is_safe || FAIL(error, "unsaved work was not kept: %s", error->message);
}

void recovery_mention(App *app)
{
    if (app->front_end == FRONT_SCRIPT) {
        return;
    }
    Orphans orphans = orphans_find();
    if (orphans.count > 0) {
        app_say_first(app, MESSAGE_NOTE, "Unsaved work was found: `recover` loads it.");
    }
    orphans_free(&orphans);
}
