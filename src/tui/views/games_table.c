/* Drawing the game list. */
#include "tui/views/games_table.h"

#include "app/reference.h"
#include "base/memory.h"
#include "base/plural.h"
#include "db/unsaved.h"
#include "game/line.h"
#include "query/advice.h"
#include "query/player_name.h"
#include "tui/views/status.h"

#define BADGE " GAMES "

enum { LEAST_NAME_WIDTH = 11, MOST_NAME_WIDTH = 28, LEAST_EVENT_WIDTH = 10 };

/* The columns from left to right. Each needs a window of `least_window`. A rating comes first:
 * after a short name it would stand next to the other player. */
static const struct {
    const char *title;
    SortKey key;
    Column column;
    int width; /* 0 for a share of what is left */
    int least_window;
} FIELDS[] = {
    {"Elo", SORT_ELO, COLUMN_WHITE_ELO, 4, 76},  {"White", SORT_WHITE, COLUMN_WHITE, 0, 0},
    {"Elo", SORT_ELO, COLUMN_BLACK_ELO, 4, 76},  {"Black", SORT_BLACK, COLUMN_BLACK, 0, 0},
    {"Res", SORT_RESULT, COLUMN_RESULT, 5, 0},   {"Moves", SORT_PLIES, COLUMN_WHITE, 6, 116},
    {"Date", SORT_DATE, COLUMN_DATE, 10, 56},    {"ECO", SORT_ECO, COLUMN_ECO, 4, 62},
    {"Event", SORT_EVENT, COLUMN_EVENT, 0, 100},
};

enum { FIELD_COUNT = COUNT_OF(FIELDS) };

/* A puzzle file has these instead, and its themes in the rest of the row. */
enum { PUZZLE_ID_WIDTH = 8, PUZZLE_RATING_WIDTH = 7, PUZZLE_MOVES_WIDTH = 6 };

typedef struct {
    int number;
    int fields[FIELD_COUNT]; /* 0 for one that is left out */
} Widths;

static Widths widths_for(int window, size_t games)
{
    Widths widths = {.number = 2};
    for (; games > 0; games /= 10) {
        widths.number++;
    }

    int left = window - widths.number - 2;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        widths.fields[i] = window >= FIELDS[i].least_window ? FIELDS[i].width : 0;
        left -= window >= FIELDS[i].least_window ? widths.fields[i] + 1 : 0;
    }

    bool has_event = window >= FIELDS[FIELD_COUNT - 1].least_window;
    int name = smaller(has_event ? larger((left - LEAST_EVENT_WIDTH) * 2 / 5 + 1, LEAST_NAME_WIDTH)
                                 : left / 2,
                       MOST_NAME_WIDTH);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (FIELDS[i].key == SORT_WHITE || FIELDS[i].key == SORT_BLACK) {
            widths.fields[i] = name;
        }
    }
    widths.fields[FIELD_COUNT - 1] = has_event ? left - 2 * name : 0;
    return widths;
}

static void draw_cell(Pen *pen, int width, Role role, const char *text)
{
    if (width <= 0) {
        return;
    }
    pen_write(pen, role, " ");
    Pen cell = *pen;
    cell.end = smaller(pen->column + width, pen->end);
    pen->column = cell.end;
    pen_write_shortened(&cell, role, text);
    cell.end = pen->column;
    pen_fill(&cell, role, " ");
}

static void draw_title(Pen *pen, int width, const char *text, SortKey key, SortLevel order)
{
    const char *arrow =
        order.is_reversed ? draw_symbol(pen->canvas, "▾", "v") : draw_symbol(pen->canvas, "▴", "^");
    bool is_sorted = key == order.key;
    Buffer title = {0};
    buffer_printf(&title, "%s%s", text, is_sorted ? arrow : "");
    draw_cell(pen, width, is_sorted ? ROLE_ACCENT : ROLE_QUIET, buffer_text(&title));
    buffer_free(&title);
}

static void draw_titles(const OpenFile *file, Pen pen, const Widths *widths)
{
    SortLevel order = file->list.order.levels[0];
    pen_printf(&pen, ROLE_QUIET, "%*s ", widths->number, "#");
    if (file->document.database->puzzles != NULL) {
        draw_title(&pen, PUZZLE_ID_WIDTH, "Puzzle", SORT_EVENT, order);
        draw_title(&pen, PUZZLE_RATING_WIDTH, "Rating", SORT_ELO, order);
        draw_title(&pen, PUZZLE_MOVES_WIDTH, "Moves", SORT_PLIES, order);
        draw_cell(&pen, pen_room(&pen) - 1, ROLE_QUIET, "Themes");
        return;
    }
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        draw_title(&pen, widths->fields[i], FIELDS[i].title, FIELDS[i].key, order);
    }
}

