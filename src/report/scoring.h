/* What a game is worth to each player, forfeits and byes included; and the sum of many games. */
#ifndef TABIYA_REPORT_SCORING_H
#define TABIYA_REPORT_SCORING_H

#include "game/game.h"

/* In half points. */
typedef enum { POINTS_LOSS, POINTS_DRAW, POINTS_WIN } Points;

typedef enum {
    SCORING_PLAYED,
    SCORING_UNFINISHED,
    SCORING_FORFEIT,
    SCORING_BYE, /* one side is nobody: see scoring_is_bye() */
} ScoringKind;

typedef struct {
    ScoringKind kind;
    Points points[COLOR_COUNT];
} Scoring;

/* The game must have been read with its comments. */
Scoring scoring_of(const Game *game);

/* Whether a name, which may be NULL, stands for the opponent of a player who had none. */
bool scoring_is_bye(const char *name);

/* 0 if the game does not give it. */
uint16_t scoring_rating(const Game *game, Color player);

/* One player's games. Zeroed Results have none. */
typedef struct {
    size_t counts[POINTS_WIN + 1];

    /* Of the games against a rated opponent. */
    size_t rated_games;
    double rated_points;
    double opponent_ratings;
} Results;

/* A rating of 0 is unknown. */
void results_add(Results *results, Points points, int opponent_rating);

size_t results_games(const Results *results);
double results_points(const Results *results);

/* The rating at which the score is the one expected against the average opponent; or NAN. */
double results_performance(const Results *results);

/* From 0 to 1, by Elo's logistic formula. */
double expected_score(int rating, int opponent_rating);

#endif
