/* Searching a game's positions. They are taken last first, so that the engine's hash table already
 * knows where each move led, and so that each score can be checked against the one that follows. */
#include "review/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "review/ending.h"
#include "review/judge.h"

enum { MOST_DEPTH = 99, MOST_MOVE_TIME = 3600 * 1000 };

bool review_set_limit(SearchLimits *limits, Slice name, Slice value, Error *error)
{
    if (slice_is(name, "depth")) {
        return slice_to_int(value, 1, MOST_DEPTH, &limits->depth) ||
               FAIL(error, "'%.*s' is not a depth from 1 to %d", SLICE_ARGS(value), MOST_DEPTH);
    }
    if (slice_is(name, "nodes")) {
        return slice_to_int(value, 1, MOST_SEARCH_NODES, &limits->nodes) ||
               FAIL(error, "'%.*s' is not a number of nodes from 1 to %d", SLICE_ARGS(value),
                    MOST_SEARCH_NODES);
    }
    if (!slice_is(name, "movetime")) {
        return FAIL(error, "'%.*s' is not depth, nodes or movetime", SLICE_ARGS(name));
    }

    int time = 0;
    if (!slice_to_int(value, 1, MOST_MOVE_TIME, &time)) {
        return FAIL(error, "'%.*s' is not a number of milliseconds from 1 to %d", SLICE_ARGS(value),
                    MOST_MOVE_TIME);
    }
    limits->move_time = time;
    return true;
}

static void search_next(const Review *review, Engine *engine)
{
    size_t lines = review->seeks_alternative ? 2 : 1;
    engine_search(engine, &review->game, (NodeId)(review->left - 1), review->limits, lines);
}

/* The Laws have settled a finished game: it is "#0", or level. */
static void settle_last_position(Review *review)
{
    Ending ending = line_ending(&review->game, (NodeId)review->plies);
    if (ending_is_automatic(ending)) {
        review->left--;
        review->scores[review->left] =
            (PositionScore){.has_score = true, .best.score.is_mate = ending == ENDING_CHECKMATE};
    }
}

Review review_start(const Game *game, Engine *engine, SearchLimits limits)
{
    Review review = {.game = game_new(), .limits = limits};
    if (!search_is_limited(&limits)) {
        review.limits.move_time = REVIEW_MOVE_TIME;
    }
    review.game.start = game->start;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        game_add_move(&review.game, (NodeId)review.plies++, game_node(game, node)->move);
    }
    review.left = review.plies + 1;
    review.scores = memory_new(review.left, sizeof(PositionScore));
    settle_last_position(&review);

    engine_new_game(engine); /* or the scores would depend on which games it had before */
    review_resume(&review, engine);
    return review;
}

void review_resume(const Review *review, Engine *engine)
{
    engine_set_analysing(engine, true);
    search_next(review, engine);
}

void review_free(Review *review)
{
    game_free(&review->game);
    free(review->scores);
    *review = (Review){0};
}

static PositionScore score_of(const SearchReport *report)
{
    PositionScore found = {.has_score = report->line_count > 0, .best = report->lines[0]};
    if (!found.has_score || found.best.moves[0] != report->best) {
        found.best.moves[0] = report->best;
        found.best.length = 1;
    }
    return found;
}

/* The move that was played at `ply`, scored by the search of the position that it led to. */
static PositionScore score_of_played(const Review *review, size_t ply, Color mover)
{
    Evaluation score = review->scores[ply + 1].best.score;
    if (score.is_mate && evaluation_for(score, mover) >= 0) {
        score.value += mover == WHITE ? 1 : -1; /* the mover's own mate is a move further off */
    }
    Move move = game_node(&review->game, (NodeId)(ply + 1))->move;
    return (PositionScore){.has_score = review->scores[ply + 1].has_score && move != NULL_MOVE,
                           .best = {.score = score, .moves = {move}, .length = 1}};
}

