/* Making the scratch game, with its arrows. */
#include "app/train/board.h"

#include <stdlib.h>

#include "app/train/state.h"
#include "base/clamp.h"
#include "game/line.h"

/* However many moves lead in, they take about a second at most. */
enum { LEAD_IN_MS = 1000, SLOWEST_PACE_MS = 250, QUICKEST_PACE_MS = 30 };

static void draw_arrow(Game *visible, NodeId node, Move move, Ink ink)
{
    if (move != NO_MOVE && move != NULL_MOVE) {
        embedded_toggle_drawing(visible, node, (Drawing){ink, move_from(move), move_landing(move)});
    }
}

/* The mistake that was made here, the last try, and as much of the answer as has been asked for. */
static void draw_on(const Training *training, Game *visible)
{
    const Drill *drill = &training->lesson.drill;
    NodeId node = training->current;
    if (training->refutation != NO_MOVE) {
        draw_arrow(visible, node, training->refused, INK_YELLOW);
        draw_arrow(visible, node, training->refutation, INK_RED);
    } else if (drill->kind == DRILL_MISTAKES) {
        draw_arrow(visible, node, line_next_move(&drill->game, drill->node), INK_RED);
    }
    if (drill->hints_here > 0) {
        Move move = game_node(&drill->game, drill_expected(drill))->move;
        Square end = drill->hints_here > 1 ? move_landing(move) : move_from(move);
        embedded_toggle_drawing(visible, node, (Drawing){INK_GREEN, move_from(move), end});
    }
}

/* Returns the first of them. */
static NodeId add_new_moves(const Drill *drill, Game *visible, NodeId question)
{
    const Game *game = &drill->game;
    for (NodeId id = game_node(game, drill->node)->child; id != NO_NODE;
         id = game_node(game, id)->sibling) {
        NodeId copy = game_add_move(visible, question, game_node(game, id)->move);
        game_set_comment(visible, copy, COMMENT_AFTER,
                         slice_of(game_comment(game, id, COMMENT_AFTER)));
    }
    return game_node(visible, question)->child;
}

void training_update_board(App *app)
{
    Training *training = app_training(app);
    const Drill *drill = &training->lesson.drill;
    Game visible = drill_visible_game(drill, &training->current);
    training->shown = training->current;
    if (training->shows_new_move) {
        training->shown = add_new_moves(drill, &visible, training->current);
    } else if (training->referee.is_busy && training->referee.move != NO_MOVE) {
        training->shown = game_add_move(&visible, training->current, training->referee.move);
    } else if (training_is_paced(app) && drill_stage(drill) == DRILL_ASKING) {
        draw_on(training, &visible);
    }
    document_show_scratch(&app->file->document, training->lesson.game, visible, training->shown);
    app->in_hand = NO_SQUARE;
}

/* The last node of the scratch game, short of the question, that those moves reach. */
static NodeId last_shared_node(const Game *game, Line played, NodeId question)
{
    NodeId node = ROOT_NODE;
    for (size_t i = 0;
         i < played.count && node != question && line_next_move(game, node) == played.moves[i];
         i++) {
        node = game_node(game, node)->child;
    }
    return node;
}

void training_lead_in(App *app)
{
    Training *training = app_training(app);
    Document *document = &app->file->document;
    DrillKind kind = training->lesson.drill.kind;
    bool has_same_start =
        document->is_scratch &&
        position_repeats(&document->game.start, &training->lesson.drill.game.start);
    Line played = line_to(&document->game, has_same_start ? document->node : ROOT_NODE);
    training_update_board(app);

    NodeId from = last_shared_node(&document->game, played, training->current);
    free(played.moves);
    if (training_is_paced(app) && (kind == DRILL_CARD || kind == DRILL_PUZZLE) &&
        from != training->shown) {
        size_t plies =
            line_length(&document->game, training->shown) - line_length(&document->game, from);
        training->lead_in_pace =
            clamped(LEAD_IN_MS / (int)plies, QUICKEST_PACE_MS, SLOWEST_PACE_MS);
        document_go_to(document, from);
        training_wait(app, PENDING_LEAD_IN, training->lead_in_pace);
    }
}

void training_step_in(App *app)
{
    Training *training = app_training(app);
    Document *document = &app->file->document;
    training->pending = PENDING_NOTHING;
    if (document->node == training->shown || document_node(document)->child == NO_NODE) {
        return;
    }
    document_go_to(document, document_node(document)->child);
    if (document->node != training->shown) {
        training_wait(app, PENDING_LEAD_IN, training->lead_in_pace);
    }
}
