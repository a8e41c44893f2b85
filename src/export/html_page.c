/* Text, boards and diagrams in HTML. */
#include "export/html_page.h"

#include "chess/fen.h"
#include "draw/svg.h"
#include "export/marks.h"
#include "export/markup.h"
#include "export/symbols.h"
#include "game/nag.h"

typedef void Escaper(Buffer *out, Slice text);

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

void page_flush_text(Page *page, const char *before, const char *after)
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

void page_flush_prose(Page *page, const char *before, const char *after)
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
    page_flush_text(page, attribute, "\"");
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
    page_flush_text(page, " data-figures=\"", "\"");
}

void page_add_node_data(Page *page, NodeId node, const Scene *scene)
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
    page_flush_text(page, " data-marks=\"", "\"");
    svg_add_arrows(scene, &page->text);
    page_flush_text(page, " data-arrows=\"", "\"");
    if (!page->omit.comments) {
        add_figures(page, node);
    }
}

void page_add_diagram(Page *page, NodeId node, Scene scene, Slice move)
{
    scene.flipped = page->is_flipped || game_has_nag(page->game, node, NAG_DIAGRAM_FROM_BLACK);
    buffer_printf(page->out,
                  "<figure><svg viewBox=\"" SVG_VIEW_BOX "\" role=\"img\" aria-label=\"%s\">\n",
                  fen_format(&scene.position).text);
    svg_add_scene(&scene, page->out);
    marks_add_caption(&scene.position, move, &page->text);
    page_flush_text(page, "</svg><figcaption>", "</figcaption></figure>\n");
    page->needs_number = true;
}

void page_flush_comment(Page *page, const char *kind)
{
    if (slice_trim(buffer_slice(&page->text)).length > 0) {
        buffer_printf(page->out, "<span class=\"%s\">", kind);
        page->needs_number = true;
    }
    page_flush_prose(page, "", "</span>\n");
}
