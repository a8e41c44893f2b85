/* Putting results in the place of files. */
#include "cli/batch/overwrite.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/cli.h"

static const char *const LOSS_CAUSES[] = {
    [LOSS_NAME_TAKEN] = "the name was taken",
    [LOSS_PROBLEMS] = "some text is not written as it was read",
    [LOSS_ESCAPE_LINES] = "lines that start with '%' are left out",
    [LOSS_NOTATION] = "move numbers, checks or results are left out",
    [LOSS_OPENING] = "some openings are renamed",
    [LOSS_TAG_VALUES] = "some tags are changed or left out",
    [LOSS_GLYPHS] = "glyphs are left out",
    [LOSS_COMMENTS] = "comments are left out",
    [LOSS_TAGS] = "tags are left out",
    [LOSS_VARIATIONS] = "variations are left out",
    [LOSS_SPLIT] = "variations are split into games",
    [LOSS_MOVES] = "some games are cut short",
    [LOSS_PUZZLE_FILE] = "a puzzle file is converted",
    [LOSS_COMPRESSION] = "a compressed file is unpacked",
    [LOSS_ARCHIVE] = "only the games of an archive are written",
    [LOSS_MERGE] = "the games are merged",
    [LOSS_FORMAT] = "the output is not PGN",
    [LOSS_SOME_GAMES] = "some games are left out",
    [LOSS_ALL_GAMES] = "no game matches",
    [LOSS_TEXT] = "some text could not be read",
};

/* The latest comes first. The list is global for the signal handler's sake. */
static PendingFile *_Atomic pending;

static void remove_pending(int number)
{
    for (const PendingFile *result = pending; result != NULL; result = result->next) {
        if (result->name_to_remove != NULL) {
            unlink(result->name_to_remove);
        }
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void clean_up_on_signals(void)
{
    static const int INTERRUPTIONS[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        if (signal(INTERRUPTIONS[i], remove_pending) == SIG_IGN) {
            signal(INTERRUPTIONS[i], SIG_IGN); /* as under nohup */
        }
    }
}

PendingFile *overwrite_begin(const char *path, Error *error)
{
    clean_up_on_signals();
    PendingFile *result = memory_new(1, sizeof *result);
    result->expected = file_stamp(path);
    if (!safe_file_open_packed(&result->file, path, error)) {
        free(result);
        return NULL;
    }
    string_replace(&result->name_to_remove, result->file.temporary);
    result->next = pending;
    pending = result;
    return result;
}

/* Ends the results that are later than `end`. */
static void release_until(const PendingFile *end)
{
    while (pending != end) {
        PendingFile *result = pending;
        safe_file_abandon(&result->file);
        pending = result->next;
        free(result->backup);
        free(result->name_to_remove);
        free(result);
    }
}

void overwrite_abandon_latest(void)
{
    release_until(pending->next);
}

void overwrite_abandon_all(void)
{
    release_until(NULL);
}

/* The file may be gone or empty by now, and then there is nothing to destroy. */
static bool check_unchanged(PendingFile *result, Error *error)
{
    FileStamp present = file_stamp(result->file.target);
    if (result->file.temporary == NULL || !file_stamp_has_contents(present)) {
        result->expected = present;
    }
    return file_stamps_equal(&result->expected, &present) ||
           FAIL(error, "%s has changed on disk since the command began, and is not replaced",
                result->file.name);
}

static bool back_up(PendingFile *result, Error *error)
{
    if (!(result->is_input || result->keeps_namesake) ||
        !file_stamp_has_contents(result->expected)) {
        return true;
    }
    result->backup = safe_file_back_up(&result->file, error);
    return result->backup != NULL ||
           FAIL(error, "%s is left as it was, because it could not be backed up: %s",
                result->file.name, error->message);
}

static bool commit(PendingFile *result, Error *error)
{
    result->is_committed = safe_file_try_commit(&result->file, &result->expected, error);
    return result->is_committed;
}

/* Takes one step for each result that is later than `end`, and stops at a failure. */
static bool for_each_until(const PendingFile *end, bool (*step)(PendingFile *, Error *),
                           Error *error)
{
    for (PendingFile *result = pending; result != end; result = result->next) {
        if (!step(result, error)) {
            return false;
        }
    }
    return true;
}

/* It may be hours of an engine's work. */
static void set_aside(PendingFile *result)
{
    Error error;
    char *name = safe_file_set_aside(&result->file, &error);
    if (name != NULL) {
        cli_complain("the result for %s is kept in %s", result->file.name, name);
    } else {
        cli_complain("%s", error.message);
    }
    free(name);
}

/* Tells where the bytes are that are not under the file's name, and drops a needless backup. */
static void settle(PendingFile *result, Loss loss, bool are_all_in_place)
{
    if (!result->is_committed && result->file.temporary != NULL) {
        set_aside(result);
    }
    if (result->backup == NULL) {
        return;
    }
    if (!result->is_committed || (are_all_in_place && loss == LOSS_NONE)) {
        unlink(result->backup);
    } else {
        cli_complain("warning: %s; what %s held is kept in %s",
                     are_all_in_place ? LOSS_CAUSES[loss] : "the series is incomplete",
                     result->file.name, result->backup);
    }
}

/* Games move between the files of a series, and its renames are not one atomic step. So several
 * files are backed up even if nothing is lost, until the last is in place. */
static bool finish_until(const PendingFile *end, Loss loss, Error *error)
{
    bool needs_backups = loss != LOSS_NONE || pending->next != end;
    bool done = for_each_until(end, check_unchanged, error) &&
                (!needs_backups || for_each_until(end, back_up, error)) &&
                for_each_until(end, commit, error);
    for (PendingFile *result = pending; result != end; result = result->next) {
        settle(result, loss, done);
    }
    release_until(end);
    return done;
}

bool overwrite_finish_latest(Error *error)
{
    Loss loss = pending->keeps_namesake ? LOSS_NAME_TAKEN : LOSS_NONE;
    return pending->is_input || finish_until(pending->next, loss, error);
}

static bool check_not_input(PendingFile *result, Error *error)
{
    return !result->is_input ||
           FAIL(error, "%s is left as it was, since some of its text would be lost",
                result->file.name);
}

bool overwrite_finish_all(Loss loss, Error *error)
{
    if (loss == LOSS_TEXT && !for_each_until(NULL, check_not_input, error)) {
        overwrite_abandon_all();
        return false;
    }
    return pending == NULL || finish_until(NULL, loss, error);
}
