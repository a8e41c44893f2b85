/* A copy of unsaved work on disk, for `recover` to load after a crash. A script makes none. */
#ifndef TABIYA_DOCUMENT_RECOVERY_H
#define TABIYA_DOCUMENT_RECOVERY_H

#include "base/monotonic.h"
#include "document/recovery_file.h"

typedef struct App App;

/* A zeroed Recovery is ready. */
typedef struct {
    RecoveryFile own;
    uint64_t state; /* of the history, when the copy was last seen to */
    bool is_due;
    Milliseconds due_at;
    bool has_failed; /* and the user has been told */

    /* Files that were recovered stay until their games are in `own`, or saved. */
    RecoveryFile *claimed;
    size_t claimed_count;
    size_t claimed_capacity;
    bool holds_recovered;     /* so `own` must outlast an undo of `recover` */
    uint64_t recovered_state; /* of the history, straight after the latest `recover` */
} Recovery;

/* For app_deadline() and app_tick(). */
Milliseconds recovery_deadline(const App *app);
void recovery_tick(App *app, Milliseconds now);

/* Brings the copy up to date now: for when the loop is about to stand still. */
void recovery_flush(App *app);

/* Takes over a claimed file whose games have just been put into the document. */
void recovery_adopt(App *app, RecoveryFile file);

/* Call after a save. */
void recovery_forget(App *app);

/* Call when the user leaves the document on purpose, dropping any changes. */
void recovery_leave_document(App *app);

/* Call last. Unless the user quit, the copy is brought up to date and left for the next start. */
bool recovery_finish(App *app, Error *error);

/* Adds to the message if there is work to recover. */
void recovery_mention(App *app);

#endif
