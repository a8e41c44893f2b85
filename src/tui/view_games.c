/* Drawing and working the game list. */
#include "tui/view_games.h"

#include <limits.h>

#include "app/command.h"
#include "base/memory.h"
#include "game/line.h"
#include "tui/view_status.h"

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
    {"Res", SORT_RESULT, COLUMN_RESULT, 4, 0},   {"Moves", SORT_PLIES, COLUMN_WHITE, 6, 116},
    {"Date", SORT_DATE, COLUMN_DATE, 10, 56},    {"ECO", SORT_ECO, COLUMN_ECO, 4, 62},
    {"Event", SORT_EVENT, COLUMN_EVENT, 0, 100},
};

enum { FIELD_COUNT = COUNT_OF(FIELDS) };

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

static void draw_titles(Pen pen, const Widths *widths, SortOrder order)
{
    const char *arrow =
        order.is_reversed ? draw_symbol(pen.canvas, "▾", "v") : draw_symbol(pen.canvas, "▴", "^");
    Buffer title = {0};
    pen_printf(&pen, ROLE_QUIET, "%*s ", widths->number, "#");
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        bool is_sorted = FIELDS[i].key == order.key;
        buffer_clear(&title);
        buffer_printf(&title, "%s%s", FIELDS[i].title, is_sorted ? arrow : "");
        draw_cell(&pen, widths->fields[i], is_sorted ? ROLE_ACCENT : ROLE_QUIET,
                  buffer_text(&title));
    }
    buffer_free(&title);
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

/* The game on the board is pointed at; a changed game gets a '+', and one with an error a '!'. */
static void draw_row(const App *app, Pen pen, const Widths *widths, size_t row)
{
    const GameList *list = &app->list;
    const Database *database = game_list_database(list, &app->document);
    GameId id = list->selection.ids[row];
    Summary summary = database_summary(database, id);
    bool is_picked = row == list->cursor;
    bool is_on_board = list->reference == NULL && id == app->document.id;
    bool is_changed = database_change(database, id) != NULL;
    bool is_broken = !is_changed && database->catalogue.rows[id].state != GAME_WHOLE;

    pen_write(&pen, is_picked ? ROLE_SELECTED : ROLE_ACCENT,
              is_on_board ? draw_symbol(pen.canvas, "▸", ">") : " ");
    pen_printf(&pen, is_picked ? ROLE_SELECTED : ROLE_QUIET, "%*zu", widths->number - 1,
               database_index_of(database, id) + 1);
    pen_printf(&pen, is_picked ? ROLE_SELECTED : ROLE_ERROR, "%c",
               " +!"[is_changed + 2 * is_broken]);

    Buffer text = {0};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        Role role =
            FIELDS[i].key == SORT_ELO || FIELDS[i].key == SORT_EVENT ? ROLE_QUIET : ROLE_TEXT;
        buffer_clear(&text);
        add_field(&text, &summary, i, pen.canvas);
        draw_cell(&pen, widths->fields[i], is_picked ? ROLE_SELECTED : role, buffer_text(&text));
    }
    pen_fill(&pen, is_picked ? ROLE_SELECTED : ROLE_TEXT, " ");
    buffer_free(&text);
}

static void draw_passage(const App *app, Pen *pen)
{
    const Passage *passage = &app->list.selection.passage;
    if (passage->move != NO_MOVE) {
        pen_printf(
            pen, ROLE_TEXT, " with %s",
            numbered_move(&passage->query.pattern.position, passage->move, app_language(app)).text);
    } else {
        pen_write(pen, ROLE_TEXT, " with this position");
    }
    if (app->list.reference != NULL) {
        pen_printf(pen, ROLE_TEXT, " in %s", app->list.reference->name);
    }
}

static void draw_count(const App *app, Pen pen)
{
    const GameList *list = &app->list;
    const Database *database = game_list_database(list, &app->document);
    size_t total = database_count(database);
    pen_write(&pen, ROLE_SELECTED, " GAMES ");
    pen_write(&pen, ROLE_TEXT, " ");
    if (app->message.length > 0) {
        pen_write_shortened(&pen, app->message_kind == MESSAGE_ERROR ? ROLE_ERROR : ROLE_TEXT,
                            buffer_text(&app->message));
        return;
    }

    if (list->filter_text.length > 0 || list->selection.passage.is_set) {
        pen_printf(&pen, ROLE_TEXT, "%zu of ", list->selection.count);
    }
    pen_printf(&pen, ROLE_TEXT, "%zu game%s", total, total == 1 ? "" : "s");
    if (list->selection.passage.is_set) {
        draw_passage(app, &pen);
    }
    pen_write(&pen, ROLE_TEXT, "  ");
    if (!game_list_is_ready(list, &app->document)) {
        pen_printf(&pen, ROLE_QUIET, "reading %d%%  ",
                   selection_progress(&list->selection, database));
    }
    pen_write_shortened(&pen, ROLE_COMMENT, buffer_text(&list->filter_text));
}

void view_games_draw(GamesView *view, const App *app, const Canvas *canvas, const Layout *layout)
{
    const GameList *list = &app->list;
    Rect whole = layout->whole;
    Widths widths =
        widths_for(whole.width, database_count(game_list_database(list, &app->document)));
    view->rows = (Rect){0, 2, whole.width - 1, whole.height - 4};
    view->first_row =
        scroll_to_show(view->first_row, list->cursor, list->selection.count, view->rows.height);

    draw_titles(pen_at(canvas, whole, 1), &widths, list->order);
    for (int line = 0;
         line < view->rows.height && view->first_row + (size_t)line < list->selection.count;
         line++) {
        draw_row(app, pen_at(canvas, view->rows, line), &widths, view->first_row + (size_t)line);
    }
    draw_scroll_bar(canvas, (Rect){0, 2, whole.width, view->rows.height}, view->first_row,
                    list->selection.count);
    draw_count(app, pen_at(canvas, whole, whole.height - 2));
}

