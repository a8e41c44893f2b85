/* Finding the lines to ask. */
#include "train/drill_plan.h"

#include "base/memory.h"
#include "chess/setup.h"
#include "game/line.h"
#include "game/tags.h"
#include "review/notes.h"

void drill_lines_insert(DrillLines *lines, size_t index, DrillLine line)
{
    lines->items = memory_grow(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    memmove(&lines->items[index + 1], &lines->items[index], (lines->count - index) * sizeof line);
    lines->items[index] = line;
    lines->count++;
}

DrillLine drill_lines_remove(DrillLines *lines, size_t index)
{
    DrillLine line = lines->items[index];
    lines->count--;
    memmove(&lines->items[index], &lines->items[index + 1], (lines->count - index) * sizeof line);
    return line;
}

static void append_line(DrillLines *lines, NodeId from, NodeId end)
{
    drill_lines_insert(lines, lines->count, (DrillLine){from, end, NO_NODE, lines->count + 1});
}

static bool has_variations(const Game *game)
{
    NodeId node = ROOT_NODE;
    while (node != NO_NODE && game_node(game, node)->sibling == NO_NODE) {
        node = game_node(game, node)->child;
    }
    return node != NO_NODE;
}

/* A result alone proves nothing, since a repertoire gets one if its main line ends in mate. */
static bool was_played(const Game *game)
{
    bool has_players =
        game_known_tag(game, "White") != NULL && game_known_tag(game, "Black") != NULL;
    bool has_result = game_result(game) != RESULT_UNKNOWN;
    return review_was_made(game) ? has_players || has_result
                                 : has_result && (has_players || !has_variations(game));
}

DrillKind drill_kind_of(const Game *game)
{
    if (!position_is_before_play(&game->start) || game_known_tag(game, "EPD") != NULL) {
        return DRILL_PUZZLE;
    }
    return was_played(game) ? DRILL_GAME : DRILL_REPERTOIRE;
}

static bool is_sound(const Game *game, NodeId node)
{
    return game_node(game, node)->move != NULL_MOVE && review_fault_of(game, node) == FAULT_NONE;
}

/* `node` or the first of its later alternatives that is sound, or NO_NODE. */
static NodeId first_sound(const Game *game, NodeId node)
{
    while (node != NO_NODE && !is_sound(game, node)) {
        node = game_node(game, node)->sibling;
    }
    return node;
}

static bool is_main_move(const Game *game, NodeId node)
{
    return game_node(game, game_node(game, node)->parent)->child == node;
}

bool drill_is_answer(const Game *game, DrillKind kind, NodeId node)
{
    if (is_sound(game, node)) {
        return true;
    }
    return kind != DRILL_MISTAKES && game_node(game, node)->move != NULL_MOVE &&
           is_main_move(game, node) && (kind == DRILL_GAME || first_sound(game, node) == NO_NODE);
}

typedef struct {
    const Game *game;
    DrillKind kind;
} Planner;

static bool is_followed(Planner planner, NodeId node, bool is_students)
{
    const Game *game = planner.game;
    if (game_node(game, node)->move == NULL_MOVE) {
        return false;
    }
    if (planner.kind == DRILL_GAME) {
        return is_main_move(game, node);
    }
    if (!is_students) {
        return true;
    }
    NodeId first = first_sound(game, game_node(game, game_node(game, node)->parent)->child);
    return drill_is_answer(game, planner.kind, node) &&
           (planner.kind == DRILL_REPERTOIRE || first == node || first == NO_NODE);
}

static NodeId first_followed(Planner planner, NodeId node, bool is_students)
{
    while (node != NO_NODE && !is_followed(planner, node, is_students)) {
        node = game_node(planner.game, node)->sibling;
    }
    return node;
}

/* Whether any reply to the student's move leaves another to find. */
static bool has_sequel(Planner planner, NodeId node)
{
    const Game *game = planner.game;
    for (NodeId reply = game_node(game, node)->child; reply != NO_NODE;
         reply = game_node(game, reply)->sibling) {
        if (is_followed(planner, reply, false) &&
            first_followed(planner, game_node(game, reply)->child, true) != NO_NODE) {
            return true;
        }
    }
    return false;
}

/* The next move of a walk below `top`, parents first. `*is_students` is kept in step with it. */
static NodeId walk_on(Planner planner, NodeId top, NodeId node, bool *is_students)
{
    const Game *game = planner.game;
    NodeId next = first_followed(planner, game_node(game, node)->child, !*is_students);
    *is_students = !*is_students;
    for (; next == NO_NODE && node != top; node = game_node(game, node)->parent) {
        *is_students = !*is_students;
        next = first_followed(planner, game_node(game, node)->sibling, *is_students);
    }
    return next;
}

void drill_plan_lines(const Game *game, DrillKind kind, NodeId from, Color student,
                      DrillLines *lines)
{
    Planner planner = {game, kind};
    bool is_students = line_position(game, from).turn != student;
    for (NodeId node = walk_on(planner, from, from, &is_students); node != NO_NODE;
         node = walk_on(planner, from, node, &is_students)) {
        if (is_students && !has_sequel(planner, node)) {
            append_line(lines, from, node);
        }
    }
}

void drill_plan_mistakes(const Game *game, const bool sides[COLOR_COUNT], DrillLines *lines)
{
    Color mover = game->start.turn;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child, mover = opponent_of(mover)) {
        if (!sides[mover] || review_fault_of(game, node) == FAULT_NONE) {
            continue;
        }
        NodeId better = review_better_line(game, node);
        better = better != NO_NODE ? better : first_sound(game, node);
        if (better != NO_NODE) {
            append_line(lines, game_node(game, node)->parent, better);
        }
    }
}
