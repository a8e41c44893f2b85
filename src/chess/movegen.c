/* Legal move generation. Checks and pins narrow each piece's targets beforehand, so that no move
 * has to be played to be tested.
 *
 * The helpers are forced inline so that each entry point gets its own copy, with the choice
 * between listing and counting compiled away. */
#include "chess/movegen.h"

#include "chess/castling.h"

enum { PROMOTION_CHOICES = 4 };

typedef struct {
    const Position *position;
    Color us;
    Square king;
    Bitboard occupied;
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
        add_move(generator, move_new(from, bitboard_take(&targets), MOVE_PLAIN));
    }
}

/* Each target is reached by the pawn that stands `distance` before it. */
static ALWAYS_INLINE void add_pawn_targets(Generator *generator, Bitboard targets, int distance)
{
    Bitboard promotions = targets & rank_bits(relative_rank(generator->us, RANK_8));
    if (!generator->listing) {
        generator->count += (size_t)bitboard_count(targets);
        if (promotions != 0) {
            generator->count += (PROMOTION_CHOICES - 1) * (size_t)bitboard_count(promotions);
        }
        return;
    }

    for (targets &= ~promotions; targets != 0;) {
        Square to = bitboard_take(&targets);
        add_move(generator, move_new(to - distance, to, MOVE_PLAIN));
    }
    while (promotions != 0) {
        Square to = bitboard_take(&promotions);
        for (MoveKind kind = MOVE_PROMOTE_QUEEN; kind >= MOVE_PROMOTE_KNIGHT; kind--) {
            add_move(generator, move_new(to - distance, to, kind));
        }
    }
}

static ALWAYS_INLINE void add_moves_of_pawns(Generator *generator, Bitboard pawns, Bitboard targets)
{
    Color us = generator->us;
    int step = pawn_step(us);
    Bitboard victims = generator->position->by_color[opponent_of(us)] & targets;
    Bitboard ahead = bitboard_forward(pawns, us);
    Bitboard one_step = ahead & ~generator->occupied;
    Bitboard two_steps = bitboard_forward(one_step & rank_bits(relative_rank(us, RANK_3)), us) &
                         ~generator->occupied;

    Bitboard pushes = targets & (generator->wanted | rank_bits(relative_rank(us, RANK_8)));
    add_pawn_targets(generator, one_step & pushes, step);
    add_pawn_targets(generator, two_steps & pushes, 2 * step);
    add_pawn_targets(generator, bitboard_west(ahead) & victims, step - 1);
    add_pawn_targets(generator, bitboard_east(ahead) & victims, step + 1);
}

static ALWAYS_INLINE void add_pawn_moves(Generator *generator)
{
    const Position *position = generator->position;
    Bitboard pawns = position_pieces(position, generator->us, PAWN);

    add_moves_of_pawns(generator, pawns & ~generator->pinned, generator->targets);
    for (Bitboard pinned = pawns & generator->pinned; pinned != 0;) {
        Square from = bitboard_take(&pinned);
        add_moves_of_pawns(generator, square_bit(from),
                           generator->targets & line_through(generator->king, from));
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

static ALWAYS_INLINE void add_king_moves(Generator *generator)
{
    const Position *position = generator->position;
    Bitboard ours = position->by_color[generator->us];
    Bitboard without_king = generator->occupied & ~square_bit(generator->king);

    Bitboard safe = 0;
    for (Bitboard steps = open_attacks(KING, generator->king) & generator->wanted; steps != 0;) {
        Square to = bitboard_take(&steps);
        if (position_attackers(position, to, opponent_of(generator->us), without_king) == 0) {
            safe |= square_bit(to);
        }
    }
    add_moves_from(generator, generator->king, safe);

    bool wants_quiet = generator->wanted == ~ours;
    for (Bitboard rooks = wants_quiet ? position->castling_rooks & ours : 0; rooks != 0;) {
        Square rook = bitboard_take(&rooks);
        Wing wing = rook > generator->king ? KINGSIDE : QUEENSIDE;
        Move move = NO_MOVE;
        if ((squares_between(generator->king, rook) & generator->occupied) == 0 &&
            castling_judge(position, wing, &move) == CASTLING_ALLOWED) {
            add_move(generator, move);
        }
    }
}

/* Sets `pinned` and `targets`. In double check there are no targets: only the king can move. */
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

    if (checkers == 0) {
        generator->targets = ~generator->position->by_color[generator->us];
    } else if (!bitboard_has_several(checkers)) {
        generator->targets = checkers | squares_between(king, bitboard_first(checkers));
    }
}

typedef enum { COUNT_ALL, LIST_ALL, LIST_NOISY } Task;

static ALWAYS_INLINE size_t generate(const Position *position, Task task, Move *moves)
{
    Color us = position->turn;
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
    Bitboard queens = position_pieces(position, us, QUEEN);

    find_checks_and_pins(&generator);
    add_pawn_moves(&generator);
    generator.targets &= generator.wanted;
    add_piece_moves(&generator, position_pieces(position, us, KNIGHT), KNIGHT);
    add_piece_moves(&generator, position_pieces(position, us, BISHOP) | queens, BISHOP);
    add_piece_moves(&generator, position_pieces(position, us, ROOK) | queens, ROOK);
    add_king_moves(&generator);
    return generator.count;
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

size_t movegen_count(const Position *position)
{
    return generate(position, COUNT_ALL, NULL);
}

uint64_t movegen_perft(const Position *position, int depth)
{
    if (depth <= 1) {
        return depth == 1 ? movegen_count(position) : 1;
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
