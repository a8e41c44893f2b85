/* Finding the motif of a line. Each of the winner's first moves is tried for each pattern. */
#include "review/motif.h"

#include <stdlib.h>

#include "base/memory.h"
#include "review/exchange.h"

/* The winner's third move. A later one is too far off to be called the reason. */
enum { LAST_MOTIF_PLY = 4 };

/* A line that wins material, and the one of its moves that is being looked at. */
typedef struct {
    const Gain *gain;
    const Move *moves;
    size_t length;
    Position positions[LONGEST_TRUSTED_LINE + 1]; /* before each move, and after the last */
    Color winner;
    Color loser;

    size_t ply;
    const Position *after; /* that move */
    Square landing;
} Study;

static int lead_at(const Study *study, size_t ply)
{
    return outcome_material_lead(&study->positions[ply], study->winner);
}

static int value_on(const Position *position, Square square)
{
    return material_value(position_type_at(position, square));
}

static Bitboard attacks_from(const Position *position, Square square)
{
    Piece piece = position_piece_at(position, square);
    return piece.type == PAWN ? pawn_attacks(piece.color, square)
                              : piece_attacks(piece.type, square, position_occupied(position));
}

static Bitboard attackers_of(const Position *position, Square square, Color color)
{
    return position_attackers(position, square, color, position_occupied(position));
}

static Bitboard sliders_of(const Position *position, Color color)
{
    const Bitboard *by_type = position->by_type;
    return position->by_color[color] & (by_type[BISHOP] | by_type[ROOK] | by_type[QUEEN]);
}

/* Whether an attack from `attacker` is a threat: the target is worth more, or has no defender. */
static bool is_exposed(const Position *position, Square target, Square attacker)
{
    return value_on(position, target) > value_on(position, attacker) ||
           attackers_of(position, target, position_piece_at(position, target).color) == 0;
}

/* The piece of the same side that `front` shields from the piece on `slider`, or NO_SQUARE. */
static Square piece_behind(const Position *position, Square slider, Square front)
{
    Bitboard without = position_occupied(position) & ~square_bit(front);
    Bitboard behind = piece_attacks(position_type_at(position, slider), slider, without) &
                      ~attacks_from(position, slider) &
                      position->by_color[position_piece_at(position, front).color];
    return behind != 0 ? bitboard_first(behind) : NO_SQUARE;
}

/* The greater piece that `slider` pins `front` to, or NO_SQUARE. */
static Square pinned_to(const Position *position, Square slider, Square front)
{
    Square back = piece_behind(position, slider, front);
    bool is_pin = back != NO_SQUARE && value_on(position, back) > value_on(position, front) &&
                  is_exposed(position, back, slider);
    return is_pin ? back : NO_SQUARE;
}

/* Whether the winner's move at `ply` takes a good part of the gain, and is no mere trade. */
static bool takes_prize(const Study *study, size_t ply)
{
    if (ply >= study->length) {
        return false;
    }
    const Position *before = &study->positions[ply];
    return 2 * material_value(position_victim(before, study->moves[ply])) >= study->gain->value &&
           lead_at(study, study->length) > lead_at(study, ply) &&
           exchange_value(*before, study->moves[ply]) > 0;
}

/* Whether the piece on `target` stays there until one of the winner's next two moves wins it, from
 * one of `origins`. */
static bool is_won(const Study *study, Square target, Bitboard origins)
{
    for (size_t ply = study->ply + 2; ply <= study->ply + 4 && ply < study->length; ply += 2) {
        if (move_from(study->moves[ply - 1]) == target) {
            return false;
        }
        if (move_to(study->moves[ply]) == target) {
            return bitboard_has(origins, move_from(study->moves[ply])) && takes_prize(study, ply);
        }
    }
    return false;
}

/* The same, by the very next move. */
static bool is_won_at_once(const Study *study, Square target, Square origin)
{
    return is_won(study, target, square_bit(origin)) &&
           move_to(study->moves[study->ply + 2]) == target;
}

/* Whether the piece on `square` is won, there or wherever the line takes it. */
static bool is_hunted_down(const Study *study, Square square)
{
    for (size_t ply = study->ply + 2; ply < study->length; ply += 2) {
        if (move_from(study->moves[ply - 1]) == square) {
            square = move_to(study->moves[ply - 1]);
        }
        if (move_to(study->moves[ply]) == square) {
            return takes_prize(study, ply);
        }
    }
    return false;
}

/* The same, of a piece that moves in reply. */
static bool is_won_in_flight(const Study *study, Square target)
{
    return is_hunted_down(study, target) && move_from(study->moves[study->ply + 1]) == target;
}

