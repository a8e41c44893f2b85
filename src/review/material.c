/* Counting material along a line. A count is believed only while the line is forcing, where no
 * capture is about to follow, and if the rest of the line does not give it back. */
#include "review/material.h"

#include "base/clamp.h"
#include "chess/names.h"
#include "review/exchange.h"

enum {
    CHECKED_PLIES = 12, /* how far a gain must last */
    MOST_PAWNS_GIVEN_BACK = 2,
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
        Move move =
            exchange_cheapest_capture(last, move_to(course->line.moves[course->line.length - 1]));
        if (exchange_value(*last, move) <= 0) {
            break;
        }
        add_move(course, move);
        last++;
    }
    course->still_at_risk = last->turn != course->winner ? exchange_best(last) : 0;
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

/* Whether the loser's move at `ply` takes back, wins something, or meets a threat at no greater
 * cost than the threat's. After any other move, what they lose is lost by choice. */
static bool is_forced(const Course *course, size_t ply)
{
    const Position *position = &course->positions[ply];
    Move move = course->line.moves[ply];
    int value = exchange_value(*position, move);
    if (value > 0 || move_to(move) == move_to(course->line.moves[ply - 1]) ||
        position_in_check(position)) {
        return true;
    }
    if (exchange_threatened_mate(position) != NO_MOVE) {
        return value == 0 || !position_in_check(&course->positions[ply + 1]); /* no spite check */
    }
    return exchange_threatened(position) >= larger(-value, 1);
}

/* How many plies the line takes to go quiet, up to `most`. */
static size_t forcing_plies(const Course *course, size_t most)
{
    size_t ply = 1;
    while (ply < most && is_forced(course, ply)) {
        ply += 2;
    }
    return ply < most ? ply : most;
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

/* Whoever has won a piece has still won it after losing a pawn or two later on. */
static int slack_of(const Gain *gain)
{
    if (gain->value == gain->pieces[PAWN] || gain->value < material_value(KNIGHT)) {
        return gain->value / material_value(KNIGHT);
    }
    return larger(gain->value / material_value(KNIGHT), MOST_PAWNS_GIVEN_BACK);
}

/* The gain at `ply`, less any piece that is given back for it later, as is a knight that took in
 * the corner. Its value is 0 if it does not last. */
static Gain lasting_gain(const Position *base, const Course *course, size_t ply)
{
    Gain gain = gain_until(base, course, ply);
    int least = least_gain_from(course, ply);
    if (least >= gain.value - slack_of(&gain)) {
        return gain;
    }
    for (size_t later = ply; later <= course->line.length && later <= CHECKED_PLIES; later++) {
        Gain rest = gain_until(base, course, later);
        if (is_settled(course, later) && rest.value > 1 && rest.value <= least + 1) {
            rest.proof = gain.proof;
            return rest;
        }
    }
    return (Gain){0};
}

Gain material_gain(const Position *base, const Position *position, const EngineLine *line)
{
    Course course = {.line.score = line->score,
                     .positions = {*position},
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
    size_t forcing = forcing_plies(&course, horizon);
    for (size_t ply = 1; ply <= forcing; ply++) {
        bool is_quiet = ply == forcing && forcing < horizon; /* a desperado undoes no gain */
        if (gain_at(&course, ply) < wanted || (!is_quiet && is_in_exchange(&course, ply))) {
            continue;
        }
        Gain found = lasting_gain(base, &course, ply);
        if (found.value >= wanted) {
            gain = found;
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
