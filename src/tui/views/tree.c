/* Drawing the opening tree. */
#include "tui/views/tree.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/command.h"
#include "app/online/explorer.h"
#include "app/reference.h"
#include "base/plural.h"
#include "base/width.h"

enum {
    LEAST_PANEL_ROWS = 2,
    MOST_PANEL_ROWS = 16,
    LEAST_ROWS_FOR_TITLES = 5,
    HEADING_INDENT = 3,
    MOVE_WIDTH = 7,
    LEAST_GAMES_WIDTH = 5,
    RATING_WIDTH = 5,
    LEAST_BAR_WIDTH = 6,
    LEAST_BAR_BESIDE_RATING = 9,
    MOST_BAR_WIDTH = 40,
};

/* 0 for a column that is left out. */
typedef struct {
    int games;
    int bar;
    int rating;
} Widths;

static Widths widths_for(int room, uint64_t most_games)
{
    Widths widths = {.games = larger(snprintf(NULL, 0, "%" PRIu64, most_games), LEAST_GAMES_WIDTH)};
    room -= MOVE_WIDTH + widths.games + 2;
    widths.rating = room - RATING_WIDTH >= LEAST_BAR_BESIDE_RATING ? RATING_WIDTH : 0;
    widths.bar = room >= LEAST_BAR_WIDTH ? smaller(room - widths.rating, MOST_BAR_WIDTH) : 0;
    return widths;
}

/* With colours, a stretch of the bar holds its percentage if there is room. */
static void draw_stretch(Pen *pen, size_t result, int width, int per_cent)
{
    static const Role ROLES[SHOWN_RESULT_COUNT] = {ROLE_WHITE_WINS, ROLE_DRAWS, ROLE_BLACK_WINS};
    static const char *const FILLS[SHOWN_RESULT_COUNT][2] = {{"█", "+"}, {"▒", "="}, {"░", "-"}};
    Pen stretch = *pen;
    pen->column += width;
    stretch.end = smaller(pen->column, pen->end);
    if (!pen->canvas->theme->has_color) {
        pen_fill(&stretch, ROLE_TEXT, draw_symbol(pen->canvas, FILLS[result][0], FILLS[result][1]));
        return;
    }

    int length = snprintf(NULL, 0, "%d%%", per_cent);
    if (length <= width) {
        pen_printf(&stretch, ROLES[result], "%*s%d%%", (width - length) / 2, "", per_cent);
    }
    pen_fill(&stretch, ROLES[result], " ");
}

static void draw_bar(Pen pen, const Tally *tally, int width)
{
    int cells[SHOWN_RESULT_COUNT];
    int per_cents[SHOWN_RESULT_COUNT];
    if (tally_shares(tally, width, cells) && tally_shares(tally, 100, per_cents)) {
        for (size_t i = 0; i < SHOWN_RESULT_COUNT; i++) {
            draw_stretch(&pen, i, cells[i], per_cents[i]);
        }
    }
}

static void draw_branch(const App *app, Pen pen, const Widths *widths, const Branch *branch,
                        bool is_picked)
{
    const Document *document = &app->file->document;
    bool is_in_game = game_find_move(&document->game, document->node, branch->move) != NO_NODE;
    Role role = is_in_game ? ROLE_ACCENT : ROLE_TEXT;
    MoveText san = san_format(&branch->position, branch->move, app_language(app));
    int gap = MOVE_WIDTH - (int)utf8_count(slice_of(san.text));
    pen_printf(&pen, is_picked ? ROLE_SELECTED : role, " %s%*" PRIu64, san.text,
               gap + widths->games, branch->tally.games);

    pen.column++;
    draw_bar(pen, &branch->tally, widths->bar);
    pen.column += widths->bar;
    if (widths->rating > 0 && branch->tally.rated_games > 0) {
        pen_printf(&pen, ROLE_QUIET, "%*d", widths->rating, tally_average_rating(&branch->tally));
    }
}

static void draw_titles(Pen pen, const Widths *widths)
{
    int gaps = widths->bar - (int)strlen("WhiteDrawBlack");
    pen_printf(&pen, ROLE_QUIET, " %-*s%*s ", MOVE_WIDTH, "Move", widths->games, "Games");
    if (gaps >= 2) {
        pen_printf(&pen, ROLE_QUIET, "White%*sDraw%*sBlack", gaps / 2, "", gaps - gaps / 2, "");
    } else {
        pen_printf(&pen, ROLE_QUIET, "%-*.*s", widths->bar, widths->bar, "Result");
    }
    if (widths->rating > 0) {
        pen_printf(&pen, ROLE_QUIET, "%*s", widths->rating, "Elo");
    }
}

static void add_game_count(const App *app, Buffer *out)
{
    uint64_t games = opening_tree_total(&app_explorer(app)->tree).games;
    buffer_printf(out, "%" PRIu64 " game%s", games, plural(games));
}

/* The name comes first, since a count of ten digits may leave no room for it. */
static void describe_online_games(const App *app, Buffer *out)
{
    buffer_add(out, app->options.reference);
    if (app_tree_is_ready(app)) {
        buffer_add(out, ", ");
        add_game_count(app, out);
    }
}

