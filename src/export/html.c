/* A page of scores that reads as it is, and that the scripts in web/ bring to life. They play no
 * chess: each move carries its position in attributes. No text of a user's goes near a script. */
#include "chess/setup.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/html_graph.h"
#include "export/html_score.h"
#include "export/marks.h"
#include "export/web/files.h"
#include "game/line.h"
#include "game/tags.h"

static void add_introduction(Page *page, const Scene *start)
{
    const Game *game = page->game;
    if (!page->omit.tags && prose_add_preamble(game, &page->text)) {
        page_flush_prose(page, "<p class=\"preamble\">", "</p>");
    }
    html_score_add_first_comment(page);
    if (!position_is_initial(&game->start) || marks_ask_for_diagram(game, ROOT_NODE, page->omit)) {
        page_add_diagram(page, ROOT_NODE, *start, slice_of(""));
    }
}

/* The question, and for paper the position to be solved, with no arrow to give the answer away. */
static void add_task(Page *page)
{
    buffer_add_slice(&page->text, buffer_slice(&page->exercise->question));
    page_flush_prose(page, "<p class=\"preamble\">", "</p>");

    const Game *game = page->game;
    NodeId start = page->exercise->start;
    Position position = line_position(game, start);
    Buffer name = {0};
    exercise_add_start_move(page->exercise, page->language, page->omit, &name);
    page_add_diagram(page, start, scene_at(game, start, &position, false), buffer_slice(&name));
    buffer_free(&name);
}

/* The first diagram is part of it, so that no page ends between them. */
static void add_header(Page *page, const Scene *start)
{
    const Game *game = page->game;
    buffer_add(page->out, "<header>");
    if (!page->omit.tags) {
        headings_add_title(game, &page->text);
        page_flush_text(page, "<h2>", "</h2>");
        headings_add_subtitle(game, &page->text);
        page_flush_prose(page, "<p class=\"subtitle\">", "</p>");
        headings_add_accuracy(game, &page->text);
        page_flush_text(page, "<p>", "</p>");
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
    html_score_add(&page, &start);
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
