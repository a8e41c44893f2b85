/* Where games left a repertoire. */
#ifndef TABIYA_TRAIN_REPERTOIRE_DEVIATIONS_H
#define TABIYA_TRAIN_REPERTOIRE_DEVIATIONS_H

#include "base/calendar.h"
#include "export/table.h"
#include "train/repertoire/repertoire.h"

typedef enum {
    LEFT_BY_PLAYER,
    LEFT_BY_OPPONENT,
    LEFT_AT_END, /* the repertoire has no move there */
} Leaver;

typedef struct {
    PlaceId place; /* the game's last position that the repertoire holds */
    NodeId node;   /* the move that was played there */
    Leaver who;
} Deviation;

/* Whether just one of the players has that name, or a name that holds it; and if so which. */
bool deviation_find_side(const Game *game, const char *name, Color *side);

/* False if the game finishes inside the repertoire, or never enters it. */
bool deviation_find(const Repertoire *repertoire, const Game *game, Color side,
                    Deviation *deviation);

/* A move that the player had prepared, and did not play. */
typedef struct {
    PlaceId place;
    Move played;
    uint64_t game; /* see game_fingerprint() */
    Day day;       /* the last on which it may have been played */
} Lapse;

/* Start with deviation_report_new(). */
typedef struct {
    const Repertoire *repertoire;
    const char *user; /* only in this player's games is a move forgotten */
    Language language;
    Table table;
    size_t counts[LEFT_AT_END + 1];
    size_t finished[LEFT_AT_END + 1];
    double points[LEFT_AT_END + 1];
    Lapse *lapses;
    size_t lapse_count;
    size_t lapse_capacity;
} DeviationReport;

DeviationReport deviation_report_new(const Repertoire *repertoire, const char *user,
                                     Language language);
void deviation_report_free(DeviationReport *report);

void deviation_report_add(DeviationReport *report, const char *file_name, size_t number,
                          const Game *game, Deviation deviation);

/* Appends a sentence: what was played, and what was prepared. */
void deviation_explain(const DeviationReport *report, const Game *game, Deviation deviation,
                       Buffer *out);

/* Appends how often each side left the repertoire, and the player's score then. */
void deviation_report_summarise(const DeviationReport *report, size_t new_lapses, Buffer *out);

#endif