static bool is_taken_in_reply(const Study *study)
{
    return study->ply + 1 < study->length &&
           move_to(study->moves[study->ply + 1]) == study->landing;
}

/* Whether the piece that has moved wins the prize, with this move or its next. */
static bool mover_takes_prize(const Study *study)
{
    size_t next = study->ply + 2;
    return !is_taken_in_reply(study) &&
           (takes_prize(study, study->ply) ||
            (takes_prize(study, next) && move_from(study->moves[next]) == study->landing));
}

/* `other` may be NO_SQUARE. Returns true, for a finder to pass on. */
static bool note(const Study *study, Motif motif, Square target, Square other, Tactic *tactic)
{
    tactic->motif = motif;
    tactic->line = study->gain->proof;
    tactic->line.length = study->ply + 1;
    tactic->square = target;
    tactic->target = position_type_at(study->after, target);
    tactic->other = other != NO_SQUARE ? position_type_at(study->after, other) : NO_PIECE;
    return true;
}

/* The first move takes a piece that has no defender, and that is the whole story, give or take a
 * pawn. So a recapture does not count. */
static bool find_hanging_piece(const Study *study, Tactic *tactic)
{
    PieceType victim = position_type_at(&study->positions[0], study->landing);
    int later = lead_at(study, study->length) - lead_at(study, 1);
    int paid = material_value(victim) + later - study->gain->value;
    int slack = victim == PAWN ? 0 : 1;
    if (study->ply > 0 || victim == NO_PIECE || abs(later) > slack || paid > slack ||
        attackers_of(study->after, study->landing, study->loser) != 0) {
        return false;
    }
    note(study, MOTIF_HANGING_PIECE, study->landing, NO_SQUARE, tactic);
    tactic->target = victim;
    return true;
}

/* Of a set that is not empty. */
static Square most_valuable(const Position *position, Bitboard pieces)
{
    PieceType type = KING;
    while ((pieces & position->by_type[type]) == 0) {
        type--;
    }
    return bitboard_first(pieces & position->by_type[type]);
}

/* The loser's pieces, pawns aside, that the piece on `attacker` threatens. */
static Bitboard threatened_from(const Study *study, Square attacker)
{
    const Position *after = study->after;
    Bitboard attacked =
        attacks_from(after, attacker) & after->by_color[study->loser] & ~after->by_type[PAWN];
    Bitboard threatened = 0;
    while (attacked != 0) {
        Square target = bitboard_take(&attacked);
        threatened |= is_exposed(after, target, attacker) ? square_bit(target) : 0;
    }
    return threatened;
}

static bool find_fork(const Study *study, Tactic *tactic)
{
    Bitboard targets = threatened_from(study, study->landing);
    if (!bitboard_has_several(targets) || is_taken_in_reply(study)) {
        return false;
    }
    for (Bitboard rest = targets; rest != 0;) {
        Square won = bitboard_take(&rest);
        if (is_won(study, won, square_bit(study->landing)) || is_won_in_flight(study, won)) {
            Square saved = most_valuable(study->after, targets & ~square_bit(won));
            return value_on(study->after, saved) >= value_on(study->after, won)
                       ? note(study, MOTIF_FORK, saved, won, tactic)
                       : note(study, MOTIF_FORK, won, saved, tactic);
        }
    }
    return false;
}

static bool find_skewer(const Study *study, Tactic *tactic)
{
    const Position *after = study->after;
    if (!bitboard_has(sliders_of(after, study->winner), study->landing) ||
        is_taken_in_reply(study)) {
        return false;
    }
    for (Bitboard fronts = threatened_from(study, study->landing); fronts != 0;) {
        Square front = bitboard_take(&fronts);
        Square back = piece_behind(after, study->landing, front);
        if (back != NO_SQUARE && position_type_at(after, back) != PAWN &&
            value_on(after, front) > value_on(after, back) &&
            is_won_at_once(study, back, study->landing)) {
            return note(study, MOTIF_SKEWER, front, back, tactic);
        }
    }
    return false;
}

