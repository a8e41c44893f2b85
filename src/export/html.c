/* A page of scores that reads as it is, and that web/page.js brings to life. The script plays no
 * chess: each move carries its position in attributes. No text of a user's goes near the script. */
#include "chess/fen.h"
#include "export/caption.h"
#include "export/formats.h"
#include "export/markup.h"
#include "export/titles.h"
#include "export/web/files.h"
#include "game/tags.h"
#include "game/walk.h"

typedef struct {
    const Game *game;
    Omissions omit;
    Buffer *out;
    Buffer text; /* for whatever has yet to be escaped */
    bool needs_number;
    bool ends_in_diagram;
} Page;

/* Escapes the text that has been gathered, and writes it between two pieces of markup; or writes
 * nothing if there is none. */
static void flush_text(Page *page, const char *before, const char *after)
{
    Slice text = slice_trim(buffer_slice(&page->text));
    if (text.length > 0) {
        buffer_add(page->out, before);
        while (text.length > 0) {
            markup_add_text(page->out, slice_take_until(&text, '\n'));
            buffer_add(page->out, text.length > 0 ? "<br>" : after);
        }
    }
    buffer_clear(&page->text);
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

/* One that the annotator did not ask for is implied, and gives way to the script's board. */
static void add_diagram(Page *page, const Scene *scene, bool is_implied)
{
    buffer_printf(page->out,
                  "<svg class=\"diagram%s\" viewBox=\"" SVG_VIEW_BOX "\" role=\"img\" "
                  "aria-label=\"%s\">\n",
                  is_implied ? " implied" : "", fen_format(&scene->position).text);
    svg_add_scene(scene, page->out);
    buffer_add(page->out, "</svg>\n");
    page->needs_number = true;
}

static void add_comment(Page *page, NodeId node, CommentPlace place)
{
    if (page->omit.comments) {
        return;
    }
    caption_add_prose(game_comment(page->game, node, place), &page->text);
    page->needs_number |= slice_trim(buffer_slice(&page->text)).length > 0;
    flush_text(page, "<span class=\"comment\">", "</span>\n");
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

static void gather_glyphs(Page *page, const Node *node, NagGroup group, const char *separator)
{
    for (size_t i = 0; i < node->nag_count && !page->omit.nags; i++) {
        if (nag_group(node->nags[i]) == group && titles_shows_glyph(node->nags[i])) {
            buffer_printf(&page->text, "%s%s", separator, nag_format(node->nags[i], false).text);
        }
    }
}

static void gather_move(Page *page, const Walk *walk, bool has_number)
{
    const Node *node = game_node(page->game, walk->node);
    gather_glyphs(page, node, NAG_GROUP_PREFIX, " ");
    if (has_number) {
        buffer_printf(&page->text, " %d%s", walk->move_number, move_number_dots(walk->mover));
    }
    buffer_add(&page->text, walk->san.text);
    gather_glyphs(page, node, NAG_GROUP_MOVE, "");
    gather_glyphs(page, node, NAG_GROUP_OTHER, " ");
    gather_glyphs(page, node, NAG_GROUP_POSITION, " ");
}

static void add_move(Page *page, const Walk *walk)
{
    const Node *node = game_node(page->game, walk->node);
    Scene scene = scene_at(page->game, walk->node, walk_position(walk), !page->omit.comments);
    add_comment(page, walk->node, COMMENT_BEFORE);

    buffer_printf(page->out, "<span class=\"move%s\" data-parent=\"%u\"", judgement_of(page, node),
                  node->parent);
    add_node_data(page, walk->node, &scene);
    gather_move(page, walk, true);
    flush_text(page, " data-name=\"", "\"");
    gather_move(page, walk, walk->mover == WHITE || page->needs_number);
    flush_text(page, ">", "</span>\n");
    page->needs_number = false;

    bool has_diagram = titles_has_diagram_mark(page->game, walk->node, page->omit);
    if (has_diagram) {
        add_diagram(page, &scene, false);
    }
    if (walk->depth == 0) {
        page->ends_in_diagram = has_diagram;
    }
    add_comment(page, walk->node, COMMENT_AFTER);
}

/* Deeper variations are only bracketed, since browsers limit how far elements nest. */
static void add_variation_edge(Page *page, WalkStep step, size_t depth)
{
    if (step == WALK_OPEN_VARIATION) {
        buffer_add(page->out, depth == 1 ? "<div class=\"variation\">\n" : "(");
    } else if (depth == 0) {
        buffer_add(page->out, "</div>\n");
    } else {
        buffer_truncate(page->out, page->out->length - 1); /* no space before the bracket */
        buffer_add(page->out, ")\n");
    }
    page->needs_number = true;
}

static void add_score(Page *page, Language language)
{
    const Game *game = page->game;
    Scene scene = scene_at(game, ROOT_NODE, &game->start, !page->omit.comments);
    buffer_add(page->out, "<div class=\"score\"");
    add_node_data(page, ROOT_NODE, &scene);
    buffer_add(page->out, ">\n");
    page->ends_in_diagram = !position_is_initial(&game->start);
    if (page->ends_in_diagram) {
        add_diagram(page, &scene, true);
    }
    add_comment(page, ROOT_NODE, COMMENT_AFTER);

    Walk walk = walk_start(game, language, page->omit.variations);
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
    if (!page->ends_in_diagram) {
        scene = scene_at_end(game, !page->omit.comments);
        add_diagram(page, &scene, true);
    }
    buffer_add(page->out, "</div>\n");
}

void export_html(const Game *game, const ExportOptions *options, Buffer *out)
{
    Page page = {.game = game, .omit = options->omit, .out = out, .needs_number = true};
    buffer_add(out, "<article>\n<header>");
    if (!page.omit.tags) {
        caption_add_players(game, &page.text);
        flush_text(&page, "<h2>", "</h2>");
        caption_add_details(game, &page.text);
        flush_text(&page, "<p>", "</p>");
        caption_add_accuracy(game, &page.text);
        flush_text(&page, "<p class=\"accuracy\">", "</p>");
    }
    buffer_add(out, "</header>\n");
    add_score(&page, options->language);
    buffer_add(out, "</article>\n");
    buffer_free(&page.text);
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
    buffer_printf(out, "</main>\n<script>\n%s</script>\n</body>\n</html>\n", WEB_PAGE_JS);
}
