/* A review's annotations. Each faulty move gets a mark, such as [%review blunder,$4,g1f3,8]:
 * the fault, the glyph if one was added, the better move, and how many moves were added as its
 * line. By it the next review tells its own work from the user's. */
#include "review/notes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chess/names.h"
#include "chess/san.h"
#include "chess/setup.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"
#include "review/material.h"
#include "review/reason_note.h"

#define REVIEW_MARK "review"

/* Zeroed for a move that has none. */
typedef struct {
    Fault fault;
    Nag glyph;
    Slice better_move;
    int added_length;
} ReviewMark;

static ReviewMark read_review_mark(const Game *game, NodeId node)
{
    ReviewMark mark = {0};
    Slice fields;
    if (!embedded_find(game, node, REVIEW_MARK, &fields)) {
        return mark;
    }

    Slice name = slice_take_until(&fields, ',');
    for (Fault fault = FAULT_INACCURACY; fault <= FAULT_BLUNDER; fault++) {
        mark.fault = slice_is(name, fault_name(fault)) ? fault : mark.fault;
    }
    nag_parse(slice_take_until(&fields, ','), &mark.glyph);
    mark.better_move = slice_take_until(&fields, ',');
    slice_to_int(fields, 0, LONGEST_TRUSTED_LINE, &mark.added_length);
    return mark;
}

NodeId review_better_line(const Game *game, NodeId node)
{
    Slice wanted = read_review_mark(game, node).better_move;
    do {
        node = game_node(game, node)->sibling;
    } while (node != NO_NODE &&
             !slice_is(wanted, uci_format(game_node(game, node)->move, game->start.chess960).text));
    return node;
}

/* Whether the variation has just `length` moves, and nobody has annotated it. */
static bool is_untouched(const Game *game, NodeId first, int length)
{
    for (NodeId id = first; id != NO_NODE; id = game_node(game, id)->child, length--) {
        const Node *node = game_node(game, id);
        if (node->nag_count > 0 || node->comments[COMMENT_BEFORE] != 0 ||
            node->comments[COMMENT_AFTER] != 0 || (id != first && node->sibling != NO_NODE)) {
            return false;
        }
    }
    return length == 0;
}

static void remove_earlier_marks(Game *game, NodeId node)
{
    ReviewMark mark = read_review_mark(game, node);
    if (mark.glyph != 0) {
        game_remove_nag(game, node, mark.glyph);
    }
    NodeId line = review_better_line(game, node);
    if (line != NO_NODE && is_untouched(game, line, mark.added_length)) {
        edit_delete(game, line);
    }
    embedded_remove(game, node, COMMENT_AFTER, REVIEW_MARK);
    reason_note_remove(game, node);
}

static bool has_judgement(const Node *node)
{
    for (size_t i = 0; i < node->nag_count; i++) {
        if (nag_group(node->nags[i]) == NAG_GROUP_MOVE) {
            return true;
        }
    }
    return false;
}

static void mark_fault(Game *game, NodeId node, Fault fault, const EngineLine *better)
{
    Buffer mark = {0};
    buffer_printf(&mark, "%s,", fault_name(fault));
    if (!has_judgement(game_node(game, node)) && game_add_nag(game, node, fault_nag(fault))) {
        buffer_printf(&mark, "$%d", fault_nag(fault));
    }

    NodeId last = game_node(game, node)->parent;
    size_t added = 0;
    if (game_find_move(game, last, better->moves[0]) == NO_NODE) {
        for (; added < better->length && added < LONGEST_TRUSTED_LINE; added++) {
            last = game_add_move(game, last, better->moves[added]);
        }
    }
    buffer_printf(&mark, ",%s,%zu", uci_format(better->moves[0], game->start.chess960).text, added);
    embedded_set(game, node, REVIEW_MARK, buffer_slice(&mark));
    buffer_free(&mark);
}

/* The position after `ply` plies. The ordinary start has a fixed value, as on Lichess. */
static PositionScore score_at(const Review *review, size_t ply)
{
    PositionScore position_score = review->scores[ply];
    if (ply == 0 && position_repeats(&review->game.start, position_initial())) {
        position_score.has_score = true;
        position_score.best.score = (Evaluation){.value = OPENING_ADVANTAGE};
    }
    return position_score;
}

