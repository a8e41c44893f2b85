/* The course of a drill. */
#include "train/drill.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"

/* One line between is enough to make it recall, and not repetition. */
enum { LINES_BEFORE_A_REPEAT = 1 };

static NodeId parent_of(const Drill *drill, NodeId node)
{
    return game_node(&drill->game, node)->parent;
}

static bool passes_through(const Drill *drill, const DrillLine *line, NodeId wanted)
{
    NodeId node = line->end;
    while (node != NO_NODE && node != wanted) {
        node = parent_of(drill, node);
    }
    return node == wanted;
}

/* The index of the first such line from `index` on, or the number of lines. */
static size_t find_line_through(const Drill *drill, NodeId node, size_t index)
{
    while (index < drill->lines.count && !passes_through(drill, &drill->lines.items[index], node)) {
        index++;
    }
    return index;
}

bool drill_will_pass(const Drill *drill, NodeId node)
{
    return find_line_through(drill, node, 1) < drill->lines.count;
}

static void go_to(Drill *drill, NodeId node)
{
    drill->node = node;
    drill->has_slipped = false;
    drill->hints_here = 0;
}

/* Goes back over the student's moves, two plies at a time, for the first that is worth asking. */
static void begin_line(Drill *drill)
{
    const DrillLine *line = drill_line(drill);
    NodeId question = parent_of(drill, line->end);
    for (NodeId at = question; at != line->from && parent_of(drill, at) != line->from;) {
        NodeId answer = parent_of(drill, at);
        at = parent_of(drill, answer);
        if (drill->records[answer] != ANSWER_KNOWN || at == line->missed_at) {
            question = at;
        }
    }
    go_to(drill, question);
    drill->other_mate = NO_MOVE;
    drill->missed_at = NO_NODE;
}

Drill drill_start(Game game, DrillKind kind, DrillLines lines, DrillScore score)
{
    Drill drill = {
        .game = game,
        .kind = kind,
        .lines = lines,
        .line_count = lines.count,
        .records = memory_new(game.node_count, sizeof(AnswerRecord)),
        .record_count = game.node_count,
        .score = score,
        .repeats_misses = kind == DRILL_REPERTOIRE || kind == DRILL_MISTAKES,
    };
    begin_line(&drill);
    return drill;
}

void drill_free(Drill *drill)
{
    game_free(&drill->game);
    free(drill->lines.items);
    free(drill->records);
    *drill = (Drill){0};
}

Color drill_student(const Drill *drill)
{
    return opponent_of(line_position(&drill->game, drill_line(drill)->end).turn);
}

DrillStage drill_stage(const Drill *drill)
{
    if (drill->node == drill_line(drill)->end || drill->other_mate != NO_MOVE) {
        return DRILL_LINE_OVER;
    }
    Color turn = line_position(&drill->game, drill->node).turn;
    return turn == drill_student(drill) ? DRILL_ASKING : DRILL_REPLYING;
}

NodeId drill_expected(const Drill *drill)
{
    NodeId node = drill_line(drill)->end;
    while (parent_of(drill, node) != drill->node) {
        node = parent_of(drill, node);
    }
    return node;
}

void drill_redirect(Drill *drill, NodeId end)
{
    AnswerRecord *records = memory_new(drill->game.node_count, sizeof(AnswerRecord));
    memcpy(records, drill->records, drill->record_count * sizeof(AnswerRecord));
    free(drill->records);
    drill->records = records;
    drill->record_count = drill->game.node_count;
    drill->lines.items[0].end = end;
}

static void slip(Drill *drill)
{
    if (!drill->has_slipped && drill->records[drill_expected(drill)] == ANSWER_UNASKED) {
        drill->score.asked++;
    }
    drill->has_slipped = true;
    if (drill->missed_at == NO_NODE) {
        drill->missed_at = drill->node;
    }
}

static void record_answer(Drill *drill)
{
    AnswerRecord *record = &drill->records[drill_expected(drill)];
    if (!drill->has_slipped && *record == ANSWER_UNASKED) {
        drill->score.asked++;
        drill->score.right++;
    }
    *record = drill->has_slipped ? ANSWER_MISSED : ANSWER_KNOWN;
}

static void make_expected_move(Drill *drill)
{
    record_answer(drill);
    go_to(drill, drill_expected(drill));
}

/* The present line stays. */
static void drop_lines_through(Drill *drill, NodeId node)
{
    for (size_t i = drill->lines.count; i-- > 1;) {
        if (passes_through(drill, &drill->lines.items[i], node)) {
            drill_lines_remove(&drill->lines, i);
        }
    }
}

/* Where one answer is enough, its lines take the place of those of the expected one. */
static void adopt_answer(Drill *drill, NodeId answer)
{
    NodeId expected = drill_expected(drill);
    drill->records[answer] = drill->records[expected];
    drop_lines_through(drill, expected);

    DrillLines sequels = {0};
    if (drill->kind == DRILL_PUZZLE) {
        drill_plan_lines(&drill->game, drill->kind, answer, drill_student(drill), &sequels);
    }
    DrillLine line = drill_lines_remove(&drill->lines, 0);
    for (size_t i = 0; i == 0 || i < sequels.count; i++) {
        line.end = i < sequels.count ? sequels.items[i].end : answer;
        drill_lines_insert(&drill->lines, i, line);
    }
    free(sequels.items);
}