static bool find_discovered_attack(const Study *study, Tactic *tactic)
{
    const Position *after = study->after;
    Move move = study->moves[study->ply];
    Bitboard sliders = sliders_of(after, study->winner) & ~square_bit(study->landing);
    while (sliders != 0 && move_kind(move) != MOVE_CASTLE) {
        Square slider = bitboard_take(&sliders);
        Bitboard uncovered = attacks_from(after, slider) & after->by_color[study->loser] &
                             ~after->by_type[PAWN] &
                             ~attacks_from(&study->positions[study->ply], slider);
        if (uncovered == 0) {
            continue;
        }
        Square target = most_valuable(after, uncovered);
        if (position_type_at(after, target) == KING && mover_takes_prize(study)) {
            return note(study, MOTIF_DISCOVERED_CHECK, target, NO_SQUARE, tactic);
        }
        if (is_won_at_once(study, target, slider)) {
            return note(study, MOTIF_DISCOVERED_ATTACK, target, NO_SQUARE, tactic);
        }
    }
    return false;
}

/* The move attacks the pinned piece, and then that is won, or else what it shields. With a
 * check, it is won for lack of time and not by the pin. */
static bool pin_wins_piece(const Study *study, Square slider, Square front, Square back)
{
    const Position *after = study->after;
    if (position_type_at(after, front) == PAWN || position_in_check(after) ||
        !bitboard_has(attacks_from(after, study->landing), front)) {
        return false;
    }
    bool is_greater = slider == study->landing && value_on(after, front) > value_on(after, slider);
    return (is_greater && is_hunted_down(study, front)) || is_won_at_once(study, back, slider) ||
           (!is_taken_in_reply(study) && is_won(study, front, ALL_SQUARES));
}

/* The piece that has moved could be taken, but for the pin. */
static bool pin_stops_capture(const Study *study, Square slider, Square front)
{
    return bitboard_has(attacks_from(study->after, front), study->landing) &&
           !bitboard_has(line_through(slider, front), study->landing) && mover_takes_prize(study);
}

static bool find_pin(const Study *study, Tactic *tactic)
{
    const Position *after = study->after;
    for (Bitboard sliders = sliders_of(after, study->winner); sliders != 0;) {
        Square slider = bitboard_take(&sliders);
        Bitboard fronts = attacks_from(after, slider) & after->by_color[study->loser];
        while (fronts != 0) {
            Square front = bitboard_take(&fronts);
            Square back = pinned_to(after, slider, front);
            if (back != NO_SQUARE && (pin_wins_piece(study, slider, front, back) ||
                                      pin_stops_capture(study, slider, front))) {
                Motif motif = slider == study->landing ? MOTIF_PIN : MOTIF_OLD_PIN;
                return note(study, motif, front, back, tactic);
            }
        }
    }
    return false;
}

/* A piece that is pinned to its king is short of squares for another reason. */
static bool is_pinned_to_king(const Study *study, Square square)
{
    const Position *after = study->after;
    Bitboard sliders =
        attackers_of(after, square, study->winner) & sliders_of(after, study->winner);
    while (sliders != 0) {
        if (piece_behind(after, bitboard_take(&sliders), square) ==
            position_king(after, study->loser)) {
            return true;
        }
    }
    return false;
}

static bool find_trapped_piece(const Study *study, Tactic *tactic)
{
    for (Bitboard targets = threatened_from(study, study->landing); targets != 0;) {
        Square target = bitboard_take(&targets);
        if (!is_taken_in_reply(study) && is_hunted_down(study, target) &&
            exchange_is_trapped(study->after, target) && !is_pinned_to_king(study, target)) {
            return note(study, MOTIF_TRAPPED_PIECE, target, NO_SQUARE, tactic);
        }
    }
    return false;
}

/* Whether the side that has just moved threatens mate in one. If so, the tactic gets that move. */
static bool note_mate_threat(Position after, Tactic *tactic)
{
    Move mate = exchange_threatened_mate(&after);
    if (mate != NO_MOVE) {
        position_play(&after, NULL_MOVE);
        tactic->threat = san_format(&after, mate, LANGUAGE_ENGLISH);
    }
    return mate != NO_MOVE;
}

static bool find_mate_threat(const Study *study, Tactic *tactic)
{
    bool gains_later = lead_at(study, study->length) > lead_at(study, study->ply + 1);
    return gains_later && !is_taken_in_reply(study) && note_mate_threat(*study->after, tactic) &&
           note(study, MOTIF_MATE_THREAT, study->landing, NO_SQUARE, tactic);
}

static bool find_pattern(Study *study, Tactic *tactic)
{
    static bool (*const FINDERS[])(const Study *, Tactic *) = {
        find_hanging_piece, find_discovered_attack, find_fork,       find_skewer,
        find_pin,           find_trapped_piece,     find_mate_threat};
    for (size_t ply = 0; ply <= LAST_MOTIF_PLY && ply < study->length; ply += 2) {
        study->ply = ply;
        study->after = &study->positions[ply + 1];
        study->landing = move_landing(study->moves[ply]);
        for (size_t i = 0; i < COUNT_OF(FINDERS); i++) {
            if (FINDERS[i](study, tactic)) {
                return true;
            }
        }
    }
    return false;
}

