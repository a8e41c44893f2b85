/* Counting material along a line. A count is believed only where no capture is about to follow,
 * and only if the rest of the line does not give it back. */
#include "review/material.h"

#include "base/clamp.h"
#include "chess/movegen.h"
#include "chess/names.h"

enum {
    CHECKED_PLIES = 12, /* how far a gain must last */
    MOST_KINDS_NAMED = 3,
};

/* A line, with the position before each move and after the last. */
typedef struct {
    EngineLine line;
    Position positions[LONGEST_ENGINE_LINE + 1];
    Color winner;
    int base_lead;
    int still_at_risk; /* what the other side can win after the last move */
} Course;

int material_value(PieceType type)
{
    static const int VALUES[] = {[PAWN] = 1,  [KNIGHT] = 3, [BISHOP] = 3,  [ROOK] = 5,
                                 [QUEEN] = 9, [KING] = 100, [NO_PIECE] = 0};
    return VALUES[type];
}

/* The legal capture on the square by the least valuable piece, or NO_MOVE. */
static Move cheapest_capture(const Position *position, Square square)
{
    MoveList list;
    movegen_noisy(position, &list);
    Move cheapest = NO_MOVE;
    PieceType cheapest_type = NO_PIECE;
    for (size_t i = 0; i < list.count; i++) {
        PieceType type = position_type_at(position, move_from(list.moves[i]));
        if (move_to(list.moves[i]) == square && type < cheapest_type) {
            cheapest = list.moves[i];
            cheapest_type = type;
        }
    }
    return cheapest;
}

/* What the move wins if both sides go on taking on its square for as long as that pays. */
static int exchange_value(Position position, Move move)
{
    int taken[SQUARE_COUNT];
    size_t count = 0;
    for (; move != NO_MOVE; move = cheapest_capture(&position, move_to(move))) {
        Color mover = position.turn;
        int before = outcome_material_lead(&position, mover);
        position_play(&position, move);
        taken[count++] = outcome_material_lead(&position, mover) - before;
    }

    int value = 0;
    while (count > 0) {
        value = taken[--count] - larger(value, 0);
    }
    return value;
}

/* The most that a capture or a promotion wins for the side to move. */
static int best_exchange(const Position *position)
{
    MoveList list;
    movegen_noisy(position, &list);
    int best = 0;
    for (size_t i = 0; i < list.count; i++) {
        best = larger(best, exchange_value(*position, list.moves[i]));
    }
    return best;
}

static void add_move(Course *course, Move move)
{
    size_t ply = course->line.length++;
    course->line.moves[ply] = move;
    course->positions[ply + 1] = course->positions[ply];
    position_play(&course->positions[ply + 1], move);
}

/* A line may stop in the middle of an exchange, or with a piece of the winner's under attack. */
static void finish_exchange(Course *course)
{
    const Position *last = &course->positions[course->line.length];
    while (course->line.length > 0 && course->line.length < LONGEST_ENGINE_LINE) {
        Move move = cheapest_capture(last, move_to(course->line.moves[course->line.length - 1]));
        if (exchange_value(*last, move) <= 0) {
            break;
        }
        add_move(course, move);
        last++;
    }
    course->still_at_risk = last->turn != course->winner ? best_exchange(last) : 0;
}

static int gain_at(const Course *course, size_t ply)
{
    return outcome_material_lead(&course->positions[ply], course->winner) - course->base_lead;
}

/* Whether the next move of each side leaves the material as it is. */
static bool is_settled(const Course *course, size_t ply)
{
    for (size_t later = ply + 1; later <= ply + 2 && later <= course->line.length; later++) {
        if (gain_at(course, later) != gain_at(course, ply)) {
            return false;
        }
    }
    return true;
}

static size_t next_settled(const Course *course, size_t ply)
{
    while (!is_settled(course, ply)) {
        ply++;
    }
    return ply;
}

static int least_gain_from(const Course *course, size_t ply)
{
    size_t end = course->line.length;
    int least = gain_at(course, next_settled(course, ply));
    for (; ply <= end && ply <= CHECKED_PLIES; ply++) {
        if (is_settled(course, ply)) {
            least = smaller(least, gain_at(course, ply) - (ply == end ? course->still_at_risk : 0));
        }
    }
    return least;
}

