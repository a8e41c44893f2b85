/* Each move is a span that carries its position, and each variation a block. */
#include "export/html_score.h"

#include "export/html_answers.h"
#include "export/marks.h"
#include "game/line.h"
#include "game/tags.h"
#include "review/notes.h"
#include "review/reason_note.h"

/* Deeper variations are only bracketed, since a phone has no room to indent them. */
enum { DEEPEST_INDENT = 8 };

/* An exercise's question is in the header. */
static bool has_comment(const Page *page, NodeId node, CommentPlace place)
{
    return !page->omit.comments &&
           (page->exercise == NULL || !comment_is_at(page->exercise->asked, node, place));
}

void html_score_add_first_comment(Page *page)
{
    if (has_comment(page, ROOT_NODE, COMMENT_AFTER)) {
        prose_add_comment(page->game, ROOT_NODE, COMMENT_AFTER, &page->text);
        page_flush_comment(page, "comment");
    }
}

static void add_comment_before(Page *page, NodeId node)
{
    if (!has_comment(page, node, COMMENT_BEFORE)) {
        return;
    }
    if (node == page->better_line) {
        buffer_add(&page->text, "Better was");
        page_flush_comment(page, "comment before");
    }
    prose_add_comment(page->game, node, COMMENT_BEFORE, &page->text);
    page_flush_comment(page, "comment before");
}

/* "Blunder (+0.30 → -2.10). " */
static void gather_verdict(Page *page, NodeId node)
{
    static const char *const VERDICTS[FAULT_COUNT] = {[FAULT_INACCURACY] = "Inaccuracy",
                                                      [FAULT_MISTAKE] = "Mistake",
                                                      [FAULT_BLUNDER] = "Blunder"};
    const Game *game = page->game;
    Fault fault = review_was_made(game) ? review_fault_of(game, node) : FAULT_NONE;
    Evaluation before;
    Evaluation after;
    if (fault == FAULT_NONE || !embedded_evaluation(game, node, &after)) {
        return;
    }
    buffer_printf(&page->text, "%s (", VERDICTS[fault]);
    if (embedded_evaluation(game, game_node(game, node)->parent, &before)) {
        buffer_printf(&page->text, "%s → ", evaluation_format(before).text);
    }
    buffer_printf(&page->text, "%s). ", evaluation_format(after).text);
}

static void add_comment_after(Page *page, NodeId node)
{
    if (!has_comment(page, node, COMMENT_AFTER)) {
        return;
    }
    Buffer prose = {0};
    reason_note_add_prose(page->game, node, page->language, &prose);
    gather_verdict(page, node);
    prose_add(buffer_text(&prose), &page->text);
    page_flush_comment(page, "comment");
    buffer_free(&prose);
}

static const char *judgement_of(const Page *page, const Node *node)
{
    for (size_t i = 0; i < node->nag_count && !page->omit.nags; i++) {
        switch (node->nags[i]) {
        case NAG_GOOD:
        case NAG_BRILLIANT:
            return " good";
        case NAG_DUBIOUS:
            return " doubtful";
        case NAG_MISTAKE:
        case NAG_BLUNDER:
            return " bad";
        default:
            break;
        }
    }
    return "";
}

static void gather_glyphs(Page *page, const Node *node, NagGroup group)
{
    for (size_t i = 0; i < node->nag_count && !page->omit.nags; i++) {
        if (nag_group(node->nags[i]) == group && marks_show_glyph(node->nags[i])) {
            buffer_printf(&page->text, " %s", nag_format(node->nags[i], false).text);
        }
    }
}

static void gather_move(Page *page, const Walk *walk, bool has_number)
{
    const Node *node = game_node(page->game, walk->node);
    gather_glyphs(page, node, NAG_GROUP_PREFIX);
    buffer_add(&page->text, has_number ? " " : "");
    marks_add_move(walk, page->omit, has_number, &page->text);
    gather_glyphs(page, node, NAG_GROUP_OTHER);
    gather_glyphs(page, node, NAG_GROUP_POSITION);
}

static void add_move_element(Page *page, const Walk *walk, const Scene *scene)
{
    const Node *node = game_node(page->game, walk->node);
    buffer_printf(page->out, "<span class=\"move%s\" data-parent=\"%u\"", judgement_of(page, node),
                  node->parent);
    page_add_node_data(page, walk->node, scene);
    if (page->exercise != NULL && walk->depth == 0) {
        html_answers_add(page->exercise, walk->node, &page->position, page->out);
    }
    gather_move(page, walk, true);
    page_flush_text(page, " data-name=\"", "\"");
    gather_move(page, walk, walk->mover == WHITE || page->needs_number);
    page_flush_text(page, ">", "</span>\n");
    page->needs_number = false;
}

static void add_move(Page *page, const Walk *walk)
{
    const Game *game = page->game;
    Scene scene = scene_at(game, walk->node, walk_position(walk), !page->omit.comments);
    add_comment_before(page, walk->node);
    add_move_element(page, walk, &scene);
    add_comment_after(page, walk->node);

    Buffer name = {0};
    marks_add_move(walk, page->omit, true, &name);
    bool has_diagram = marks_call_for_diagram(walk, page->omit);
    if (has_diagram) {
        page_add_diagram(page, walk->node, scene, buffer_slice(&name));
    }
    if (walk->depth == 0) {
        page->position = scene.position;
        page->ends_in_diagram = has_diagram;
        page->better_line = review_better_line(game, walk->node);
        buffer_clear(&page->last_move);
        buffer_add_slice(&page->last_move, buffer_slice(&name));
    }
    buffer_free(&name);
}

static void add_variation_edge(Page *page, WalkStep step, size_t depth)
{
    if (step == WALK_OPEN_VARIATION) {
        buffer_add(page->out, depth <= DEEPEST_INDENT ? "<div class=\"variation\">\n" : "(");
    } else if (depth < DEEPEST_INDENT) {
        buffer_add(page->out, "</div>\n");
    } else {
        buffer_truncate(page->out, page->out->length - 1); /* no space before the bracket */
        buffer_add(page->out, ")\n");
    }
    page->needs_number = true;
}

static void add_moves(Page *page)
{
    const Game *game = page->game;
    Walk walk = walk_start(game, page->language, page->omit.variations);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            add_move(page, &walk);
        } else {
            add_variation_edge(page, step, walk.depth);
        }
    }
    walk_free(&walk);

    if (game_result(game) != RESULT_UNKNOWN) {
        buffer_printf(page->out, "<span class=\"result\">%s</span>\n",
                      result_text(game_result(game)));
    }
    if (!page->ends_in_diagram && page->last_move.length > 0) {
        page_add_diagram(page, line_end(game, ROOT_NODE), scene_at_end(game, !page->omit.comments),
                         buffer_slice(&page->last_move));
    }
}

void html_score_add(Page *page, const Scene *start)
{
    buffer_add(page->out, "<div class=\"score\"");
    page_add_node_data(page, ROOT_NODE, start);
    buffer_add(page->out, ">\n");
    if (page->exercise == NULL) {
        add_moves(page);
    } else {
        buffer_add(page->out, "<details><summary>Solution</summary>\n");
        html_score_add_first_comment(page);
        add_moves(page);
        buffer_add_slice(&page->text, buffer_slice(&page->exercise->remark));
        page_flush_comment(page, "comment");
        buffer_add(page->out, "</details>");
    }
    buffer_add(page->out, "</div>\n");
}
