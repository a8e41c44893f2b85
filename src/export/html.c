/* A page of scores that reads as it is, and that the scripts in web/ bring to life. They play no
 * chess: each move carries its position in attributes. No text of a user's goes near a script. */
#include "chess/fen.h"
#include "export/exercise.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/html_answers.h"
#include "export/html_graph.h"
#include "export/marks.h"
#include "export/markup.h"
#include "export/prose.h"
#include "export/symbols.h"
#include "export/web/files.h"
#include "game/line.h"
#include "game/tags.h"
#include "game/walk.h"
#include "review/notes.h"
#include "review/reason_note.h"

/* Deeper variations are only bracketed, since a phone has no room to indent them. */
enum { DEEPEST_INDENT = 8 };

typedef struct {
    const Game *game;
    Omissions omit;
    Language language;
    const Exercise *exercise; /* NULL for any other game */
    bool is_flipped;

    Buffer *out;
    Buffer text;        /* for whatever has yet to be escaped */
    Position position;  /* after the main line's latest move */
    Buffer last_move;   /* the name of that move */
    NodeId better_line; /* what a review prefers to it */
    bool needs_number;
    bool ends_in_diagram;
} Page;

typedef void Escaper(Buffer *out, Slice text);

/* Escapes the text that has been gathered, and writes it between two pieces of markup; or writes
 * nothing if there is none. */
static void flush(Page *page, Escaper *escape, const char *before, const char *after)
{
    Slice text = slice_trim(buffer_slice(&page->text));
    if (text.length > 0) {
        buffer_add(page->out, before);
        while (text.length > 0) {
            escape(page->out, slice_take_until(&text, '\n'));
            buffer_add(page->out, text.length > 0 ? "<br>" : after);
        }
    }
    buffer_clear(&page->text);
}

static void flush_text(Page *page, const char *before, const char *after)
{
    flush(page, markup_add_text, before, after);
}

/* A board that is drawn in symbols becomes a picture. */
static void escape_prose(Buffer *out, Slice text)
{
    while (text.length > 0) {
        Scene picture = {0};
        Slice board = symbols_find_board(text, picture.pieces);
        markup_add_linked_text(out, slice_between(text.data, board.data));
        if (board.length > 0) {
            buffer_add(out, "<svg class=\"sketch\" viewBox=\"" SVG_VIEW_BOX "\">\n");
            svg_add_scene(&picture, out);
            buffer_add(out, "</svg>");
        }
        text = slice_between(slice_end(board), slice_end(text));
    }
}

static void flush_prose(Page *page, const char *before, const char *after)
{
    flush(page, escape_prose, before, after);
}

static void add_squares(Page *page, const char *attribute, Bitboard squares)
{
    for (int number = 0; number < SQUARE_COUNT; number++) {
        if (bitboard_has(squares, svg_square_number(number))) {
            buffer_printf(&page->text, "%d ", number);
        }
    }
    flush_text(page, attribute, "\"");
}

static void add_figures(Page *page, NodeId node)
{
    Evaluation evaluation;
    Slice clock;
    if (embedded_evaluation(page->game, node, &evaluation)) {
        buffer_printf(&page->text, "%s ", evaluation_format(evaluation).text);
    }
    if (embedded_find(page->game, node, "clk", &clock)) {
        buffer_add_slice(&page->text, clock);
    }
    flush_text(page, " data-figures=\"", "\"");
}

/* The attributes from which the script draws the board. */
static void add_node_data(Page *page, NodeId node, const Scene *scene)
{
    buffer_printf(page->out, " data-node=\"%u\" data-board=\"", node);
    for (int number = 0; number < SQUARE_COUNT; number++) {
        Piece piece = position_piece_at(&scene->position, svg_square_number(number));
        buffer_add_char(page->out, (char)(piece.type != NO_PIECE ? piece_fen_letter(piece) : '.'));
    }
    buffer_add_char(page->out, '"');

    add_squares(page, " data-last=\"", scene->last_move);
    add_squares(page, " data-check=\"", scene->check);
    svg_add_marks(scene, &page->text);
    flush_text(page, " data-marks=\"", "\"");
    svg_add_arrows(scene, &page->text);
    flush_text(page, " data-arrows=\"", "\"");
    if (!page->omit.comments) {
        add_figures(page, node);
    }
}