static void describe_games(const App *app, Buffer *out)
{
    const Explorer *explorer = app_explorer(app);
    add_game_count(app, out);
    if (!app_tree_is_ready(app)) {
        buffer_printf(
            out, " (%d%% read)",
            selection_progress(&explorer->selection, app_tree_file(app)->document.database));
    }
    const GameList *list = &app_tree_file(app)->list;
    if (list->is_subset_for_tree) {
        buffer_printf(out, ", %s", list->subset_title);
    }
    if (explorer->filter_text.length > 0) {
        buffer_printf(out, ", %s", buffer_text(&explorer->filter_text));
    }
    if (app->reference != NULL) {
        buffer_printf(out, " in %s", open_file_name(app->reference));
    }
}

/* In a narrow panel, whose games these are matters more than what the panel is called. */
static void draw_tree_heading(const App *app, const Canvas *canvas, Rect rect)
{
    static const char NAME[] = "Tree: ";
    Buffer title = {0};
    buffer_add(&title, NAME);
    if (reference_is_online(app)) {
        describe_online_games(app, &title);
    } else {
        describe_games(app, &title);
    }
    bool fits = (int)text_width(buffer_slice(&title)) + HEADING_INDENT <= rect.width;
    draw_heading(canvas, rect, app->focus == FOCUS_TREE ? ROLE_ACCENT : ROLE_QUIET,
                 buffer_text(&title) + (fits ? 0 : strlen(NAME)));
    buffer_free(&title);
}

static void draw_branches(TreeView *view, const App *app, const Canvas *canvas, Rect body)
{
    const OpeningTree *tree = &app_explorer(app)->tree;
    size_t cursor = explorer_cursor(app_explorer(app), &app->file->document);
    Widths widths = widths_for(body.width - 1, tree->branches[0].tally.games);
    if (body.height + 1 >= LEAST_ROWS_FOR_TITLES) {
        draw_titles(pen_at(canvas, body, 0), &widths);
        body.top++;
        body.height--;
    }

    view->rows = body;
    view->first_row = scroll_to_show(view->first_row, cursor, tree->count, body.height);
    for (int line = 0; line < body.height && view->first_row + (size_t)line < tree->count; line++) {
        size_t row = view->first_row + (size_t)line;
        draw_branch(app, pen_at(canvas, body, line), &widths, &tree->branches[row],
                    row == cursor && app->focus == FOCUS_TREE);
    }
    draw_scroll_bar(canvas, body, view->first_row, tree->count);
}

static bool awaits_lichess(const App *app)
{
    return reference_is_online(app) && !app_tree_is_ready(app);
}

/* Returns how many rows it takes, even if the body has fewer. */
static int draw_notice(const App *app, const Canvas *canvas, Rect body)
{
    Buffer notice = {0};
    online_tree_describe(app, &notice);
    int rows = 0;
    for (Slice rest = buffer_slice(&notice); rest.length > 0 && body.width > 2; rows++) {
        Slice line = text_take_line(&rest, (size_t)body.width - 1);
        if (rows < body.height) {
            Pen pen = pen_at(canvas, body, rows);
            pen_printf(&pen, ROLE_QUIET, " %.*s", SLICE_ARGS(line));
        }
    }
    buffer_free(&notice);
    return rows;
}

/* While games are being counted it stays as it was, so that the panel does not flicker. */
static int wanted_rows(TreeView *view, const App *app)
{
    int branches = (int)app_explorer(app)->tree.count;
    int rows = 1 + (branches > 0 ? branches : 2); /* with none, a word of advice */
    rows += rows + 1 >= LEAST_ROWS_FOR_TITLES;
    view->wanted_rows = app_tree_is_ready(app) ? rows : larger(rows, view->wanted_rows);
    return smaller(view->wanted_rows, MOST_PANEL_ROWS);
}

void view_tree_draw(TreeView *view, const App *app, const Canvas *canvas, Rect *side)
{
    const Explorer *explorer = app_explorer(app);
    view->rows = (Rect){0};
    if (!app->shows_tree) {
        return;
    }
    int rows = wanted_rows(view, app);
    if (awaits_lichess(app)) {
        rows = larger(rows, 1 + draw_notice(app, canvas, (Rect){.width = side->width}));
    }
    Rect rect = layout_take_panel(side, smaller(side->height / 2 + 1, rows));
    if (rect.height < LEAST_PANEL_ROWS) {
        return;
    }

    draw_tree_heading(app, canvas, rect);
    Rect body = {rect.left, rect.top + 1, rect.width, rect.height - 1};
    if (awaits_lichess(app)) {
        draw_notice(app, canvas, body);
    } else if (explorer->tree.count > 0) {
        draw_branches(view, app, canvas, body);
    } else if (app_tree_is_ready(app)) {
        Pen pen = pen_at(canvas, body, 0);
        pen_write_shortened(&pen, ROLE_QUIET, " No game goes on from here.");
        if (app->options.reference[0] == '\0' && document_game_count(&app->file->document) == 1) {
            pen = pen_at(canvas, body, 1);
            pen_write_shortened(&pen, ROLE_QUIET, " Try :set reference=FILE");
        }
    }
}

void view_tree_click(const TreeView *view, App *app, int line)
{
    Explorer *explorer = app_explorer(app);
    size_t row = view->first_row + (size_t)(line - view->rows.top);
    if (row >= explorer->tree.count) {
        return;
    }
    if (app->focus == FOCUS_TREE && row == explorer_cursor(explorer, &app->file->document)) {
        command_try(app, "select");
    } else {
        app_set_focus(app, FOCUS_TREE);
        explorer->picked = explorer->tree.branches[row].move;
    }
}