/* The plies up to the winner's last capture or promotion, unless that only completes a trade. */
static size_t plies_to_last_gain(const Study *study)
{
    size_t plies = 1;
    for (size_t ply = 2; ply < study->length; ply += 2) {
        bool takes_back = move_to(study->moves[ply]) == move_to(study->moves[ply - 1]);
        if (lead_at(study, ply + 1) > lead_at(study, takes_back ? ply - 1 : ply)) {
            plies = ply + 1;
        }
    }
    return plies;
}

/* A pawn may well be given by choice, unless it is attacked where it stands or every move is
 * forcing. */
static bool is_convincing(const Study *study, size_t plies)
{
    const Gain *gain = study->gain;
    bool is_small = gain->value == 1 || gain->value == gain->pieces[PAWN];
    if (!is_small || (plies == 3 && move_to(study->moves[1]) != move_to(study->moves[2]))) {
        return true;
    }
    for (size_t ply = 0; ply < plies; ply += 2) {
        if (lead_at(study, ply + 1) == lead_at(study, ply) &&
            !position_in_check(&study->positions[ply + 1])) {
            return false;
        }
    }
    return true;
}

static void explain_gain(Tactic *tactic)
{
    const EngineLine *proof = &tactic->gain.proof;
    Study study = {.gain = &tactic->gain,
                   .moves = proof->moves,
                   .length = proof->length,
                   .positions = {tactic->position},
                   .winner = tactic->position.turn,
                   .loser = opponent_of(tactic->position.turn)};
    for (size_t ply = 0; ply < proof->length; ply++) {
        study.positions[ply + 1] = study.positions[ply];
        position_play(&study.positions[ply + 1], proof->moves[ply]);
    }

    if (!tactic->gain.promotes && find_pattern(&study, tactic)) {
        return;
    }
    size_t plies = plies_to_last_gain(&study);
    if (is_convincing(&study, plies)) {
        tactic->motif = tactic->gain.promotes ? MOTIF_PROMOTION : MOTIF_MATERIAL;
        tactic->line = *proof;
        tactic->line.length = plies;
    }
}

/* The forking piece must be safe from capture. */
static bool find_bare_fork(const Study *study, Tactic *tactic)
{
    const Position *after = study->after;
    Bitboard targets = threatened_from(study, study->landing);
    Move capture = exchange_cheapest_capture(after, study->landing);
    if (!bitboard_has_several(targets) ||
        (capture != NO_MOVE && exchange_value(*after, capture) >= 0)) {
        return false;
    }
    Square greater = most_valuable(after, targets);
    tactic->target = position_type_at(after, greater);
    tactic->other = position_type_at(after, most_valuable(after, targets & ~square_bit(greater)));
    return true;
}

Tactic motif_of_first_move(const Position *position, const EngineLine *line)
{
    Tactic tactic = {.position = *position, .line = *line};
    if (line->length == 0 || exchange_value(*position, line->moves[0]) < 0) {
        return tactic;
    }
    Position after = *position;
    position_play(&after, line->moves[0]);
    Study study = {.loser = after.turn, .after = &after, .landing = move_landing(line->moves[0])};
    if (find_bare_fork(&study, &tactic)) {
        tactic.motif = MOTIF_BARE_FORK;
    } else if (!position_in_check(position) && note_mate_threat(after, &tactic)) {
        tactic.motif = MOTIF_BARE_MATE_THREAT;
    }
    tactic.line.length = tactic.motif != MOTIF_NONE ? 1 : line->length;
    return tactic;
}

Tactic motif_find(const Position *base, const Position *position, const EngineLine *line)
{
    Tactic tactic = {.position = *position, .line = *line};
    int score = evaluation_for(line->score, position->turn);
    if (line->length > 0 && line->score.is_mate && score > 0) {
        Position after = *position;
        position_play(&after, line->moves[0]);
        tactic.motif = outcome_is_checkmate(&after) ? MOTIF_MATE_IN_ONE : MOTIF_MATE;
        tactic.mate_in = score;
        tactic.line.length = 1;
        return tactic;
    }

    tactic.gain = material_gain(base, position, line);
    if (tactic.gain.value > 0) {
        explain_gain(&tactic);
    }
    return tactic;
}
