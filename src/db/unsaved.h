/* What a database holds that its file does not, as text that outlives the program.
 *
 * The text is PGN with a few escape lines, described under RECOVERY in the manual. Every later
 * version must read it: a change that an old reader would get wrong needs a new version number. */
#ifndef TABIYA_DB_UNSAVED_H
#define TABIYA_DB_UNSAVED_H

#include "db/database.h"

#define UNSAVED_FIRST_LINE "%tabiya-recovery 1"

typedef enum { UNSAVED_ADD, UNSAVED_INSERT, UNSAVED_REPLACE, UNSAVED_DELETE } UnsavedKind;

typedef struct {
    UnsavedKind kind;
    GameId id;      /* of the file's game that is replaced or deleted, or that this one precedes */
    Game game;      /* empty with UNSAVED_DELETE */
    char *checksum; /* of the game that is replaced or deleted; NULL if it is not known */
} UnsavedChange;

typedef struct {
    char *path;     /* absolute; NULL if the games had no file */
    char *stamp;    /* what that file looked like; NULL if it did not exist */
    int game_count; /* in that file; -1 if it is not known */

    UnsavedChange *changes;
    size_t count;
    size_t capacity;
    char *next_checksum; /* while reading: that of the change that follows */
} Unsaved;

/* Whether the game differs from the one in the file. */
bool unsaved_has_game(const Database *database, GameId id);

/* Appends the text. Its length depends on the changed games alone. */
bool unsaved_write(const Database *database, Buffer *out, Error *error);

/* The caller frees `*unsaved`, even after a failure. */
bool unsaved_read(Slice text, Unsaved *unsaved, Error *error);
void unsaved_free(Unsaved *unsaved);

/* Whether the changes can be made to a freshly opened database: it is the file that they were made
 * to, or still has the games that they replace and delete in the same places. */
bool unsaved_fits(const Unsaved *unsaved, const Database *database);

/* Makes room in such a database for the games to insert. Each id then names the game, or the gap,
 * that its change applies to. */
void unsaved_make_room(Unsaved *unsaved, Database *database);

#endif
