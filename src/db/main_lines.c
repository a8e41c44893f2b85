/* Packed main lines. A unit holds a move's two squares: its kind shows in the position. A
 * promotion's piece follows in a unit of its own, and a unit of zero ends the line. */
#include "db/main_lines.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/position_play.h"
#include "chess/san.h"
#include "chess/setup.h"

enum { UNIT_MASK = 0xFFF, END_UNIT = 0, PASS_UNIT = UNIT_MASK, DEPARTURE_BITS = 4 };
enum { SIGNATURES_AHEAD = 64, LINES_AHEAD = 8, LINES_FETCHED = 3 };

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

static void add_unit(MainLines *lines, unsigned value)
{
    Buffer *units = &lines->units;
    if (lines->unit_count++ % 2 == 0) {
        buffer_add_char(units, (char)(value & 0xFF));
        buffer_add_char(units, (char)(value >> 8));
    } else {
        units->data[units->length - 1] =
            (char)(units->data[units->length - 1] | (char)((value & 0xF) << 4));
        buffer_add_char(units, (char)(value >> 4));
    }
}

/* White's pawns are 0 to 7 by file, and Black's 8 to 15. */
static unsigned pawn_number(Square home)
{
    return (unsigned)(file_of(home) + (rank_of(home) == RANK_7 ? BOARD_SIZE : 0));
}

static void add_start(MainLines *lines, const Position *start)
{
    const unsigned char *bytes = (const unsigned char *)start;
    for (size_t i = 0; i < sizeof *start; i++) {
        add_unit(lines, bytes[i]);
    }
}

static void note_position(LineSignature *signature, const Position *position, Bitboard *at_home)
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

static void add_line(MainLines *lines, const Game *game, LineSignature *signature)
{
    Position position = game->start;
    Bitboard at_home = home_pawns(position_initial());
    signature->is_readable = true;
    signature->has_own_start = !position_repeats(&position, position_initial());
    if (signature->has_own_start) {
        add_start(lines, &position);
    }

    note_position(signature, &position, &at_home);
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        Move move = game_node(game, node)->move;
        signature->has_variations |= game_node(game, node)->sibling != NO_NODE;
        add_unit(lines, move == NULL_MOVE ? PASS_UNIT : move & UNIT_MASK);
        if (move_promotion(move) != NO_PIECE) {
            add_unit(lines, move_promotion(move));
        }
        position_play(&position, move);
        note_position(signature, &position, &at_home);
    }
    add_unit(lines, END_UNIT);
    note_end(signature, &position);
}

void main_lines_add(MainLines *lines, const Game *game)
{
    LineSignature signature = {.first_unit = lines->unit_count & 0xFFFFFFFFFFU};
    if (game != NULL) {
        add_line(lines, game, &signature);
    }
    lines->signatures =
        memory_grow(lines->signatures, &lines->capacity, lines->count + 1, sizeof signature);
    lines->signatures[lines->count++] = signature;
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

static Move take_move(const MainLines *lines, size_t *unit, const Position *position)
{
    Move squares = (Move)unit_at(lines, (*unit)++);
    if (squares == END_UNIT || squares == PASS_UNIT) {
        return squares == END_UNIT ? NO_MOVE : NULL_MOVE;
    }

    Square from = move_from(squares);
    Square to = move_to(squares);
    if (bitboard_has(position->by_color[position->turn], to)) {
        return move_new(from, to, MOVE_CASTLE);
    }
    Move move = san_move_between(position, from, to, NO_PIECE);
    return move_promotion(move) == NO_PIECE
               ? move
               : move_new(from, to, (MoveKind)unit_at(lines, (*unit)++));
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
        *next = take_move(lines, &unit, &position);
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
    Position position = game->start;
    for (Move move; (move = take_move(lines, &unit, &position)) != NO_MOVE;) {
        game_extend_line(game, &move, 1);
        position_play(&position, move);
    }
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

/* Whether the move may change how many men of some kind are on those squares. */
static bool may_change_count(const Position *position, Move move, Bitboard squares)
{
    Square to = move_to(move);
    return move_kind(move) != MOVE_ORDINARY ||
           bitboard_has(squares, move_from(move)) != bitboard_has(squares, to) ||
           bitboard_has(squares & position_occupied(position), to);
}

/* Once a clause has failed, no position is tested until a move may have mended it. */
bool main_lines_have_pattern(const MainLines *lines, size_t index, const Pattern *pattern)
{
    if (!may_have_pattern(&lines->signatures[index], pattern)) {
        return false;
    }
    Position position;
    size_t unit = read_start(lines, &lines->signatures[index], &position);
    for (size_t lasted = 0;;) {
        size_t failed = pattern_failed_clause(pattern, &position);
        bool has_men = failed == pattern->count;
        lasted = has_men && pattern_state_holds(pattern, &position) ? lasted + 1 : 0;
        if (lasted == pattern->duration) {
            return true;
        }
        for (bool may_match = false; !may_match;) {
            Move move = take_move(lines, &unit, &position);
            if (move == NO_MOVE) {
                return false;
            }
            may_match =
                has_men || may_change_count(&position, move, pattern->clauses[failed].squares);
            position_play_for(&position, position.turn, move);
        }
    }
}