/* Makes the present line one that goes on with `answer`, if any may. */
static bool turn_to(Drill *drill, NodeId answer)
{
    if (drill->kind == DRILL_PUZZLE || drill->kind == DRILL_MISTAKES || drill->kind == DRILL_CARD) {
        adopt_answer(drill, answer);
        return true;
    }
    size_t index = find_line_through(drill, answer, 0);
    if (index == drill->lines.count) {
        return false;
    }
    drill_lines_insert(&drill->lines, 0, drill_lines_remove(&drill->lines, index));
    return true;
}

static bool is_mate(const Drill *drill, Move move)
{
    Position position = line_position(&drill->game, drill->node);
    if (move == NULL_MOVE) {
        return false;
    }
    position_play(&position, move);
    return outcome_is_checkmate(&position);
}

/* A game or a repertoire that goes on has more to teach than the mate that it overlooks. */
static GuessVerdict accept_mate(Drill *drill, Move move)
{
    NodeId expected = drill_expected(drill);
    bool must_go_on = drill->kind == DRILL_GAME || drill->kind == DRILL_REPERTOIRE;
    if (must_go_on && !is_mate(drill, game_node(&drill->game, expected)->move)) {
        return GUESS_ELSEWHERE;
    }
    record_answer(drill);
    drop_lines_through(drill, expected);
    drill->other_mate = move;
    return GUESS_RIGHT;
}

/* Whether the repertoire has the move where another order of moves gives the same position. */
static bool is_transposed_answer(const Drill *drill, Move move)
{
    const Game *game = &drill->game;
    Position here = line_position(game, drill->node);
    for (NodeId id = game_node(game, ROOT_NODE)->child; id != NO_NODE;
         id = line_next_in_tree(game, id)) {
        if (game_node(game, id)->move == move && drill_is_answer(game, drill->kind, id)) {
            Position there = line_position(game, parent_of(drill, id));
            if (position_repeats(&here, &there)) {
                return true;
            }
        }
    }
    return false;
}

bool drill_is_unknown_move(const Drill *drill, Move move)
{
    return move != NULL_MOVE && game_find_move(&drill->game, drill->node, move) == NO_NODE &&
           !is_mate(drill, move);
}

void drill_refuse(Drill *drill)
{
    slip(drill);
    drill->score.wrong_moves++;
}

GuessVerdict drill_guess(Drill *drill, Move move)
{
    const Game *game = &drill->game;
    NodeId node = game_find_move(game, drill->node, move);
    bool is_answer = node != NO_NODE && drill_is_answer(game, drill->kind, node);
    if (move == game_node(game, drill_expected(drill))->move ||
        (is_answer && turn_to(drill, node))) {
        make_expected_move(drill);
        return GUESS_RIGHT;
    }
    if (is_mate(drill, move)) {
        return accept_mate(drill, move);
    }
    if (is_answer || (drill->kind == DRILL_REPERTOIRE && is_transposed_answer(drill, move))) {
        return GUESS_ELSEWHERE;
    }
    drill_refuse(drill);
    return node != NO_NODE && move != NULL_MOVE ? GUESS_FAULT : GUESS_WRONG;
}

void drill_take_hint(Drill *drill)
{
    slip(drill);
    drill->score.hints += drill->hints_here == 0;
    drill->hints_here++;
}

void drill_show(Drill *drill)
{
    slip(drill);
    drill->score.shown++;
    make_expected_move(drill);
}

void drill_reply(Drill *drill)
{
    go_to(drill, drill_expected(drill));
}

/* One that is left unfinished was skipped on purpose. */
bool drill_line_comes_back(const Drill *drill)
{
    return drill->repeats_misses && drill->missed_at != NO_NODE &&
           drill_stage(drill) == DRILL_LINE_OVER;
}

bool drill_has_next_line(const Drill *drill)
{
    return drill->lines.count > 1 || drill_line_comes_back(drill);
}

void drill_next_line(Drill *drill)
{
    DrillLines *lines = &drill->lines;
    bool comes_back = drill_line_comes_back(drill);
    DrillLine line = drill_lines_remove(lines, 0);
    if (comes_back) {
        line.missed_at = drill->missed_at;
        drill_lines_insert(
            lines, lines->count < LINES_BEFORE_A_REPEAT ? lines->count : LINES_BEFORE_A_REPEAT,
            line);
    }
    begin_line(drill);
}

NodeId drill_finished_alternative(const Drill *drill)
{
    const Game *game = &drill->game;
    if (drill->kind != DRILL_REPERTOIRE || drill_stage(drill) != DRILL_ASKING) {
        return NO_NODE;
    }
    Move expected = game_node(game, drill_expected(drill))->move;
    for (NodeId id = game_node(game, drill->node)->child; id != NO_NODE;
         id = game_node(game, id)->sibling) {
        if (drill->records[id] != ANSWER_UNASKED && game_node(game, id)->move != expected &&
            !drill_will_pass(drill, id)) {
            return id;
        }
    }
    return NO_NODE;
}