/* A line that is only the move that was played goes on in the next position's. */
static EngineLine whole_line(const Review *review, size_t ply)
{
    EngineLine line = review->scores[ply].best;
    while (line.length > 0 && line.length < LONGEST_ENGINE_LINE && ply < review->plies &&
           review->scores[ply].best.length == 1 &&
           review->scores[ply].best.moves[0] == line_next_move(&review->game, (NodeId)ply)) {
        const EngineLine *next = &review->scores[++ply].best;
        for (size_t i = 0; i < next->length && line.length < LONGEST_ENGINE_LINE; i++) {
            line.moves[line.length++] = next->moves[i];
        }
    }
    return line;
}

static Mistake mistake_at(const Review *review, size_t ply)
{
    const Game *game = &review->game;
    Mistake mistake = {.position = line_position(game, (NodeId)ply),
                       .played = line_next_move(game, (NodeId)ply),
                       .better = score_at(review, ply).best,
                       .refutation = whole_line(review, ply + 1),
                       .is_exact =
                           review->scores[ply].is_exact && review->scores[ply + 1].is_exact};
    if (ply > 0) {
        Position earlier = line_position(game, (NodeId)(ply - 1));
        Move previous = game_node(game, (NodeId)ply)->move;
        mistake.previous = position_victim(&earlier, previous) != NO_PIECE ? previous : NO_MOVE;
    }
    return mistake;
}

/* The engine's own choice is no fault, even if it thinks less of it a move later. */
static Fault annotate_move(const Review *review, size_t ply, Game *game, NodeId node, Color mover)
{
    PositionScore before = score_at(review, ply);
    PositionScore after = score_at(review, ply + 1);
    Move played = game_node(game, node)->move;
    if (!after.has_score) {
        return FAULT_NONE;
    }
    embedded_set_evaluation(game, node, after.best.score);
    if (!before.has_score || before.is_result_kept || played == before.best.moves[0] ||
        played == NULL_MOVE) {
        return FAULT_NONE;
    }

    Fault fault = judge_move(before.best.score, after.best.score, mover);
    if (fault != FAULT_NONE) {
        mark_fault(game, node, fault, &before.best);
        Mistake mistake = mistake_at(review, ply);
        reason_note_add(game, node, &mistake);
    }
    return fault;
}

/* A position without a score counts as the one before it. The caller frees them. */
static double *list_chances(const Review *review)
{
    double *chances = memory_new(review->plies + 1, sizeof(double));
    double latest = 50;
    Color turn = review->game.start.turn;
    for (size_t ply = 0; ply <= review->plies; ply++, turn = opponent_of(turn)) {
        PositionScore position_score = score_at(review, ply);
        if (position_score.has_score) {
            latest = judge_win_percent(position_score.best.score, turn);
        }
        chances[ply] = latest;
    }
    return chances;
}

bool review_was_made(const Game *game)
{
    return game_tag(game, tag_name_of_accuracy(game->start.turn)) != NULL;
}

static void tag_accuracy(Game *game, Color player, double accuracy)
{
    char text[16];
    snprintf(text, sizeof text, "%.1f", accuracy);
    if (accuracy >= 0) {
        game_set_tag(game, slice_of(tag_name_of_accuracy(player)), slice_of(text));
    }
}

ReviewSummary review_annotate(const Review *review, Game *game)
{
    ReviewSummary summary = {0};
    Color mover = game->start.turn;
    NodeId node = ROOT_NODE;
    for (size_t ply = 0; ply < review->plies; ply++, mover = opponent_of(mover)) {
        node = game_node(game, node)->child;
        remove_earlier_marks(game, node);
        Fault fault = annotate_move(review, ply, game, node, mover);
        summary.faults[mover][fault]++;
    }

    double *chances = list_chances(review);
    for (Color player = WHITE; player <= BLACK; player++) {
        summary.accuracy[player] = judge_accuracy(chances, review->plies, game->start.turn, player);
        tag_accuracy(game, player, summary.accuracy[player]);
    }
    free(chances);
    return summary;
}

Fault review_fault_of(const Game *game, NodeId node)
{
    for (Fault fault = FAULT_INACCURACY; fault <= FAULT_BLUNDER; fault++) {
        if (game_has_nag(game, node, fault_nag(fault))) {
            return fault;
        }
    }
    return read_review_mark(game, node).fault;
}
