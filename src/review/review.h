/* Has an engine evaluate every position of a game's main line, without blocking. Where the
 * engine has been given tablebases, they overrule it. */
#ifndef TABIYA_REVIEW_REVIEW_H
#define TABIYA_REVIEW_REVIEW_H

#include "uci/client.h"

/* What the engine made of one position. */
typedef struct {
    bool has_score;      /* some engines give none for a forced move */
    EngineLine best;     /* with no moves where the game is over */
    bool is_exact;       /* the score is the tablebases' */
    bool is_result_kept; /* by the move that was played, say the tablebases */
} PositionScore;

/* A zeroed Review is none, and may be freed. */
typedef struct {
    Game game; /* the main line alone, so that node N is the position after N plies */
    size_t plies;
    PositionScore *scores;  /* one for each node */
    size_t left;            /* the first `left` positions are still to be searched */
    bool seeks_alternative; /* the last of them is searched again, for its two best moves */
    SearchLimits limits;
} Review;

/* About ten seconds for a game of forty moves. */
enum { REVIEW_MOVE_TIME = 120 };

/* Sets the limit called "depth", "nodes" or "movetime" from the user's text. */
bool review_set_limit(SearchLimits *limits, Slice name, Slice value, Error *error);

/* Starts on a game that has moves. Without limits each position gets REVIEW_MOVE_TIME. */
Review review_start(const Game *game, Engine *engine, SearchLimits limits);
void review_free(Review *review);

/* Goes on with another engine. */
void review_resume(const Review *review, Engine *engine);

/* Call after each poll of the engine, until nothing is `left`. False if the engine has failed. */
bool review_advance(Review *review, Engine *engine, Error *error);

int review_percent_done(const Review *review);

/* Whether `game` has the main line that is being reviewed. */
bool review_fits(const Review *review, const Game *game);

#endif