/* Whether the winner is about to take back, or the other side's next move takes something. */
static bool is_in_exchange(const Course *course, size_t ply)
{
    const EngineLine *line = &course->line;
    size_t answer = course->positions[ply].turn == course->winner ? ply + 1 : ply;
    return (ply < line->length && move_to(line->moves[ply]) == move_to(line->moves[ply - 1])) ||
           (answer < line->length && gain_at(course, answer + 1) < gain_at(course, answer));
}

/* Whoever has won a piece has still won it after losing a pawn later on. */
static bool lasts(const Course *course, size_t ply)
{
    int gain = gain_at(course, ply);
    int slack = gain / material_value(KNIGHT);
    return !is_in_exchange(course, ply) && least_gain_from(course, ply) >= gain - slack;
}

static int count_of(const Position *position, Color color, PieceType type)
{
    return bitboard_count(position_pieces(position, color, type));
}

static Gain gain_until(const Position *base, const Course *course, size_t ply)
{
    const Position *end = &course->positions[ply];
    Color winner = course->winner;
    Color loser = opponent_of(winner);
    Gain gain = {.value = gain_at(course, ply), .proof = course->line};
    gain.proof.length = ply;
    gain.promotes = count_of(end, winner, QUEEN) > count_of(base, winner, QUEEN);
    for (PieceType type = PAWN; type < KING; type++) {
        gain.pieces[type] = count_of(end, winner, type) - count_of(base, winner, type) +
                            count_of(base, loser, type) - count_of(end, loser, type);
    }
    return gain;
}

Gain material_gain(const Position *base, const Position *position, const EngineLine *line)
{
    Course course = {.positions = {*position},
                     .winner = position->turn,
                     .base_lead = outcome_material_lead(base, position->turn)};
    for (size_t ply = 0; ply < line->length; ply++) {
        add_move(&course, line->moves[ply]);
    }
    finish_exchange(&course);

    size_t horizon = (size_t)smaller((int)course.line.length, LONGEST_TRUSTED_LINE);
    Gain gain = {.value = smaller(gain_at(&course, next_settled(&course, horizon)), 0)};

    /* The first gain is the point of the line, unless a piece's worth is added to it. A single
     * pawn gives way sooner. */
    int wanted = 1;
    for (size_t ply = 1; ply <= horizon; ply++) {
        if (gain_at(&course, ply) >= wanted && lasts(&course, ply)) {
            gain = gain_until(base, &course, ply);
            wanted = gain.value + (gain.value > 1 ? material_value(KNIGHT) : 2);
        }
    }
    return gain;
}

/* A knight for a bishop is no news. */
static void cancel_minor_pieces(int pieces[KING])
{
    while (pieces[KNIGHT] * pieces[BISHOP] < 0) {
        int step = pieces[KNIGHT] > 0 ? 1 : -1;
        pieces[KNIGHT] -= step;
        pieces[BISHOP] += step;
    }
}

/* Those that were won if `sign` is 1, or given if it is -1. */
static void list_pieces(const int pieces[KING], int sign, const char *lead, Buffer *out)
{
    static const char *const NUMBERS[] = {"two", "three", "four"};
    for (int type = QUEEN; type >= PAWN; type--) {
        int count = pieces[type] * sign;
        const char *name = piece_name((PieceType)type);
        if (count == 1) {
            buffer_printf(out, "%s%s %s", lead, type == QUEEN ? "the" : "a", name);
        } else if (count > 1) {
            buffer_printf(out, "%s%s %ss", lead, count <= 4 ? NUMBERS[count - 2] : "several", name);
        }
        lead = count > 0 ? " and " : lead;
    }
}

void material_describe(const Gain *gain, Buffer *out)
{
    Gain net = *gain;
    cancel_minor_pieces(net.pieces);
    int kinds = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        kinds += net.pieces[type] != 0;
    }
    if (kinds > MOST_KINDS_NAMED) {
        buffer_add(out, "material");
    } else {
        list_pieces(net.pieces, 1, "", out);
        list_pieces(net.pieces, -1, " for ", out);
    }
}