void view_games_draw_keys(const App *app, const Canvas *canvas, const Layout *layout)
{
    static const char *const HINTS[][2] = {
        {"Enter", "open"}, {"Esc", "close"}, {"/", "filter"}, {"o", "order"},
        {"n", "new"},      {"d", "delete"},  {"e", "export"}, {"u", "undo"},
    };
    static const char *const REFERENCE_HINTS[][2] = {
        {"Enter", "read"}, {"v", "quote"}, {"Esc", "close"},
        {"/", "filter"},   {"o", "order"}, {"e", "export"},
    };
    bool is_own = app->list.reference == NULL;
    const char *const(*hints)[2] = is_own ? HINTS : REFERENCE_HINTS;
    Pen pen = pen_at(canvas, layout->keys, 0);
    for (size_t i = 0; i < (is_own ? COUNT_OF(HINTS) : COUNT_OF(REFERENCE_HINTS)); i++) {
        view_key_hint(&pen, hints[i][0], hints[i][1]);
    }
}

/* Runs a command on the number of the game that is picked, if there is one. */
static bool run_on_picked(App *app, const char *command)
{
    const GameList *list = &app->list;
    if (list->cursor >= list->selection.count) {
        return false;
    }
    Buffer line = {0};
    buffer_printf(&line, "%s %zu", command,
                  database_index_of(game_list_database(list, &app->document),
                                    list->selection.ids[list->cursor]) +
                      1);
    bool done = command_try(app, buffer_text(&line));
    buffer_free(&line);
    return done;
}

static void go_to_pattern(Document *document, const PositionPattern *pattern)
{
    NodeId node = pattern_find(pattern, &document->game);
    if (node != NO_NODE) {
        document_go_to(document, node);
    }
}

/* A game that was found by a position opens at that position. */
static void open_picked(App *app)
{
    const Selection *selection = &app->list.selection;
    if (app->list.reference != NULL) {
        run_on_picked(app, "reference-game");
        return;
    }
    if (!run_on_picked(app, "game")) {
        return;
    }

    app->list.is_shown = false;
    app->focus = app->focus == FOCUS_TREE ? FOCUS_TREE : FOCUS_MOVES;
    for (size_t i = 0; i < selection->filter.count; i++) {
        if (condition_is_on_position(&selection->filter.conditions[i])) {
            go_to_pattern(&app->document, &selection->filter.conditions[i].pattern);
        }
    }
    if (selection->passage.is_set) {
        go_to_pattern(&app->document, &selection->passage.query.pattern);
    }
}

static bool move_cursor(const GamesView *view, GameList *list, Key key)
{
    const struct {
        Key key;
        long rows;
    } moves[] = {
        {UP_KEY, -1},
        {DOWN_KEY, 1},
        {PAGE_UP_KEY, -view->rows.height},
        {PAGE_DOWN_KEY, view->rows.height},
        {HOME_KEY, -INT_MAX / 2},
        {END_KEY, INT_MAX / 2},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].key == key) {
            game_list_move(list, moves[i].rows);
            return true;
        }
    }
    return false;
}

/* Of the other keys, only those that make sense without the board work here. */
static void press_bound_key(App *app, Key key)
{
    static const char *const ALLOWED[] = {"undo", "redo", "save", "open", "prompt", "help"};
    const char *bound = keymap_command(&app->keymap, key);
    for (size_t i = 0; i < COUNT_OF(ALLOWED) && bound != NULL; i++) {
        if (strcmp(bound, ALLOWED[i]) == 0) {
            command_try(app, bound);
            return;
        }
    }
    if (bound != NULL && (strcmp(bound, "list") == 0 || strcmp(bound, "tree-games") == 0 ||
                          strcmp(bound, "quit") == 0)) {
        app->list.is_shown = false;
    }
}

/* The reference file's games can be quoted, but not changed. */
static bool press_editing_key(App *app, Key key)
{
    bool is_own = app->list.reference == NULL;
    if (is_own && key == 'n') {
        app->list.is_shown = !command_try(app, "new");
    } else if (is_own && (key == 'd' || key == DELETE_KEY)) {
        run_on_picked(app, "delete-game");
    } else if (!is_own && key == 'v') {
        app->list.is_shown = !run_on_picked(app, "quote");
    } else {
        return false;
    }
    return true;
}

void view_games_press(const GamesView *view, App *app, Key key)
{
    buffer_clear(&app->message);
    if (game_list_is_behind(&app->list, &app->document)) {
        game_list_update(&app->list, &app->document); /* the key before has changed the rows */
    }
    if (move_cursor(view, &app->list, keymap_as_arrow(&app->keymap, key)) ||
        press_editing_key(app, key)) {
        return;
    }
    switch (key) {
    case ENTER_KEY:
    case ' ':
        open_picked(app);
        break;
    case ESCAPE_KEY:
        app->list.is_shown = false;
        break;
    case '/':
        command_try(app, "filter");
        break;
    case 'o':
        command_try(app, "sort");
        break;
    case 'e':
        command_try(app, "export-list");
        break;
    default:
        press_bound_key(app, key);
    }
}

void view_games_click(const GamesView *view, App *app, int line)
{
    size_t row = view->first_row + (size_t)(line - view->rows.top);
    if (line < view->rows.top || line >= rect_bottom(view->rows) ||
        row >= app->list.selection.count) {
        return;
    }
    if (row == app->list.cursor) {
        open_picked(app);
    } else {
        game_list_move(&app->list, (long)row - (long)app->list.cursor);
    }
}
