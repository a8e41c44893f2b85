/* When the recovery file is written, and when it goes. */
#include "document/recovery.h"

#include <stdlib.h>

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
    bool is_enabled = recovery->is_enabled;
    memset(recovery, 0, sizeof *recovery);
    recovery->is_enabled = is_enabled;
    recovery->state = NO_STATE;
}

/* Call before the files are rewritten or removed. After an undo of `recover` they are the only copy
 * of that work, which is then on offer again. */
static void release_if_undone(Recovery *recovery, const Document *document)
{
    if (!history_builds_on(&document->history, recovery->recovered_state)) {
        end_all(recovery, recovery_file_release);
    }
}

static bool is_behind(const Recovery *recovery, const Document *document)
{
    return recovery->is_enabled && recovery->state != history_state(&document->history);
}

static bool update(Recovery *recovery, const Document *document, Error *error)
{
    bool is_modified = document_is_modified(document);
    if (is_modified) {
        release_if_undone(recovery, document);
    }
    recovery->state = history_state(&document->history);
    recovery->is_due = false;
    if (!is_modified) {
        if (!recovery->holds_recovered) {
            recovery_file_remove(&recovery->own);
        }
        return true;
    }

    Buffer text = {0};
    bool written = unsaved_write(document->database, &text, error) &&
                   recovery_file_write(&recovery->own, buffer_slice(&text), error);
    buffer_free(&text);
    recovery->has_failed = !written;
    if (written) {
        end_claims(recovery, recovery_file_remove);
    }
    return written;
}

/* After a failure, the next edit brings the next try. */
bool recovery_flush(Recovery *recovery, const Document *document, Error *error)
{
    bool was_told = recovery->has_failed;
    bool is_safe = !is_behind(recovery, document) || update(recovery, document, error);
    recovery->is_due = false;
    return is_safe || was_told;
}

Milliseconds recovery_deadline(const Recovery *recovery, const Document *document)
{
    if (recovery->is_due) {
        return recovery->due_at;
    }
    return is_behind(recovery, document) ? 0 : NEVER;
}

bool recovery_tick(Recovery *recovery, const Document *document, Milliseconds now, Error *error)
{
    if (recovery->is_due && now >= recovery->due_at) {
        return recovery_flush(recovery, document, error);
    }
    if (!recovery->is_due && is_behind(recovery, document)) {
        recovery->is_due = true;
        recovery->due_at = now + DELAY_MS;
    }
    return true;
}

void recovery_adopt(Recovery *recovery, const Document *document, RecoveryFile file)
{
    release_if_undone(recovery, document);
    recovery->claimed = memory_grow(recovery->claimed, &recovery->claimed_capacity,
                                    recovery->claimed_count + 1, sizeof file);
    recovery->claimed[recovery->claimed_count++] = file;
    recovery->holds_recovered = true;
    recovery->recovered_state = history_state(&document->history);
}

void recovery_forget(Recovery *recovery, const Document *document)
{
    release_if_undone(recovery, document);
    end_all(recovery, recovery_file_remove);
}

/* Recovered work goes only when a person chose to drop it. Nobody is asked after an undo of
 * `recover`, or in a script. */
void recovery_leave_document(Recovery *recovery, const Document *document)
{
    release_if_undone(recovery, document);
    bool was_asked = recovery->is_enabled && document_is_modified(document);
    bool keeps = recovery->holds_recovered && !was_asked;
    end_all(recovery, keeps ? recovery_file_release : recovery_file_remove);
}

bool recovery_keep(Recovery *recovery, const Document *document, Error *error)
{
    bool is_safe = update(recovery, document, error);
    end_all(recovery, recovery_file_release);
    return is_safe || FAIL(error, "unsaved work was not kept: %s", error->message);
}