/* `move` names the move that led to the scene, if any did. */
static void add_diagram(Page *page, NodeId node, Scene scene, Slice move)
{
    scene.flipped = page->is_flipped || game_has_nag(page->game, node, NAG_DIAGRAM_FROM_BLACK);
    buffer_printf(page->out,
                  "<figure><svg viewBox=\"" SVG_VIEW_BOX "\" role=\"img\" aria-label=\"%s\">\n",
                  fen_format(&scene.position).text);
    svg_add_scene(&scene, page->out);
    marks_add_caption(&scene.position, move, &page->text);
    flush_text(page, "</svg><figcaption>", "</figcaption></figure>\n");
    page->needs_number = true;
}

static void flush_comment(Page *page, const char *kind)
{
    if (slice_trim(buffer_slice(&page->text)).length > 0) {
        buffer_printf(page->out, "<span class=\"%s\">", kind);
        page->needs_number = true;
    }
    flush_prose(page, "", "</span>\n");
}

/* An exercise's question is in the header. */
static bool has_comment(const Page *page, NodeId node, CommentPlace place)
{
    return !page->omit.comments &&
           (page->exercise == NULL || !comment_is_at(page->exercise->asked, node, place));
}

static void add_first_comment(Page *page)
{
    if (has_comment(page, ROOT_NODE, COMMENT_AFTER)) {
        prose_add_comment(page->game, ROOT_NODE, COMMENT_AFTER, &page->text);
        flush_comment(page, "comment");
    }
}

static void add_comment_before(Page *page, NodeId node)
{
    if (!has_comment(page, node, COMMENT_BEFORE)) {
        return;
    }
    if (node == page->better_line) {
        buffer_add(&page->text, "Better was");
        flush_comment(page, "comment before");
    }
    prose_add_comment(page->game, node, COMMENT_BEFORE, &page->text);
    flush_comment(page, "comment before");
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
    flush_comment(page, "comment");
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
    add_node_data(page, walk->node, scene);
    if (page->exercise != NULL && walk->depth == 0) {
        html_answers_add(page->exercise, walk->node, &page->position, page->out);
    }
    gather_move(page, walk, true);
    flush_text(page, " data-name=\"", "\"");
    gather_move(page, walk, walk->mover == WHITE || page->needs_number);
    flush_text(page, ">", "</span>\n");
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
        add_diagram(page, walk->node, scene, buffer_slice(&name));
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
        add_diagram(page, line_end(game, ROOT_NODE), scene_at_end(game, !page->omit.comments),
                    buffer_slice(&page->last_move));
    }
}

static void add_score(Page *page, const Scene *start)
{
    buffer_add(page->out, "<div class=\"score\"");
    add_node_data(page, ROOT_NODE, start);
    buffer_add(page->out, ">\n");
    if (page->exercise == NULL) {
        add_moves(page);
    } else {
        buffer_add(page->out, "<details><summary>Solution</summary>\n");
        add_first_comment(page);
        add_moves(page);
        buffer_add_slice(&page->text, buffer_slice(&page->exercise->remark));
        flush_comment(page, "comment");
        buffer_add(page->out, "</details>");
    }
    buffer_add(page->out, "</div>\n");
}

static void add_introduction(Page *page, const Scene *start)
{
    const Game *game = page->game;
    if (!page->omit.tags && prose_add_preamble(game, &page->text)) {
        flush_prose(page, "<p class=\"preamble\">", "</p>");
    }
    add_first_comment(page);
    if (!position_is_initial(&game->start) || marks_ask_for_diagram(game, ROOT_NODE, page->omit)) {
        add_diagram(page, ROOT_NODE, *start, slice_of(""));
    }
}

