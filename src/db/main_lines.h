/* The main lines of many games, packed for position search: twelve bits a move, and for each game
 * a signature of its pawns that rules most games out unread. */
#ifndef TABIYA_DB_MAIN_LINES_H
#define TABIYA_DB_MAIN_LINES_H

#include "query/exact_position.h"
#include "query/pattern.h"

typedef struct {
    Bitboard pawn_trails[COLOR_COUNT]; /* every square that a pawn of that side stood on */
    uint64_t departures;               /* the order in which the pawns left home, four bits each */
    uint64_t first_unit : 40;
    uint64_t fewest_men : 6; /* these three are counted at the end */
    uint64_t fewest_white_pawns : 4;
    uint64_t fewest_black_pawns : 4;
    uint64_t departure_count : 5;
    uint64_t has_own_start : 1; /* a Position comes before its moves */
    uint64_t is_readable : 1;
    uint64_t has_variations : 1;
} LineSignature;

/* A zeroed MainLines is empty and ready. */
typedef struct {
    LineSignature *signatures;
    size_t count;
    size_t capacity;
    Buffer units;
    size_t unit_count;
} MainLines;

/* `game` is NULL for one that could not be read. */
void main_lines_add(MainLines *lines, const Game *game);
void main_lines_append(MainLines *lines, const MainLines *later);
void main_lines_free(MainLines *lines);

/* A position, with what the signatures are compared against. */
typedef struct {
    ExactPosition sought;
    Bitboard pawns[COLOR_COUNT];
    unsigned departed; /* a bit for each of the sixteen pawns */
    unsigned departure_count;
    unsigned men;
    unsigned pawn_counts[COLOR_COUNT];
} LineQuery;

LineQuery line_query_for(const ExactPosition *sought);

/* Whether the game reaches the position. If so, `*next` is its move there, or NO_MOVE. */
bool main_lines_reach(const MainLines *lines, size_t index, const LineQuery *query, Move *next);

/* These two are for a game that could be read. The pattern must not need legal moves. */
bool main_lines_have_pattern(const MainLines *lines, size_t index, const Pattern *pattern);

/* Replaces `game` with the bare line. */
void main_lines_unpack(const MainLines *lines, size_t index, Game *game);

#endif
