/* Packed main lines. A unit holds a move's two squares. One that names the same square twice is no
 * move: it ends the line, or gives the kind of the next move, if that is not an ordinary one. */
#include "db/main_lines.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/position_play.h"
#include "chess/setup.h"

enum { UNIT_MASK = 0xFFF, END_UNIT = 0, DEPARTURE_BITS = 4 };
enum { SIGNATURES_AHEAD = 64, LINES_AHEAD = 8, LINES_FETCHED = 3, MOVES_UNPACKED_AT_ONCE = 256 };

#define FIRST_UNIT_MASK 0xFFFFFFFFFFU

/* Two units share three bytes. */
static size_t byte_of(size_t unit)
{
    return unit * 3 / 2;
}

static unsigned unit_at(const MainLines *lines, size_t unit)
{
    const unsigned char *bytes = (const unsigned char *)lines->units.data + byte_of(unit);
    return (unsigned)(bytes[0] | bytes[1] << 8) >> (unit % 2 * 4) & UNIT_MASK;
}

static inline void add_unit(MainLines *lines, unsigned value)
{
    size_t unit = lines->unit_count++;
    buffer_reserve(&lines->units, 2);
    unsigned char *bytes = (unsigned char *)lines->units.data + byte_of(unit);
    unsigned shifted = value << (unit % 2 * 4);
    bytes[0] = (unsigned char)((bytes[0] & unit % 2 * 0xF) | (shifted & 0xFF));
    bytes[1] = (unsigned char)(shifted >> 8);
    buffer_commit(&lines->units, 2 - unit % 2);
}

static inline void add_move(MainLines *lines, Move move)
{
    if (move_kind(move) != MOVE_ORDINARY) {
        add_unit(lines, move_new(move_kind(move), move_kind(move), MOVE_ORDINARY));
    }
    add_unit(lines, move & UNIT_MASK);
}

/* NO_MOVE at the end. */
static inline Move take_move(const MainLines *lines, size_t *unit)
{
    Move squares = (Move)unit_at(lines, (*unit)++);
    if (LIKELY(move_from(squares) != move_to(squares)) || squares == END_UNIT) {
        return squares;
    }
    Move rest = (Move)unit_at(lines, (*unit)++);
    return move_new(move_from(rest), move_to(rest), (MoveKind)move_from(squares));
}

/* Keeps only the men and the turn right, which takes half the time. */
static ALWAYS_INLINE void place_move(Position *position, Move move)
{
    Square from = move_from(move);
    if (move_kind(move) == MOVE_ORDINARY) {
        position_shift_man(position, position->turn, position_type_at(position, from), from,
                           move_to(move));
    } else {
        position_play_special(position, move);
    }
}

/* White's pawns are 0 to 7 by file, and Black's 8 to 15. */
static unsigned pawn_number(Square home)
{
    return (unsigned)(file_of(home) + (rank_of(home) == RANK_7 ? BOARD_SIZE : 0));
}

static inline void add_start(MainLines *lines, const Position *start)
{
    const unsigned char *bytes = (const unsigned char *)start;
    for (size_t i = 0; i < sizeof *start; i++) {
        add_unit(lines, bytes[i]);
    }
}

static ALWAYS_INLINE void note_position(LineSignature *signature, const Position *position,
                                        Bitboard *at_home)
{
    signature->pawn_trails[WHITE] |= position_pieces(position, WHITE, PAWN);
    signature->pawn_trails[BLACK] |= position_pieces(position, BLACK, PAWN);
    for (Bitboard left = *at_home & ~home_pawns(position); left != 0;
         signature->departure_count++) {
        signature->departures |= (uint64_t)pawn_number(bitboard_take(&left))
                                 << (signature->departure_count * DEPARTURE_BITS);
    }
    *at_home = home_pawns(position);
}

static unsigned count_pawns(const Position *position, Color color)
{
    return (unsigned)bitboard_count(position_pieces(position, color, PAWN));
}

static void note_end(LineSignature *signature, const Position *position)
{
    signature->fewest_men = (unsigned)bitboard_count(position_occupied(position)) & 63U;
    signature->fewest_white_pawns = count_pawns(position, WHITE) & 15U;
    signature->fewest_black_pawns = count_pawns(position, BLACK) & 15U;
}

