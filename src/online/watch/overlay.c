/* Laying the server's game over the user's. */
#include "online/watch/overlay.h"

#include "game/edit.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/tags.h"

static NodeId next_of(const Game *game, NodeId node)
{
    return game_node(game, node)->child;
}

/* Whether it has anything but the time and the score, which are the server's. */
static bool has_notes(const Game *game, NodeId node)
{
    Slice rest = slice_of(game_comment(game, node, COMMENT_AFTER));
    while (rest.length > 0) {
        Slice name;
        Slice value;
        Slice piece = slice_trim(embedded_take_piece(&rest, &name, &value));
        if (piece.length > 0 && !slice_is(name, "clk") && !slice_is(name, "eval")) {
            return true;
        }
    }
    return game_node(game, node)->nag_count > 0 ||
           game_comment(game, node, COMMENT_BEFORE)[0] != '\0';
}

/* Whether the line from `node` is just the server's from `sent`, with nothing added. */
static bool is_untouched(const Game *copy, NodeId node, const Game *game, NodeId sent)
{
    for (NodeId first = node; node != NO_NODE; node = next_of(copy, node)) {
        if (sent == NO_NODE || game_node(copy, node)->move != game_node(game, sent)->move ||
            has_notes(copy, node) || (node != first && game_node(copy, node)->sibling != NO_NODE)) {
            return false;
        }
        sent = next_of(game, sent);
    }
    return true;
}

static void drop_withdrawn(Game *copy, const Game *previous, const Game *latest)
{
    NodeId node = ROOT_NODE;
    NodeId kept = ROOT_NODE;
    for (NodeId sent = next_of(previous, ROOT_NODE); sent != NO_NODE;
         sent = next_of(previous, sent)) {
        Move move = game_node(previous, sent)->move;
        node = game_find_move(copy, node, move);
        if (node == NO_NODE) {
            return;
        }
        if (line_next_move(latest, kept) != move) {
            if (is_untouched(copy, node, previous, sent)) {
                edit_delete(copy, node);
            }
            return;
        }
        kept = next_of(latest, kept);
    }
}

/* They go after any that `to` has. */
static void hand_over_continuations(Game *game, NodeId from, NodeId to)
{
    NodeId *link = &game->nodes[to].child;
    while (*link != NO_NODE) {
        link = &game->nodes[*link].sibling;
    }
    *link = next_of(game, from);
    for (NodeId node = *link; node != NO_NODE; node = game_node(game, node)->sibling) {
        game->nodes[node].parent = to;
    }
    edit_cut_after(game, from);
}

/* PGN has no variation without a move to differ from, so it hangs on a repeat of the last move. */
static void set_continuations_aside(Game *game, NodeId end)
{
    if (end != ROOT_NODE && next_of(game, end) != NO_NODE) {
        hand_over_continuations(game, end, edit_repeat_move(game, end));
    }
}

/* The reverse, when the game is about to go on. */
static void bring_continuations_back(Game *game, NodeId end)
{
    for (NodeId twin = game_node(game, end)->sibling; twin != NO_NODE;
         twin = game_node(game, twin)->sibling) {
        if (game_node(game, twin)->move == game_node(game, end)->move && !has_notes(game, twin)) {
            hand_over_continuations(game, twin, end);
            edit_delete(game, twin);
            return;
        }
    }
}

static NodeId play_on_main_line(Game *game, NodeId parent, Move move)
{
    if (next_of(game, parent) == NO_NODE) {
        bring_continuations_back(game, parent);
    }
    NodeId node = game_find_move(game, parent, move);
    if (node == NO_NODE) {
        node = game_add_move(game, parent, move);
    }
    edit_make_first(game, node);
    return node;
}

/* A score that is there already may be from the user's review. */
static void copy_figures(Game *copy, NodeId node, const Game *game, NodeId sent)
{
    Milliseconds left = 0;
    Milliseconds own_left = 0;
    if (embedded_clock(game, sent, &left) &&
        (!embedded_clock(copy, node, &own_left) || own_left != left)) {
        embedded_set_clock(copy, node, left);
    }
    Evaluation score;
    if (!embedded_evaluation(copy, node, &score) && embedded_evaluation(game, sent, &score)) {
        embedded_set_evaluation(copy, node, score);
    }
}

static bool has_tag(const Game *game, Slice name, const char *value)
{
    size_t index = game_find_tag(game, name);
    return index < game->tag_count && strcmp(game_tag_value(game, index), value) == 0;
}

/* The user's change to a tag stands until the server changes it too. */
static void copy_tags(Game *copy, const Game *previous, const Game *latest)
{
    for (size_t i = 0; i < latest->tag_count; i++) {
        Slice name = game_tag_name(latest, i);
        const char *value = game_tag_value(latest, i);
        if (!has_tag(previous, name, value) && !has_tag(copy, name, value)) {
            game_set_tag(copy, name, slice_of(value));
        }
    }
    if (game_result(copy) != game_result(latest)) {
        game_set_result(copy, game_result(latest));
    }
    copy->verdict = VERDICT_NONE;
}

void overlay_apply(Game *copy, const Game *previous, const Game *latest)
{
    drop_withdrawn(copy, previous, latest);
    NodeId node = ROOT_NODE;
    for (NodeId sent = next_of(latest, ROOT_NODE); sent != NO_NODE; sent = next_of(latest, sent)) {
        node = play_on_main_line(copy, node, game_node(latest, sent)->move);
        copy_figures(copy, node, latest, sent);
    }
    set_continuations_aside(copy, node);
    copy_tags(copy, previous, latest);
}

NodeId overlay_find_end(const Game *copy, const Game *game)
{
    NodeId end = ROOT_NODE;
    for (NodeId sent = next_of(game, ROOT_NODE); sent != NO_NODE; sent = next_of(game, sent)) {
        NodeId next = game_find_move(copy, end, game_node(game, sent)->move);
        if (next == NO_NODE) {
            break;
        }
        end = next;
    }
    return end;
}
