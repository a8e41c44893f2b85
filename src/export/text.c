/* A score for people to read: paragraphs of moves, indented notes, and diagrams at the start of a
 * set-up game, where the annotator asked for one, and at the end. */
#include "base/width.h"
#include "chess/setup.h"
#include "draw/diagram.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/marks.h"
#include "export/prose.h"
#include "game/tags.h"
#include "game/walk.h"

enum { LINE_WIDTH = 72, INDENT = 4, DEEPEST_INDENT = 6 };

typedef struct {
    const Game *game;
    const ExportOptions *options;
    Buffer *out;
    Buffer paragraph;
    size_t level; /* of indentation */
    bool needs_number;
    bool ends_in_diagram;
} Page;

static void write_indented(Page *page, Slice text)
{
    size_t indent = INDENT * (page->level < DEEPEST_INDENT ? page->level : DEEPEST_INDENT);
    if (text.length == 0) {
        return;
    }
    while (text.length > 0) {
        buffer_add_repeated(page->out, ' ', indent);
        buffer_add_slice(page->out, text_take_line(&text, LINE_WIDTH - indent));
        buffer_add_char(page->out, '\n');
    }
    buffer_add_char(page->out, '\n');
}

/* Ends the paragraph, and starts the next at `level`. */
static void start_paragraph(Page *page, size_t level)
{
    write_indented(page, slice_trim(buffer_slice(&page->paragraph)));
    buffer_clear(&page->paragraph);
    page->level = level;
    page->needs_number = true;
}

static void add_diagram(Page *page, const Position *position)
{
    size_t level = page->level;
    start_paragraph(page, level + 1);
    diagram_write(position, false, (Notation){page->options->language, COORDS_ALGEBRAIC},
                  &page->paragraph);
    start_paragraph(page, level);
    page->ends_in_diagram = level == 0;
}

static void add_comment(Page *page, NodeId node, CommentPlace place)
{
    Buffer prose = {0};
    if (node == ROOT_NODE && !page->options->omit.tags && prose_add_preamble(page->game, &prose)) {
        buffer_add_char(&prose, '\n');
    }
    if (!page->options->omit.comments) {
        prose_add_comment(page->game, node, place, &prose);
    }
    Slice text = slice_trim(buffer_slice(&prose));
    if (text.length > 0 && page->level > 0) {
        buffer_printf(&page->paragraph, "%.*s ", SLICE_ARGS(text));
        page->needs_number = true;
    } else if (text.length > 0) {
        start_paragraph(page, 1);
        buffer_add_slice(&page->paragraph, text);
        start_paragraph(page, 0);
    }
    buffer_free(&prose);
}

static void add_move(Page *page, const Walk *walk)
{
    const Node *node = game_node(page->game, walk->node);
    Omissions omit = page->options->omit;
    add_comment(page, walk->node, COMMENT_BEFORE);
    if (walk->mover == WHITE || page->needs_number) {
        buffer_printf(&page->paragraph, "%d%s", walk->move_number, move_number_dots(walk->mover));
    }
    buffer_add(&page->paragraph, walk->san.text);
    for (size_t i = 0; i < node->nag_count && !omit.nags; i++) {
        if (!nag_is_diagram(node->nags[i])) {
            buffer_printf(&page->paragraph, "%s%s",
                          nag_group(node->nags[i]) == NAG_GROUP_MOVE ? "" : " ",
                          nag_format(node->nags[i], false).text);
        }
    }
    buffer_add_char(&page->paragraph, ' ');
    page->needs_number = false;
    page->ends_in_diagram &= walk->depth > 0;

    if (marks_ask_for_diagram(page->game, walk->node, omit)) {
        add_diagram(page, walk_position(walk));
    }
    add_comment(page, walk->node, COMMENT_AFTER);
}

static void add_heading(Page *page)
{
    headings_add_players(page->game, &page->paragraph);
    buffer_add_char(&page->paragraph, '\n');
    headings_add_details(page->game, &page->paragraph);
    start_paragraph(page, 0);
}

void export_text(const Game *game, const ExportOptions *options, Buffer *out)
{
    Page page = {.game = game, .options = options, .out = out, .needs_number = true};
    if (!options->omit.tags) {
        add_heading(&page);
    }
    if (!position_is_initial(&game->start)) {
        add_diagram(&page, &game->start);
    }
    add_comment(&page, ROOT_NODE, COMMENT_AFTER);

    Walk walk = walk_start(game, options->language, options->omit.variations);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            add_move(&page, &walk);
        } else {
            start_paragraph(&page, walk.depth);
        }
    }

    buffer_add(&page.paragraph, result_text(game_result(game)));
    if (!page.ends_in_diagram) {
        add_diagram(&page, walk_position(&walk));
    }
    start_paragraph(&page, 0);
    walk_free(&walk);
    buffer_free(&page.paragraph);
}