static void add_field(Buffer *out, const Summary *summary, size_t field, const Canvas *canvas)
{
    const char *value = summary->values[FIELDS[field].column];
    if (FIELDS[field].key == SORT_PLIES) {
        buffer_printf(out, "%5zu", (summary->plies + 1) / 2);
    } else if (FIELDS[field].key == SORT_RESULT && strcmp(value, "1/2-1/2") == 0) {
        buffer_add(out, draw_symbol(canvas, "½-½", "1/2"));
    } else if (value[0] != '?') {
        const char *unknown_part = FIELDS[field].key == SORT_DATE ? strstr(value, ".?") : NULL;
        buffer_add_slice(out, unknown_part != NULL ? slice_between(value, unknown_part)
                                                   : slice_of(value));
    }
}

/* '+' for a game with unsaved changes, and '!' for one with an error. */
static const char *mark_of(const Database *database, GameId id)
{
    if (unsaved_has_game(database, id)) {
        return "+";
    }
    bool is_as_opened = database_change(database, id) == NULL;
    return is_as_opened && database_original_state(database, id) != GAME_WHOLE ? "!" : " ";
}

/* Marks a game that the user won or lost, and returns the role for its result. */
static Role mark_own_result(const App *app, const Summary *summary, Buffer *text)
{
    Color side = WHITE;
    Result result = RESULT_UNKNOWN;
    const char *white = summary->values[COLUMN_WHITE];
    const char *black = summary->values[COLUMN_BLACK];
    if (!player_name_find_side(options_name_among(&app->options, white, black), white, black,
                               &side) ||
        !result_from_text(slice_of(summary->values[COLUMN_RESULT]), &result) ||
        result == RESULT_UNKNOWN || result == RESULT_DRAW) {
        return ROLE_TEXT;
    }
    bool has_won = result == result_win_for(side);
    buffer_add(text, has_won ? " W" : " L");
    return has_won ? ROLE_GOOD_MOVE : ROLE_BAD_MOVE;
}

static void draw_game_cells(const App *app, Pen *pen, const Widths *widths, const Summary *summary,
                            bool is_picked)
{
    Buffer text = {0};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        Role role =
            FIELDS[i].key == SORT_ELO || FIELDS[i].key == SORT_EVENT ? ROLE_QUIET : ROLE_TEXT;
        buffer_clear(&text);
        add_field(&text, summary, i, pen->canvas);
        if (FIELDS[i].key == SORT_RESULT) {
            role = mark_own_result(app, summary, &text);
        }
        draw_cell(pen, widths->fields[i], is_picked ? ROLE_SELECTED : role, buffer_text(&text));
    }
    buffer_free(&text);
}

static void draw_puzzle_cells(Pen *pen, const Summary *summary, bool is_picked)
{
    Role role = is_picked ? ROLE_SELECTED : ROLE_TEXT;
    draw_cell(pen, PUZZLE_ID_WIDTH, is_picked ? role : ROLE_QUIET, summary->values[COLUMN_EVENT]);
    draw_cell(pen, PUZZLE_RATING_WIDTH, role, summary->rating);

    Buffer text = {0};
    buffer_printf(&text, "%5zu", (summary->plies + 1) / 2);
    draw_cell(pen, PUZZLE_MOVES_WIDTH, role, buffer_text(&text));
    buffer_clear(&text);
    if (summary->is_puzzle) {
        buffer_add(&text, summary->themes);
    } else {
        buffer_printf(&text, "%s - %s", summary->values[COLUMN_WHITE],
                      summary->values[COLUMN_BLACK]);
    }
    draw_cell(pen, pen_room(pen) - 1, role, buffer_text(&text));
    buffer_free(&text);
}

