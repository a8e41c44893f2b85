/* Learning from the user's own games as they are fetched: forgotten repertoire moves and mistakes
 * join the schedule. A failure of the store is kept for the end, and stops nothing else. */
#ifndef TABIYA_APP_TRAIN_DEBRIEF_H
#define TABIYA_APP_TRAIN_DEBRIEF_H

#include "app/app.h"

/* A zeroed Debrief is ready. */
typedef struct {
    size_t reviewed;
    size_t mistakes;
    size_t lapses;
    bool has_failed;
    Error failure;
} Debrief;

/* Makes due each prepared move that the user did not play in these games. */
void debrief_check_openings(Debrief *debrief, const App *app, const Game *games, size_t count);

/* Counts the game, and schedules its mistakes if it is the user's. */
void debrief_note_review(Debrief *debrief, const App *app, const Game *reviewed);

/* Appends sentences: what was found, and what `train due` now has. */
void debrief_describe(const Debrief *debrief, const App *app, Buffer *out);

#endif
