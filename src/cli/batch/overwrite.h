/* The rule for every file that a subcommand writes: no write destroys bytes that the user did not
 * ask to replace.
 *
 *  - An input is replaced only after every input has been read and every result written.
 *  - If the results lack anything that the inputs had, a replaced input is kept as FILE.bak.
 *  - So is a file that happens to have a default name, such as games-0001.pgn.
 *  - So is the file of --duplicates or --unmatched, which is an input if its name was forgotten.
 *  - A file that another program changed meanwhile is left alone, and the result is FILE.new. */
#ifndef TABIYA_CLI_BATCH_OVERWRITE_H
#define TABIYA_CLI_BATCH_OVERWRITE_H

#include "io/safe_file.h"

/* What the results lack. Only the gravest counts, and that is the last here. */
typedef enum {
    LOSS_NONE,
    LOSS_NAME_TAKEN, /* not of an input, but of a file that the user may not have meant */
    LOSS_PROBLEMS,   /* whatever the reader warned of, or passed over */
    LOSS_ESCAPE_LINES,
    LOSS_NOTATION,
    LOSS_OPENING,
    LOSS_TAG_VALUES,
    LOSS_GLYPHS,
    LOSS_COMMENTS,
    LOSS_TAGS,
    LOSS_VARIATIONS,
    LOSS_SPLIT,
    LOSS_MOVES,
    LOSS_PUZZLE_FILE,
    LOSS_COMPRESSION,
    LOSS_ARCHIVE,
    LOSS_MERGE,
    LOSS_FORMAT,
    LOSS_SOME_GAMES,
    LOSS_ALL_GAMES,
    LOSS_TEXT, /* it could not be read, so no input is replaced at all */
} Loss;

/* A result that is not yet in place. If the process is interrupted, it is removed. */
typedef struct PendingFile {
    SafeFile file;
    FileStamp expected; /* what the user asked to replace */
    bool is_input;
    bool keeps_namesake; /* a file that has the name is backed up */
    char *backup;
    bool is_committed;
    char *
        name_to_remove; /* the temporary file's, in a copy that stays good for the signal handler */
    struct PendingFile *next;
} PendingFile;

/* Starts a result for `path`. It lives until one of the calls below ends it. NULL on failure.
 * The caller packs the bytes, if the name says so. */
PendingFile *overwrite_begin(const char *path, Error *error);

/* Puts the latest result in place, unless it replaces an input and so must wait for the others. */
bool overwrite_finish_latest(Error *error);

/* Puts all that are pending in place, or as the rule says. */
bool overwrite_finish_all(Loss loss, Error *error);

/* These drop the latest result, or all that are pending, and leave their files as they were. */
void overwrite_abandon_latest(void);
void overwrite_abandon_all(void);

#endif
