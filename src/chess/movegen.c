/* Legal move generation. Checks and pins narrow each piece's targets beforehand, so that no move
 * has to be played to be tested.
 *
 * The helpers are forced inline so that each entry point gets its own copy for each colour, with
 * the colour and the choice between listing and counting compiled away. */
#include "chess/movegen.h"

#include "base/cpu.h"
#include "chess/castling.h"
#include "chess/position_play.h"

enum { PROMOTION_CHOICES = 4 };

typedef struct {
    const Position *position;
    Color us;
    Square king;
    Bitboard occupied;
    Bitboard checkers;
    Bitboard pinned;
    Bitboard targets; /* where a piece other than the king may go */
    Bitboard wanted;  /* where any piece but a pawn may go */
    bool listing;     /* false when only the count is wanted */
    Move *moves;
    size_t count;
} Generator;

static ALWAYS_INLINE void add_move(Generator *generator, Move move)
{
    if (generator->listing) {
        generator->moves[generator->count] = move;
    }
    generator->count++;
}

static ALWAYS_INLINE void add_moves_from(Generator *generator, Square from, Bitboard targets)
{
    if (!generator->listing) {
        generator->count += (size_t)bitboard_count(targets);
        return;
    }
    while (targets != 0) {
        add_move(generator, move_new(from, bitboard_take(&targets), MOVE_ORDINARY));
    }
}

/* Each target is reached by the pawn that stands `distance` before it. */
static ALWAYS_INLINE void add_pawn_targets(Generator *generator, Bitboard targets, int distance,
                                           bool promoting)
{
    if (!generator->listing) {
        generator->count += (size_t)bitboard_count(targets) * (promoting ? PROMOTION_CHOICES : 1);
        return;
    }
    while (targets != 0) {
        Square to = bitboard_take(&targets);
        if (!promoting) {
            add_move(generator, move_new(to - distance, to, MOVE_ORDINARY));
            continue;
        }
        for (MoveKind kind = MOVE_PROMOTE_QUEEN; kind >= MOVE_PROMOTE_KNIGHT; kind--) {
            add_move(generator, move_new(to - distance, to, kind));
        }
    }
}

/* Either all of `pawns` are promoting, or none is. */
static ALWAYS_INLINE void add_moves_of_pawns(Generator *generator, Bitboard pawns, Bitboard targets,
                                             bool promoting)
{
    Color us = generator->us;
    int step = pawn_step(us);
    Bitboard victims = generator->position->by_color[opponent_of(us)] & targets;
    Bitboard ahead = bitboard_forward(pawns, us);
    Bitboard one_step = ahead & ~generator->occupied;
    Bitboard two_steps = bitboard_forward(one_step & rank_bits(relative_rank(us, RANK_3)), us) &
                         ~generator->occupied;

    Bitboard pushes = promoting ? targets : targets & generator->wanted;
    add_pawn_targets(generator, one_step & pushes, step, promoting);
    add_pawn_targets(generator, two_steps & pushes, 2 * step, false);
    add_pawn_targets(generator, bitboard_west(ahead) & victims, step - 1, promoting);
    add_pawn_targets(generator, bitboard_east(ahead) & victims, step + 1, promoting);
}

static ALWAYS_INLINE void add_pawn_moves(Generator *generator)
{
    const Position *position = generator->position;
    Bitboard pawns = position_pieces(position, generator->us, PAWN);
    Bitboard promoting = pawns & rank_bits(relative_rank(generator->us, RANK_7));
    Bitboard unusual = pawns & (generator->pinned | promoting);

    add_moves_of_pawns(generator, pawns & ~unusual, generator->targets, false);
    while (unusual != 0) {
        Square from = bitboard_take(&unusual);
        Bitboard allowed = bitboard_has(generator->pinned, from)
                               ? line_through(generator->king, from)
                               : ALL_SQUARES;
        add_moves_of_pawns(generator, square_bit(from), generator->targets & allowed,
                           bitboard_has(promoting, from));
    }

    if (position->en_passant == NO_SQUARE) {
        return;
    }
    /* En passant empties two squares at once, which the pins do not foresee. */
    Bitboard takers = pawns & pawn_attacks(opponent_of(generator->us), position->en_passant);
    while (takers != 0) {
        Move capture = move_new(bitboard_take(&takers), position->en_passant, MOVE_EN_PASSANT);
        if (position_checkers_after(position, capture) == 0) {
            add_move(generator, capture);
        }
    }
}

