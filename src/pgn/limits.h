/* What one game may hold. Each is far above any real file, and together they bound memory. */
#ifndef TABIYA_PGN_LIMITS_H
#define TABIYA_PGN_LIMITS_H

enum {
    MEBIBYTE = 1024 * 1024,
    PGN_LARGEST_GAME = 32 * MEBIBYTE,
    PGN_LARGEST_COMMENT = 8 * MEBIBYTE,
    PGN_LARGEST_TAG = 64 * 1024,
    PGN_DEEPEST_VARIATION = 1000,
    PGN_MOST_MOVES = 1000000, /* plies in the whole tree */
};

#endif
