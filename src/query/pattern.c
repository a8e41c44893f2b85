/* Testing a position against a pattern. */
#include "query/pattern.h"

#include "chess/movegen.h"

static Clause clause_mirrored(Clause clause)
{
    Clause mirror = clause;
    mirror.types[WHITE] = clause.types[BLACK];
    mirror.types[BLACK] = clause.types[WHITE];
    mirror.squares = bitboard_mirrored(clause.squares);
    return mirror;
}

static unsigned states_mirrored(unsigned states)
{
    unsigned mirror = states & ~(unsigned)(STATE_WHITE_TO_MOVE | STATE_BLACK_TO_MOVE);
    mirror |= (states & STATE_WHITE_TO_MOVE) != 0 ? STATE_BLACK_TO_MOVE : 0U;
    mirror |= (states & STATE_BLACK_TO_MOVE) != 0 ? STATE_WHITE_TO_MOVE : 0U;
    return mirror;
}

Pattern pattern_mirrored(const Pattern *pattern)
{
    Pattern mirror = *pattern;
    for (size_t i = 0; i < pattern->count; i++) {
        mirror.clauses[i] = clause_mirrored(pattern->clauses[i]);
    }
    mirror.required = states_mirrored(pattern->required);
    mirror.forbidden = states_mirrored(pattern->forbidden);
    return mirror;
}

static Bitboard men_of(const Position *position, Color color, Bitboard types)
{
    Bitboard men = 0;
    while (types != 0) {
        men |= position->by_type[bitboard_take(&types)];
    }
    return men & position->by_color[color];
}

bool clause_holds(const Clause *clause, const Position *position)
{
    Bitboard counted = men_of(position, WHITE, clause->types[WHITE]) |
                       men_of(position, BLACK, clause->types[BLACK]) |
                       (clause->counts_empty ? ~position_occupied(position) : 0);
    counted &= clause->squares;
    int count = counted != 0 ? bitboard_count(counted) : 0;
    return count >= clause->least && count <= clause->most;
}

const Clause *pattern_failed_clause(const Pattern *pattern, const Position *position)
{
    for (size_t i = 0; i < pattern->count; i++) {
        if (!clause_holds(&pattern->clauses[i], position)) {
            return &pattern->clauses[i];
        }
    }
    return NULL;
}

/* Moves are generated only if a state that is asked about depends on them. */
static unsigned states_of(const Position *position, unsigned asked)
{
    unsigned states = position->turn == WHITE ? STATE_WHITE_TO_MOVE : STATE_BLACK_TO_MOVE;
    if ((asked & (STATE_CHECK | STATE_MATE | STATE_STALEMATE)) == 0) {
        return states;
    }
    bool is_check = position_in_check(position);
    unsigned end = is_check ? STATE_MATE : STATE_STALEMATE;
    states |= is_check ? STATE_CHECK : 0U;
    return (asked & end) != 0 && movegen_count(position) == 0 ? states | end : states;
}

bool pattern_state_holds(const Pattern *pattern, const Position *position)
{
    unsigned states = states_of(position, pattern->required | pattern->forbidden);
    return (states & pattern->required) == pattern->required && (states & pattern->forbidden) == 0;
}