/* The question, and for paper the position to be solved, with no arrow to give the answer away. */
static void add_task(Page *page)
{
    buffer_add_slice(&page->text, buffer_slice(&page->exercise->question));
    flush_prose(page, "<p class=\"preamble\">", "</p>");

    const Game *game = page->game;
    NodeId start = page->exercise->start;
    Position position = line_position(game, start);
    Buffer name = {0};
    Walk walk = walk_start(game, page->language, true);
    if (start != ROOT_NODE && walk_next(&walk) == WALK_MOVE) {
        marks_add_move(&walk, page->omit, true, &name);
    }
    add_diagram(page, start, scene_at(game, start, &position, false), buffer_slice(&name));
    walk_free(&walk);
    buffer_free(&name);
}

/* The first diagram is part of it, so that no page ends between them. */
static void add_header(Page *page, const Scene *start)
{
    const Game *game = page->game;
    buffer_add(page->out, "<header>");
    if (!page->omit.tags) {
        headings_add_title(game, &page->text);
        flush_text(page, "<h2>", "</h2>");
        headings_add_subtitle(game, &page->text);
        flush_prose(page, "<p class=\"subtitle\">", "</p>");
        headings_add_accuracy(game, &page->text);
        flush_text(page, "<p>", "</p>");
    }
    if (page->exercise != NULL) {
        add_task(page);
    } else {
        add_introduction(page, start);
    }
    buffer_add(page->out, "</header>\n");
}

static void add_article(const Game *game, const Exercise *exercise, const ExportOptions *options,
                        Buffer *out)
{
    Color bottom = WHITE;
    Page page = {.game = game,
                 .omit = options->omit,
                 .language = options->language,
                 .exercise = exercise,
                 .is_flipped = game_orientation(game, &bottom) && bottom == BLACK,
                 .out = out,
                 .position = game->start,
                 .better_line = NO_NODE,
                 .needs_number = true};
    buffer_add(out, "<article");
    if (exercise != NULL) {
        page.is_flipped = exercise->is_flipped;
    }
    if (exercise != NULL && exercise_has_moves(exercise)) {
        buffer_printf(out, " data-solver=\"%s\"", color_name(exercise->solver));
    }
    buffer_add(out, page.is_flipped ? " data-flipped>\n" : ">\n");

    Scene start = scene_at(game, ROOT_NODE, &game->start, !page.omit.comments);
    add_header(&page, &start);
    if (!page.omit.comments && exercise == NULL) {
        html_graph_add(game, out);
    }
    add_score(&page, &start);
    buffer_add(out, "</article>\n");
    buffer_free(&page.text);
    buffer_free(&page.last_move);
}

void export_html(const Game *game, const ExportOptions *options, Buffer *out)
{
    if (options->omit.tags || !exercise_is_meant(game)) {
        add_article(game, NULL, options, out);
        return;
    }
    Exercise exercise = exercise_new(game, options->omit);
    add_article(&exercise.game, &exercise, options, out);
    exercise_free(&exercise);
}

void export_html_begin(Buffer *out)
{
    buffer_printf(out, "%s<style>\n%s</style>\n</head>\n<body>\n", WEB_HEAD_HTML, WEB_PAGE_CSS);
    buffer_add(out, "<svg class=\"shapes\" aria-hidden=\"true\">\n");
    svg_add_definitions(out);
    buffer_printf(out, "</svg>\n%s<main>\n", WEB_VIEWER_HTML);
}

void export_html_end(Buffer *out)
{
    buffer_printf(out, "</main>\n<script>\n%s%s%s%s</script>\n</body>\n</html>\n", WEB_BOARD_JS,
                  WEB_SCORE_JS, WEB_EXERCISE_JS, WEB_PAGE_JS);
}