static void draw_row(const App *app, Pen pen, const Widths *widths, size_t row)
{
    const GameList *list = &app_listed_file(app)->list;
    const Database *database = app_listed_file(app)->document.database;
    GameId id = list->selection.ids[row];
    Summary summary = database_summary(database, id);
    bool is_picked = row == list->cursor;
    bool is_on_board = !app->lists_reference && id == app->file->document.id;

    pen_write(&pen, is_picked ? ROLE_SELECTED : ROLE_ACCENT,
              is_on_board ? draw_symbol(pen.canvas, "▸", ">") : " ");
    pen_printf(&pen, is_picked ? ROLE_SELECTED : ROLE_QUIET, "%*zu", widths->number - 1,
               database_index_of(database, id) + 1);
    pen_write(&pen, is_picked ? ROLE_SELECTED : ROLE_ERROR, mark_of(database, id));

    if (database->puzzles != NULL) {
        draw_puzzle_cells(&pen, &summary, is_picked);
    } else {
        draw_game_cells(app, &pen, widths, &summary, is_picked);
    }
    pen_fill(&pen, is_picked ? ROLE_SELECTED : ROLE_TEXT, " ");
}

static void draw_position_filter(const App *app, Pen *pen)
{
    const PositionFilter *position_filter = &app_listed_file(app)->list.selection.position_filter;
    if (position_filter->move != NO_MOVE) {
        pen_printf(pen, ROLE_TEXT, " with %s",
                   numbered_move(&position_filter->query.sought.position, position_filter->move,
                                 app_language(app))
                       .text);
    } else {
        pen_write(pen, ROLE_TEXT, " with this position");
    }
    if (app->lists_reference) {
        pen_printf(pen, ROLE_TEXT, " in %s", open_file_name(app_listed_file(app)));
    }
}

static void draw_count(const App *app, Pen pen)
{
    const GameList *list = &app_listed_file(app)->list;
    const Database *database = app_listed_file(app)->document.database;
    size_t total = database_count(database);
    pen_write(&pen, ROLE_SELECTED, BADGE);
    pen_write(&pen, ROLE_TEXT, " ");
    if (game_list_is_narrowed(list)) {
        pen_printf(&pen, ROLE_TEXT, "%zu of ", list->selection.count);
    }
    pen_printf(&pen, ROLE_TEXT, "%zu game%s", total, plural(total));
    if (list->selection.position_filter.is_set) {
        draw_position_filter(app, &pen);
    } else if (list->subset_title != NULL) {
        pen_printf(&pen, ROLE_TEXT, " (%s)", list->subset_title);
    }
    pen_write(&pen, ROLE_TEXT, "  ");
    if (!game_list_is_ready(list, &app_listed_file(app)->document)) {
        pen_printf(&pen, ROLE_QUIET, "reading %d%%%s  ",
                   selection_progress(&list->selection, database),
                   game_list_is_sorted(list) ? ", then sorting" : "");
    }
    pen_write_shortened(&pen, ROLE_COMMENT, buffer_text(&list->filter_text));
}

static void draw_no_match(const Filter *filter, Pen pen)
{
    Error advice;
    bool has_advice =
        filter_find_clash(filter, &advice) || filter_explain_no_match(filter, &advice);
    pen_write(&pen, ROLE_QUIET, has_advice ? " No match: " : " No game matches.");
    pen_write_shortened(&pen, ROLE_QUIET, has_advice ? advice.message : "");
}

void view_games_draw(GamesView *view, const App *app, const Canvas *canvas, const Layout *layout)
{
    const GameList *list = &app_listed_file(app)->list;
    Rect whole = layout->whole;
    Widths widths =
        widths_for(whole.width, database_count(app_listed_file(app)->document.database));
    int rows_below = view_message_rows(app, layout, BADGE) + layout->keys.height;
    view->rows = (Rect){0, 2, whole.width - 1, whole.height - 2 - rows_below};
    view->first_row =
        scroll_to_show(view->first_row, list->cursor, list->selection.count, view->rows.height);

    draw_titles(app_listed_file(app), pen_at(canvas, whole, 1), &widths);
    for (int line = 0;
         line < view->rows.height && view->first_row + (size_t)line < list->selection.count;
         line++) {
        draw_row(app, pen_at(canvas, view->rows, line), &widths, view->first_row + (size_t)line);
    }
    if (list->selection.count == 0 && list->filter_text.length > 0 &&
        game_list_is_ready(list, &app_listed_file(app)->document)) {
        draw_no_match(&list->selection.filter, pen_at(canvas, view->rows, 0));
    }
    draw_scroll_bar(canvas, (Rect){0, 2, whole.width, view->rows.height}, view->first_row,
                    list->selection.count);
    if (app->message.length > 0) {
        view_message_draw(app, canvas, layout, BADGE);
    } else {
        draw_count(app, pen_at(canvas, whole, whole.height - 2));
    }
}