/* The moves of `pieces`, each moving as a `type`. */
static ALWAYS_INLINE void add_piece_moves(Generator *generator, Bitboard pieces, PieceType type)
{
    for (Bitboard unpinned = pieces & ~generator->pinned; unpinned != 0;) {
        Square from = bitboard_take(&unpinned);
        add_moves_from(generator, from,
                       piece_attacks(type, from, generator->occupied) & generator->targets);
    }
    for (Bitboard pinned = pieces & generator->pinned; pinned != 0;) {
        Square from = bitboard_take(&pinned);
        Bitboard targets = generator->targets & line_through(generator->king, from);
        add_moves_from(generator, from, piece_attacks(type, from, generator->occupied) & targets);
    }
}

/* The squares that the enemy attacks, seeing through our king. */
static ALWAYS_INLINE Bitboard guarded_squares(const Generator *generator)
{
    const Position *position = generator->position;
    Color them = opponent_of(generator->us);
    Bitboard occupied = generator->occupied ^ square_bit(generator->king);
    Bitboard queens = position_pieces(position, them, QUEEN);
    Bitboard guarded = pawns_attacks(them, position_pieces(position, them, PAWN)) |
                       open_attacks(KING, position_king(position, them));

    for (Bitboard rest = position_pieces(position, them, KNIGHT); rest != 0;) {
        guarded |= open_attacks(KNIGHT, bitboard_take(&rest));
    }
    for (Bitboard rest = position_pieces(position, them, BISHOP) | queens; rest != 0;) {
        guarded |= bishop_attacks(bitboard_take(&rest), occupied);
    }
    for (Bitboard rest = position_pieces(position, them, ROOK) | queens; rest != 0;) {
        guarded |= rook_attacks(bitboard_take(&rest), occupied);
    }
    return guarded;
}

/* The verdict of castling_judge(), without the cost of finding a reason. A pinned rook, which
 * only Chess960 can have here, is shielding the king's new square. */
static ALWAYS_INLINE void add_castling(Generator *generator, Square rook, Bitboard guarded)
{
    Square king = generator->king;
    Move move = move_new(king, rook, MOVE_CASTLE);
    Bitboard kings_path = castling_path(king, move_landing(move));
    Bitboard paths = kings_path | castling_path(rook, castling_rook_landing(move));
    Bitboard others = generator->occupied ^ square_bit(king) ^ square_bit(rook);
    if (((paths & others) | (kings_path & guarded) | (generator->pinned & square_bit(rook))) == 0) {
        add_move(generator, move);
    }
}

static ALWAYS_INLINE void add_king_moves(Generator *generator)
{
    const Position *position = generator->position;
    Bitboard ours = position->by_color[generator->us];
    Bitboard steps = open_attacks(KING, generator->king) & generator->wanted;
    bool may_castle = generator->wanted == ~ours && generator->checkers == 0;
    Bitboard rooks = may_castle ? position->castling_rooks & ours : 0;
    rooks &= attacks_across_files(generator->king, rank_bits(relative_rank(generator->us, RANK_1)),
                                  generator->occupied);

    /* For one square, looking back from it is quicker than asking every enemy piece. */
    if (rooks == 0 && !bitboard_has_several(steps)) {
        if (steps != 0 &&
            !position_is_attacked(position, bitboard_first(steps), opponent_of(generator->us),
                                  generator->occupied ^ square_bit(generator->king))) {
            add_moves_from(generator, generator->king, steps);
        }
        return;
    }

    Bitboard guarded = guarded_squares(generator);
    add_moves_from(generator, generator->king, steps & ~guarded);
    while (rooks != 0) {
        add_castling(generator, bitboard_take(&rooks), guarded);
    }
}

/* Sets `checkers`, `pinned` and `targets`. In double check there are no targets: only the king can
 * move. */
