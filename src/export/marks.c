/* Glyphs, the places of diagrams, and captions. */
#include "export/marks.h"

#include "chess/movegen.h"
#include "chess/names.h"
#include "export/prose.h"
#include "game/embedded.h"
#include "review/notes.h"

bool marks_show_glyph(Nag nag)
{
    return !nag_is_diagram(nag) && nag_format(nag, false).text[0] != '$';
}

bool marks_ask_for_diagram(const Game *game, NodeId node, Omissions omit)
{
    const Node *move = game_node(game, node);
    for (size_t i = 0; i < move->nag_count && !omit.nags; i++) {
        if (nag_is_diagram(move->nags[i])) {
            return true;
        }
    }
    if (omit.comments) {
        return false;
    }

    Slice unused;
    Buffer prose = {0};
    bool has_mark = embedded_find(game, node, "diag", &unused) || /* Chess Forge's */
                    prose_add_comment(game, node, COMMENT_BEFORE, &prose) ||
                    prose_add_comment(game, node, COMMENT_AFTER, &prose);
    buffer_free(&prose);
    return has_mark;
}

bool marks_call_for_diagram(const Walk *walk, Omissions omit)
{
    bool is_blunder = !omit.comments && walk->depth == 0 && review_was_made(walk->game) &&
                      review_fault_of(walk->game, walk->node) == FAULT_BLUNDER;
    return is_blunder || marks_ask_for_diagram(walk->game, walk->node, omit);
}

void marks_add_move(const Walk *walk, Omissions omit, bool has_number, Buffer *out)
{
    if (has_number) {
        buffer_printf(out, "%d%s", walk->move_number, move_number_dots(walk->mover));
    }
    buffer_add(out, walk->san.text);
    const Node *node = game_node(walk->game, walk->node);
    for (size_t i = 0; i < node->nag_count && !omit.nags; i++) {
        if (nag_group(node->nags[i]) == NAG_GROUP_MOVE) {
            buffer_add(out, nag_format(node->nags[i], false).text);
        }
    }
}

void marks_add_caption(const Position *position, Slice move, Buffer *out)
{
    bool has_move = move.length > 0;
    if (has_move) {
        buffer_printf(out, "After %.*s: ", SLICE_ARGS(move));
    }
    if (movegen_count(position) > 0) {
        buffer_printf(out, "%s to move", color_name(position->turn));
    } else if (position_in_check(position)) {
        buffer_add(out, has_move ? "checkmate" : "Checkmate");
    } else {
        buffer_add(out, has_move ? "stalemate" : "Stalemate");
    }
}
