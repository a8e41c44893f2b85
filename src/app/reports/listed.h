/* Reading the games that a report is on: those of the shown file that pass its list's filter. */
#ifndef TABIYA_APP_REPORTS_LISTED_H
#define TABIYA_APP_REPORTS_LISTED_H

#include "app/app.h"

typedef struct {
    /* Whether a game of these players is worth reading; NULL if all are. */
    bool (*wants)(void *context, const char *white, const char *black);
    bool (*take)(void *context, GameId id, const Game *game, Error *error);
    void *context;
} ListedVisitor;

/* In the order of the file, with their comments. It shows its progress, and can be cancelled. */
bool listed_games_visit(App *app, ListedVisitor visitor, Error *error);

/* Tells whether those games are still the same. The caller frees `filter_text`. */
typedef struct {
    uint64_t revision;
    Buffer filter_text;
} ListedMark;

ListedMark listed_games_mark(const App *app);
bool listed_games_have_changed(const App *app, const ListedMark *mark);

/* For the end of a message about games that were not found: "" if there is no filter. */
const char *listed_games_caveat(const App *app);

#endif
