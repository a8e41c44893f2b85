/* Any mate is as good as the solution's, and so is each of EPD's best moves. */
#include "export/html_answers.h"

#include "chess/movegen.h"
#include "chess/names.h"
#include "chess/outcome.h"
#include "draw/svg.h"

static void add_squares(Square from, Square to, Buffer *out)
{
    buffer_printf(out, "%d-%d", svg_square_number(from), svg_square_number(to));
}

/* A king castles to its square or onto its rook. */
static void add_answer(Move move, Buffer *out)
{
    add_squares(move_from(move), move_to(move), out);
    if (move_promotion(move) != NO_PIECE) {
        buffer_printf(out, "-%c", piece_fen_letter((Piece){move_promotion(move), BLACK}));
    }
    if (move_landing(move) != move_to(move)) {
        buffer_add_char(out, ' ');
        add_squares(move_from(move), move_landing(move), out);
    }
}

static bool mates(Position position, Move move)
{
    position_play(&position, move);
    return outcome_is_checkmate(&position);
}

static void add_others(const Exercise *exercise, const Node *node, const Position *before,
                       Buffer *out)
{
    bool takes_alternatives = exercise->has_equal_first_moves && node->parent == ROOT_NODE;
    MoveList legal;
    movegen_legal(before, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        bool is_alternative =
            takes_alternatives && game_find_move(&exercise->game, ROOT_NODE, move) != NO_NODE;
        if (move != node->move && (is_alternative || mates(*before, move))) {
            add_answer(move, out);
            buffer_add_char(out, ' ');
        }
    }
}

void html_answers_add(const Exercise *exercise, NodeId node, const Position *before, Buffer *out)
{
    const Node *solution = game_node(&exercise->game, node);
    if (before->turn != exercise->solver || solution->move == NULL_MOVE) {
        return;
    }
    buffer_add(out, " data-answer=\"");
    add_answer(solution->move, out);
    buffer_add(out, "\" data-others=\"");
    add_others(exercise, solution, before, out);
    buffer_add_char(out, '"');
}
