/* What a database holds that its file does not, as text that outlives the program.
 *
 * The text is PGN with a few escape lines, described under RECOVERY in the manual. Every later
 * version must read it: a change that an old reader would get wrong needs a new version number. */
#ifndef TABIYA_DB_UNSAVED_H
#define TABIYA_DB_UNSAVED_H

#include "db/database.h"

typedef struct {
    char *path;     /* absolute; NULL if the games had no file */
    char *stamp;    /* what that file looked like; NULL if it did not exist */
    int game_count; /* in that file; -1 if it is not known */

    /* An id counts the games of that file from 0, or is FIRST_ADDED_GAME. */
    Change *changes;
    size_t count;
    size_t capacity;
} Unsaved;

/* Whether the game differs from the one in the file. */
bool unsaved_has_game(const Database *database, GameId id);

/* Appends the text. Its length depends on the changed games alone. */
bool unsaved_write(const Database *database, Buffer *out, Error *error);

/* The caller frees `*unsaved`, even after a failure. */
bool unsaved_read(Slice text, Unsaved *unsaved, Error *error);
void unsaved_free(Unsaved *unsaved);

/* Whether a freshly opened database is still the one that the changes were made to. */
bool unsaved_fits(const Unsaved *unsaved, const Database *database);

#endif