static bool is_clearly_better(const EngineLine *line, const EngineLine *other, Color mover)
{
    return judge_move(line->score, other->score, mover) != FAULT_NONE;
}

static PositionScore played_or_alternative(const PositionScore *played, const SearchReport *report)
{
    for (size_t i = 0; i < report->line_count; i++) {
        const EngineLine *line = &report->lines[i];
        if (line->moves[0] != played->best.moves[0] &&
            is_clearly_better(line, &played->best, report->position.turn)) {
            return (PositionScore){.has_score = true, .best = *line};
        }
    }
    return *played;
}

/* A short search may miss what the game went on to show, and the wrong move would get the blame.
 * So unless it has found a mate, it gives way to the score of the move that was played. False if
 * the position needs another search: the engine's own choice is refuted, or it was stopped while
 * changing its mind, and has a better move but no line to show for it. */
static bool record_score(Review *review, const SearchReport *report)
{
    size_t ply = review->left - 1;
    PositionScore *found = &review->scores[ply];
    *found = score_of(report);
    if (ply == review->plies) {
        return true;
    }

    Color mover = report->position.turn;
    PositionScore played = score_of_played(review, ply, mover);
    if (review->seeks_alternative) {
        *found = played_or_alternative(&played, report);
        return true;
    }
    if (!played.has_score || !found->has_score || found->best.score.is_mate) {
        return true;
    }
    if (is_clearly_better(&played.best, &found->best, mover)) {
        *found = played;
    }
    bool is_refuted = found->best.moves[0] == played.best.moves[0];
    bool was_cut_short = found->best.length == 1;
    return !is_clearly_better(&found->best, &played.best, mover) || !(is_refuted || was_cut_short);
}

/* False unless the tablebases hold the position. There a move that keeps the result is no fault,
 * even if it puts off a mate, or hastens one. */
static bool record_ending(Review *review, const SearchReport *report, Tablebases *tables)
{
    Probe probe;
    Error ignored; /* damage comes as a warning, and the engine's score stands */
    if (!tablebases_may_hold(tables, &report->position) ||
        !tablebases_probe(tables, &report->position, &probe, &ignored) || probe.count == 0) {
        return false;
    }
    size_t ply = review->left - 1;
    PositionScore *found = &review->scores[ply];
    *found = score_of(report);
    ending_correct_score(tables, &probe, found);
    found->is_result_kept = probe_keeps_result(&probe, line_next_move(&review->game, (NodeId)ply));
    return true;
}

/* Asked of the positions in which a move was played: the last may have needed no engine. */
static bool has_any_score(const Review *review)
{
    for (size_t ply = 0; ply < review->plies; ply++) {
        if (review->scores[ply].has_score) {
            return true;
        }
    }
    return false;
}

bool review_advance(Review *review, Engine *engine, Error *error)
{
    if (engine_failure(engine) != NULL) {
        return FAIL(error, "%s", engine_failure(engine));
    }
    if (!engine_report(engine)->is_done) {
        return true;
    }

    const SearchReport *report = engine_report(engine);
    review->seeks_alternative =
        !record_ending(review, report, engine_tablebases(engine)) && !record_score(review, report);
    if (!review->seeks_alternative) {
        review->left--;
    }
    if (review->left == 0) {
        return has_any_score(review) ||
               FAIL(error, "the engine %s gives no evaluations", engine_name(engine));
    }
    search_next(review, engine);
    return engine_failure(engine) == NULL || FAIL(error, "%s", engine_failure(engine));
}

int review_percent_done(const Review *review)
{
    return (int)(100 - 100 * review->left / (review->plies + 1));
}

bool review_fits(const Review *review, const Game *game)
{
    NodeId node = game_node(game, ROOT_NODE)->child;
    for (NodeId own = 1; own <= review->plies; own++) {
        if (node == NO_NODE || game_node(game, node)->move != game_node(&review->game, own)->move) {
            return false;
        }
        node = game_node(game, node)->child;
    }
    return node == NO_NODE && position_repeats(&game->start, &review->game.start);
}
