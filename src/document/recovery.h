/* A copy of unsaved work on disk, for `recover` to load after a crash. A script makes none. */
#ifndef TABIYA_DOCUMENT_RECOVERY_H
#define TABIYA_DOCUMENT_RECOVERY_H

#include "base/monotonic.h"
#include "document/document.h"
#include "document/recovery_file.h"

/* A zeroed Recovery is ready. */
typedef struct {
    bool is_enabled; /* or else no copy is written */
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

/* The copy is written a moment after an edit. Of a run of failures, only the first is reported. */
Milliseconds recovery_deadline(const Recovery *recovery, const Document *document);
bool recovery_tick(Recovery *recovery, const Document *document, Milliseconds now, Error *error);

/* Brings the copy up to date now. */
bool recovery_flush(Recovery *recovery, const Document *document, Error *error);

/* Takes over a claimed file whose games have just been put into the document. */
void recovery_adopt(Recovery *recovery, const Document *document, RecoveryFile file);

/* Call after a save. */
void recovery_forget(Recovery *recovery, const Document *document);

/* Call when the user leaves the document on purpose, dropping any changes. */
void recovery_leave_document(Recovery *recovery, const Document *document);

/* Call when the program ends against the user's will: leaves the copy for the next start. */
bool recovery_keep(Recovery *recovery, const Document *document, Error *error);

#endif