static ALWAYS_INLINE void find_checks_and_pins(Generator *generator)
{
    const Bitboard *by_type = generator->position->by_type;
    Bitboard theirs = generator->position->by_color[opponent_of(generator->us)];
    Square king = generator->king;

    Bitboard checkers = theirs & ((pawn_attacks(generator->us, king) & by_type[PAWN]) |
                                  (open_attacks(KNIGHT, king) & by_type[KNIGHT]));
    Bitboard aimed = theirs & ((open_attacks(BISHOP, king) & (by_type[BISHOP] | by_type[QUEEN])) |
                               (open_attacks(ROOK, king) & (by_type[ROOK] | by_type[QUEEN])));
    while (aimed != 0) {
        Square slider = bitboard_take(&aimed);
        Bitboard blockers = squares_between(king, slider) & generator->occupied;
        checkers |= blockers == 0 ? square_bit(slider) : 0;
        generator->pinned |= bitboard_has_several(blockers) ? 0 : blockers;
    }

    generator->checkers = checkers;
    if (checkers == 0) {
        generator->targets = ~generator->position->by_color[generator->us];
    } else if (!bitboard_has_several(checkers)) {
        generator->targets = checkers | squares_between(king, bitboard_first(checkers));
    }
}

static ALWAYS_INLINE void add_all_moves(Generator *generator)
{
    const Position *position = generator->position;
    Color us = generator->us;
    Bitboard queens = position_pieces(position, us, QUEEN);

    add_king_moves(generator);
    add_pawn_moves(generator);
    generator->targets &= generator->wanted;
    add_piece_moves(generator, position_pieces(position, us, KNIGHT), KNIGHT);
    add_piece_moves(generator, position_pieces(position, us, BISHOP) | queens, BISHOP);
    add_piece_moves(generator, position_pieces(position, us, ROOK) | queens, ROOK);
}

typedef enum { COUNT_ALL, LIST_ALL, LIST_NOISY } Task;

static ALWAYS_INLINE size_t generate_for(Color us, const Position *position, Task task, Move *moves)
{
    Generator generator = {
        .position = position,
        .us = us,
        .king = position_king(position, us),
        .occupied = position_occupied(position),
        .wanted =
            task == LIST_NOISY ? position->by_color[opponent_of(us)] : ~position->by_color[us],
        .listing = task != COUNT_ALL,
    };
    generator.moves = moves;
    find_checks_and_pins(&generator);
    if (task == COUNT_ALL && generator.pinned == 0 && generator.checkers == 0) {
        /* The usual case, and perft's hot path: this copy has no code for pins or checks. */
        add_all_moves(&generator);
        return generator.count;
    }
    add_all_moves(&generator);
    return generator.count;
}

static ALWAYS_INLINE size_t generate(const Position *position, Task task, Move *moves)
{
    return position->turn == WHITE ? generate_for(WHITE, position, task, moves)
                                   : generate_for(BLACK, position, task, moves);
}

void movegen_legal(const Position *position, MoveList *list)
{
    list->count = generate(position, LIST_ALL, list->moves);
}

void movegen_noisy(const Position *position, MoveList *list)
{
    list->count = generate(position, LIST_NOISY, list->moves);
}

bool move_list_has(const MoveList *list, Move move)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return true;
        }
    }
    return false;
}

WITH_BIT_INSTRUCTIONS static size_t count_quickly(const Position *position)
{
    return generate(position, COUNT_ALL, NULL);
}

size_t movegen_count(const Position *position)
{
    return cpu_has_bit_instructions ? count_quickly(position) : generate(position, COUNT_ALL, NULL);
}

/* Perft spends its time in its last two plies, so they are compiled as one loop. */
static ALWAYS_INLINE uint64_t count_replies_for(Color us, const Position *position)
{
    Move moves[MOST_MOVES];
    size_t count = generate_for(us, position, LIST_ALL, moves);
    uint64_t replies = 0;
    for (size_t i = 0; i < count; i++) {
        Position next = *position;
        position_play_for(&next, us, moves[i]);
        replies += generate_for(opponent_of(us), &next, COUNT_ALL, NULL);
    }
    return replies;
}

WITH_BIT_INSTRUCTIONS static uint64_t count_replies_quickly(const Position *position)
{
    return position->turn == WHITE ? count_replies_for(WHITE, position)
                                   : count_replies_for(BLACK, position);
}

uint64_t movegen_perft(const Position *position, int depth)
{
    if (depth <= 1) {
        return depth == 1 ? movegen_count(position) : 1;
    }
    if (depth == 2 && cpu_has_bit_instructions) {
        return count_replies_quickly(position);
    }

    MoveList list;
    movegen_legal(position, &list);
    uint64_t nodes = 0;
    for (size_t i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        nodes += movegen_perft(&next, depth - 1);
    }
    return nodes;
}
