/* The moves that games played from one position, with how those games ended. */
#ifndef TABIYA_DB_OPENING_TREE_H
#define TABIYA_DB_OPENING_TREE_H

#include "chess/san.h"
#include "db/database.h"

enum { RESULT_KINDS = RESULT_DRAW + 1, PAIRS_OF_SQUARES = SQUARE_COUNT * SQUARE_COUNT };

typedef struct {
    uint64_t games;
    uint64_t results[RESULT_KINDS];
    uint64_t rated_games; /* those in which the player of the move has a rating */
    uint64_t rating_sum;
} Tally;

typedef struct {
    Position position; /* a FEN with fields left out may match several: this is the first */
    Move move;
    MoveText san;
    Tally tally;
} Branch;

/* A zeroed OpeningTree is empty and ready. */
typedef struct {
    Branch *branches;
    size_t count;
    size_t capacity;
    uint8_t hints[PAIRS_OF_SQUARES]; /* where the branch of such a move was last found */
} OpeningTree;

void opening_tree_free(OpeningTree *tree);
OpeningTree opening_tree_clone(const OpeningTree *tree);

/* Gives a legal move a tally that was counted elsewhere. */
void opening_tree_set(OpeningTree *tree, const Position *position, Move move, Tally tally);

/* Counts a game where its main line first reaches the position, if it makes a move there. */
void opening_tree_add_game(OpeningTree *tree, const ExactPosition *sought, const Game *game);

/* The same for every move that it has there, in any line, but each only once. */
void opening_tree_add_variations(OpeningTree *tree, const ExactPosition *sought, const Game *game);

/* Counts the main lines of games of a database, which have been catalogued or changed. */
void opening_tree_add_games(OpeningTree *tree, const Position *position, const Database *database,
                            const GameId *ids, size_t count);

/* Most played first, and then by name. */
void opening_tree_sort(OpeningTree *tree);

/* The index of the move's branch, or `tree->count`. */
size_t opening_tree_find(const OpeningTree *tree, Move move);

Tally opening_tree_total(const OpeningTree *tree);

/* 0 if no game has one. */
int tally_average_rating(const Tally *tally);

/* The order in which results are shown: White's wins, draws, Black's wins. */
enum { SHOWN_RESULT_COUNT = 3 };
extern const Result SHOWN_RESULTS[SHOWN_RESULT_COUNT];

/* Shares out `whole` among those, so that the parts add up. False if no game was finished. */
bool tally_shares(const Tally *tally, int whole, int shares[SHOWN_RESULT_COUNT]);

/* A heading and a line for each branch. */
void opening_tree_write_text(const OpeningTree *tree, Language language, Buffer *out);
void opening_tree_write_csv(const OpeningTree *tree, Buffer *out);

#endif