/* It works on copies, which the compiler need not read again after each byte that is written. */
static void add_line(MainLines *all_lines, const Game *game, LineSignature *result)
{
    MainLines lines = *all_lines;
    LineSignature signature = *result;
    const Node *nodes = game->nodes;
    Position position = game->start;
    Bitboard at_home = home_pawns(position_initial());
    signature.is_readable = true;
    signature.has_own_start = !position_repeats(&position, position_initial());
    if (signature.has_own_start) {
        add_start(&lines, &position);
    }

    size_t plies = 0;
    note_position(&signature, &position, &at_home);
    for (NodeId node = nodes[ROOT_NODE].child; node != NO_NODE; node = nodes[node].child) {
        add_move(&lines, nodes[node].move);
        place_move(&position, nodes[node].move);
        note_position(&signature, &position, &at_home);
        plies++;
    }
    add_unit(&lines, END_UNIT);
    note_end(&signature, &position);
    signature.has_variations = game->node_count > plies + 1;
    *all_lines = lines;
    *result = signature;
}

static void add_signature(MainLines *lines, LineSignature signature)
{
    lines->signatures =
        memory_grow(lines->signatures, &lines->capacity, lines->count + 1, sizeof signature);
    lines->signatures[lines->count++] = signature;
}

void main_lines_add(MainLines *lines, const Game *game)
{
    LineSignature signature = {.first_unit = lines->unit_count & FIRST_UNIT_MASK};
    if (game != NULL) {
        add_line(lines, game, &signature);
    }
    add_signature(lines, signature);
}

void main_lines_append(MainLines *lines, const MainLines *later)
{
    if (lines->unit_count % 2 != 0) {
        add_unit(lines, END_UNIT); /* so that bytes can be copied */
    }
    for (size_t i = 0; i < later->count; i++) {
        LineSignature signature = later->signatures[i];
        signature.first_unit = (signature.first_unit + lines->unit_count) & FIRST_UNIT_MASK;
        add_signature(lines, signature);
    }
    buffer_add_slice(&lines->units, buffer_slice(&later->units));
    lines->unit_count += later->unit_count;
}

void main_lines_free(MainLines *lines)
{
    free(lines->signatures);
    buffer_free(&lines->units);
    *lines = (MainLines){0};
}

LineQuery line_query_for(const ExactPosition *sought)
{
    const Position *position = &sought->position;
    LineQuery query = {
        .sought = *sought,
        .pawns = {position_pieces(position, WHITE, PAWN), position_pieces(position, BLACK, PAWN)},
        .men = (unsigned)bitboard_count(position_occupied(position)),
        .pawn_counts = {count_pawns(position, WHITE), count_pawns(position, BLACK)},
    };
    for (Bitboard left = home_pawns(position_initial()) & ~home_pawns(position); left != 0;
         query.departure_count++) {
        query.departed |= 1U << pawn_number(bitboard_take(&left));
    }
    return query;
}

static bool ends_with_more(const LineSignature *signature, const LineQuery *query)
{
    return signature->fewest_men > query->men ||
           signature->fewest_white_pawns > query->pawn_counts[WHITE] ||
           signature->fewest_black_pawns > query->pawn_counts[BLACK];
}

/* The pawns that have left home in the position must be the first to leave in the game. */
static bool may_reach(const LineSignature *signature, const LineQuery *query)
{
    Bitboard unvisited = (query->pawns[WHITE] & ~signature->pawn_trails[WHITE]) |
                         (query->pawns[BLACK] & ~signature->pawn_trails[BLACK]);
    if (unvisited != 0 || ends_with_more(signature, query) ||
        signature->departure_count < query->departure_count) {
        return false;
    }

    unsigned departed = 0;
    for (unsigned i = 0; i < query->departure_count; i++) {
        departed |= 1U << (signature->departures >> (i * DEPARTURE_BITS) & 0xF);
    }
    return departed == query->departed && signature->is_readable;
}

/* Returns the unit of the first move. */
static size_t read_start(const MainLines *lines, const LineSignature *signature, Position *start)
{
    size_t unit = signature->first_unit;
    *start = *position_initial();
    for (size_t i = 0; i < sizeof *start && signature->has_own_start; i++) {
        ((unsigned char *)start)[i] = (unsigned char)unit_at(lines, unit++);
    }
    return unit;
}

