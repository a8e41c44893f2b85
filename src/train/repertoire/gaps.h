/* The replies that a repertoire has no answer to, and how often they come. The student is taken to
 * play the repertoire, and the opponent to choose as the reference games did. */
#ifndef TABIYA_TRAIN_REPERTOIRE_GAPS_H
#define TABIYA_TRAIN_REPERTOIRE_GAPS_H

#include "export/table.h"
#include "train/repertoire/repertoire.h"

/* A move that reference games made in one of the repertoire's places. */
typedef struct {
    PlaceId place;
    Move move;
    size_t games;
    uint32_t next; /* the next from that place, counting from 1; or 0 */
    double share;  /* of the student's games, that end their preparation with it */
} Reply;

enum { COVERAGE_MOVES = 10 };

/* Start with gap_survey_new(). */
typedef struct {
    const Repertoire *repertoire;
    size_t games;
    size_t *visits;        /* by place: the games that went on from it */
    size_t *entries;       /* by place: the games that reached it before any other */
    size_t *last_visitor;  /* by place, so that a game that repeats it counts once */
    uint32_t *first_reply; /* by place, as Reply's `next` */
    Reply *replies;
    size_t reply_count;
    size_t reply_capacity;

    double entered;                  /* the share of games that the repertoire applies to */
    double lost[COVERAGE_MOVES + 1]; /* to gaps at each move number; 0 stands for any later one */
    double unknown[COVERAGE_MOVES + 1]; /* where no reference game goes on */
} GapSurvey;

GapSurvey gap_survey_new(const Repertoire *repertoire);
void gap_survey_free(GapSurvey *survey);

void gap_survey_add_game(GapSurvey *survey, const Game *game);

/* After the last game: leaves in `replies` only the gaps, the likeliest first. */
void gap_survey_finish(GapSurvey *survey);

/* A row for each of the first `most` gaps. The caller frees it. */
Table gap_survey_table(const GapSurvey *survey, size_t most, Language language);

/* Appends a sentence: the share of games in which the student has an answer up to certain moves. */
void gap_survey_summarise(const GapSurvey *survey, Buffer *out);

#endif
