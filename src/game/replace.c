/* Replacing a move, and replaying the moves after it. */
#include "game/replace.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/move_input.h"
#include "chess/movegen.h"
#include "game/edit.h"
#include "game/embedded.h"
#include "game/unread.h"
#include "game/walk.h"

/* A move that has been carried over, with the positions after it in both versions. */
typedef struct {
    NodeId old_node;
    NodeId new_node;
    Position old_position;
    Position new_position;
    bool is_own_line;
} Carried;

typedef struct {
    Game *game;
    Game old; /* a copy, from which lost lines are quoted */
    Language language;
    Carried *waiting; /* their continuations are still to be carried */
    size_t waiting_count;
    size_t waiting_capacity;
    Replacement outcome;
} Replayer;

static bool is_legal(const Position *position, Move move)
{
    MoveList legal;
    movegen_legal(position, &legal);
    return move_list_has(&legal, move);
}

/* What `move` of the old position is in the new one, or NO_MOVE. */
static Move translate(const Position *old, const Position *new, Move move)
{
    if (move == NULL_MOVE) {
        return position_in_check(new) ? NO_MOVE : NULL_MOVE;
    }
    PieceType piece = position_type_at(old, move_from(move));
    if (position_type_at(new, move_from(move)) == piece && is_legal(new, move)) {
        return move;
    }

    MoveText written = san_format(old, move, LANGUAGE_ENGLISH);
    Notation notation = {LANGUAGE_ENGLISH, COORDS_ALGEBRAIC};
    Move read = NO_MOVE;
    Error ignored;
    InputVerdict verdict = move_input_read(new, slice_of(written.text), notation, &read, &ignored);
    bool fits = verdict == INPUT_LEGAL && position_type_at(new, move_from(read)) == piece;
    return fits ? read : NO_MOVE;
}

/* A command loses its brackets, or it would speak of the move that now holds the text. */
static void quote_comment(const char *comment, Buffer *out)
{
    if (comment[0] == '\0') {
        return;
    }
    Slice name;
    Slice value;
    buffer_add(out, " \"");
    for (Slice rest = slice_of(comment); rest.length > 0;) {
        Slice piece = embedded_take_piece(&rest, &name, &value);
        if (name.length > 0) {
            buffer_printf(out, "(%.*s %.*s)", SLICE_ARGS(name), SLICE_ARGS(value));
        } else {
            buffer_add_slice(out, piece);
        }
    }
    buffer_add_char(out, '"');
}

static void quote_move(const Walk *walk, bool needs_number, Buffer *out)
{
    const Node *node = game_node(walk->game, walk->node);
    quote_comment(game_comment(walk->game, walk->node, COMMENT_BEFORE), out);
    if (walk->mover == WHITE || needs_number) {
        buffer_printf(out, " %d%s", walk->move_number, move_number_dots(walk->mover));
    }
    buffer_printf(out, " %s", walk->san.text);
    for (size_t i = 0; i < node->nag_count; i++) {
        buffer_printf(out, "%s%s", nag_group(node->nags[i]) == NAG_GROUP_MOVE ? "" : " ",
                      nag_format(node->nags[i], true).text);
    }
    quote_comment(game_comment(walk->game, walk->node, COMMENT_AFTER), out);
}

/* Appends the moves of a game as words, and returns how many there are. */
static size_t quote_moves(const Game *game, Buffer *out)
{
    size_t count = 0;
    bool needs_number = true;
    Walk walk = walk_start(game, LANGUAGE_ENGLISH, false);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            quote_move(&walk, needs_number, out);
            count++;
        } else {
            buffer_add(out, step == WALK_OPEN_VARIATION ? " (" : " )");
        }
        needs_number = step != WALK_MOVE;
    }
    walk_free(&walk);
    return count;
}

/* A main continuation takes its alternatives along: none of them may pass for what was played. */
static void keep_as_comment(Replayer *replayer, const Carried *parent, NodeId lost, bool is_main)
{
    Game *old = &replayer->old;
    old->start = parent->old_position;
    old->nodes[ROOT_NODE].child = lost;
    old->nodes[lost].parent = ROOT_NODE;
    if (!is_main) {
        old->nodes[lost].sibling = NO_NODE;
    }

    Replacement *outcome = &replayer->outcome;
    bool breaks_line = parent->is_own_line && is_main;
    if (breaks_line || outcome->lost_count == 0) {
        outcome->first_lost = numbered_move(&old->start, old->nodes[lost].move, replayer->language);
    }
    outcome->is_line_broken |= breaks_line;

    Buffer text = {0};
    buffer_add(&text, ILLEGAL_LABEL);
    outcome->lost_count += quote_moves(old, &text);
    game_add_comment(replayer->game, parent->new_node, COMMENT_AFTER, buffer_slice(&text));
    buffer_free(&text);
}

static NodeId carry(Replayer *replayer, const Carried *parent, NodeId node, Move move, bool is_main)
{
    Game *game = replayer->game;
    Carried carried = *parent;
    carried.old_node = node;
    carried.new_node = game_add_move(game, parent->new_node, move);
    carried.is_own_line = parent->is_own_line && is_main;
    position_play(&carried.old_position, game_node(game, node)->move);
    position_play(&carried.new_position, move);
    edit_copy_annotations(game, node, carried.new_node);

    replayer->waiting = memory_grow(replayer->waiting, &replayer->waiting_capacity,
                                    replayer->waiting_count + 1, sizeof(Carried));
    replayer->waiting[replayer->waiting_count++] = carried;
    return carried.new_node;
}

static void carry_continuations(Replayer *replayer, const Carried *parent)
{
    const Game *game = replayer->game;
    NodeId first = game_node(game, parent->old_node)->child;
    if (first == NO_NODE) {
        replayer->outcome.resumed_count +=
            unread_resume(replayer->game, parent->new_node, parent->new_position);
    }
    for (NodeId node = first; node != NO_NODE; node = game_node(game, node)->sibling) {
        Move move =
            translate(&parent->old_position, &parent->new_position, game_node(game, node)->move);
        if (move != NO_MOVE) {
            carry(replayer, parent, node, move, node == first);
            continue;
        }
        keep_as_comment(replayer, parent, node, node == first);
        if (node == first) {
            return;
        }
    }
}

Replacement replace_move(Game *game, NodeId node, Move move, Language language)
{
    Replayer replayer = {.game = game, .old = game_clone(game), .language = language};
    NodeId parent = game_node(game, node)->parent;
    Position position = line_position(game, parent);
    Carried start = {parent, parent, position, position, true};
    replayer.outcome.node = carry(&replayer, &start, node, move, true);
    edit_take_place_of(game, replayer.outcome.node, node);

    while (replayer.waiting_count > 0) {
        Carried next = replayer.waiting[--replayer.waiting_count];
        carry_continuations(&replayer, &next);
    }
    free(replayer.waiting);
    game_free(&replayer.old);
    return replayer.outcome;
}