static bool replay(const MainLines *lines, const LineSignature *signature, const LineQuery *query,
                   Move *next)
{
    Position position;
    size_t unit = read_start(lines, signature, &position);
    for (;;) {
        *next = take_move(lines, &unit);
        if (exact_position_matches(&query->sought, &position)) {
            return true;
        }
        if (*next == NO_MOVE) {
            return false;
        }
        position_play_for(&position, position.turn, *next);
        if (!exact_position_is_reachable(&query->sought, &position)) {
            return false;
        }
    }
}

/* Callers go through the games in order, and would spend much of their time waiting for memory. So
 * a later game's signature is fetched ahead, and its first moves too while games are passing. */
bool main_lines_reach(const MainLines *lines, size_t index, const LineQuery *query, Move *next)
{
    const LineSignature *signature = &lines->signatures[index];
    bool has_later = index + SIGNATURES_AHEAD < lines->count;
    if (has_later) {
        PREFETCH(signature + SIGNATURES_AHEAD);
    }
    if (!may_reach(signature, query)) {
        return false;
    }

    for (size_t ahead = LINES_AHEAD; has_later && ahead < LINES_AHEAD + LINES_FETCHED; ahead++) {
        PREFETCH(lines->units.data + byte_of(signature[ahead].first_unit));
    }
    return replay(lines, signature, query, next);
}

void main_lines_unpack(const MainLines *lines, size_t index, Game *game)
{
    game_reset(game);
    size_t unit = read_start(lines, &lines->signatures[index], &game->start);
    Move moves[MOVES_UNPACKED_AT_ONCE];
    size_t count = 0;
    do {
        for (count = 0;
             count < COUNT_OF(moves) && (moves[count] = take_move(lines, &unit)) != NO_MOVE;) {
            count++;
        }
        game_extend_line(game, moves, count);
    } while (count == COUNT_OF(moves));
}

/* A clause that asks for pawns fails unless pawns stood on enough of its squares. */
static bool may_have_pattern(const LineSignature *signature, const Pattern *pattern)
{
    for (size_t i = 0; i < pattern->count; i++) {
        const Clause *clause = &pattern->clauses[i];
        Bitboard possible = clause->counts_empty ? ALL_SQUARES : 0;
        for (Color color = WHITE; color <= BLACK; color++) {
            possible |= clause->types[color] == 1 << PAWN ? signature->pawn_trails[color] : 0;
            possible |= clause->types[color] > 1 << PAWN ? ALL_SQUARES : 0;
        }
        if (clause->least > 0 && (possible & clause->squares) == 0) {
            return false;
        }
    }
    return true;
}

/* Plays on until a move may have changed the clause's count. False at the end of the line. Nearly
 * all of a search is spent here, so the conditions are folded into arithmetic. */
static bool play_to_change(const MainLines *lines, size_t *unit, Position *position,
                           const Clause *clause)
{
    uint64_t types = clause->counts_empty ? ~0U : clause->types[WHITE] | clause->types[BLACK];
    Bitboard squares = clause->squares;
    size_t next = *unit;
    for (Move move; (move = take_move(lines, &next)) != NO_MOVE;) {
        Square from = move_from(move);
        Square to = move_to(move);
        uint64_t crosses = (squares >> from ^ squares >> to) & types >> position->types[from];
        uint64_t takes = squares >> to & types >> position->types[to];
        place_move(position, move);
        if (((crosses | takes) & 1) != 0 || move_kind(move) != MOVE_ORDINARY) {
            *unit = next;
            return true;
        }
    }
    return false;
}

static bool play_one(const MainLines *lines, size_t *unit, Position *position)
{
    Move move = take_move(lines, unit);
    if (move != NO_MOVE) {
        place_move(position, move);
    }
    return move != NO_MOVE;
}

bool main_lines_have_pattern(const MainLines *lines, size_t index, const Pattern *pattern)
{
    if (!may_have_pattern(&lines->signatures[index], pattern)) {
        return false;
    }
    Position position;
    size_t unit = read_start(lines, &lines->signatures[index], &position);
    const Clause *failed = NULL;
    size_t lasted = 0;
    do {
        if (failed == NULL || clause_holds(failed, &position)) {
            failed = pattern_failed_clause(pattern, &position);
        }
        lasted = failed == NULL && pattern_state_holds(pattern, &position) ? lasted + 1 : 0;
    } while (lasted < pattern->duration &&
             (failed != NULL ? play_to_change(lines, &unit, &position, failed)
                             : play_one(lines, &unit, &position)));
    return lasted == pattern->duration;
}
