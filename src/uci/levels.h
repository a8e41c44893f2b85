/* What a player is told about each level of the built-in engine. */
#ifndef TABIYA_UCI_LEVELS_H
#define TABIYA_UCI_LEVELS_H

typedef struct {
    int rating;        /* approximate, on the scale of Stockfish's UCI_Elo */
    const char *words; /* at most 24 characters */
} LevelInfo;

/* For a level from 1 to 10. Any other counts as the nearest of those. */
LevelInfo level_info(int level);

#endif
