/* A solver's rating, by Glicko, with each puzzle as one game. */
#ifndef TABIYA_TRAIN_PROGRESS_RATING_H
#define TABIYA_TRAIN_PROGRESS_RATING_H

#include "base/intern.h"
#include "game/game.h"
#include "io/sql.h"

typedef struct {
    double value;
    double deviation;
    int puzzles;
} Rating;

Rating rating_initial(void);
Rating rating_after(Rating rating, int opponent, bool is_solved);

/* The value, as it is shown. */
int rating_points(Rating rating);

/* One for each theme that has been met; the theme "" has the overall rating. A zeroed Ratings is
 * empty and ready. */
typedef struct {
    StringTable themes;
    Rating *items; /* by the theme's id */
    size_t capacity;
} Ratings;

bool ratings_read(Sql *sql, Ratings *ratings, Error *error);
void ratings_free(Ratings *ratings);

/* A theme that is new starts from the overall rating. */
Rating ratings_find(const Ratings *ratings, Slice theme);

/* From a puzzle's tags: its rating or 0, and its themes with spaces between them. */
int puzzle_rating(const Game *puzzle);
Slice puzzle_themes(const Game *puzzle);

/* Moves the overall rating and those of the puzzle's themes. */
bool ratings_count(Sql *sql, const Game *puzzle, bool is_solved, Error *error);

#endif
