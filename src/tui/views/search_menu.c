/* Drawing and working a menu that is searched. */
#include "tui/views/search_menu.h"

#include <limits.h>

#include "app/command.h"
#include "app/menu_search.h"
#include "tui/views/status.h"
#include "tui/views/table_line.h"

enum { LEAST_SIDE_WIDTH = 30, LEAST_WIDTH_FOR_HELP = 70, HELP_ROWS = 3, PAGE_ITEMS = 10 };
enum { LEAST_TABLE_ROWS = 8, LEAST_TYPING_COLUMNS = 19 };
enum { LEAST_LABEL_COLUMNS = 20, MOST_LABEL_COLUMNS = 30, NOTE_COLUMNS = 7 };

typedef struct {
    const Menu *menu;
    const Canvas *canvas;
    Rect rect;
    int first_row;
    bool has_help_column;
    int label_columns;
    Cut cut;
} List;

/* How many columns of a table were off the right edge of the last frame. */
static size_t *app_columns_beyond(const App *app)
{
    static const StateType TYPE = {sizeof(size_t), NULL};
    return state_get(app->states, &TYPE);
}

static void draw_item(const List *list, size_t index, int row)
{
    const MenuItem *item = &list->menu->items[index];
    bool is_selected = index == list->menu->selected;
    Role role = is_selected ? ROLE_SELECTED : ROLE_TEXT;
    Pen pen = pen_at(list->canvas, list->rect, row);
    Pen whole = pen;
    pen_fill(&whole, role, " ");
    hotspot_add_written(&whole, pen.column, HOTSPOT_MENU_ITEM, index);

    pen_write(&pen, role, " ");
    table_line_draw(&pen, role, item->label, list->cut);
    pen.column = larger(pen.column + 1, list->rect.left + list->label_columns);
    if (item->note != NULL) {
        pen_write_shortened(&pen, is_selected ? role : ROLE_ACCENT, item->note);
    }
    pen.column = larger(pen.column + 1, list->rect.left + list->label_columns + NOTE_COLUMNS);
    if (item->help != NULL && list->has_help_column) {
        pen_write_shortened(&pen, is_selected ? role : ROLE_QUIET, item->help);
    }
}

/* Draws the rows that fall inside the list, and returns how many there are in all. */
static int draw_rows(const List *list, int *selected_row)
{
    const char *group = NULL;
    int row = 0;
    for (size_t i = 0; i < list->menu->count; i++) {
        if (!menu_search_shows(list->menu, i)) {
            continue;
        }
        if (list->menu->items[i].group != group) {
            group = list->menu->items[i].group;
            Pen pen = pen_at(list->canvas, list->rect, row++ - list->first_row);
            pen_write(&pen, ROLE_STRONG, group);
        }
        *selected_row = i == list->menu->selected ? row : *selected_row;
        int line = row++ - list->first_row;
        if (line >= 0 && line < list->rect.height) {
            draw_item(list, i, line);
        }
    }
    return row;
}

static void draw_list(List list)
{
    List unseen = list;
    unseen.rect.height = 0;
    int selected_row = 0;
    int total = draw_rows(&unseen, &selected_row);
    list.first_row = clamped(selected_row - list.rect.height / 2, 0, total - list.rect.height);
    draw_rows(&list, &selected_row);
    if (total == 0) {
        Pen pen = pen_at(list.canvas, list.rect, 0);
        bool opens_path = list.menu->path_command != NULL;
        pen_write(&pen, ROLE_QUIET,
                  opens_path ? " Enter opens the name as typed." : " Nothing matches.");
    }
    list.rect.width++;
    draw_scroll_bar(list.canvas, list.rect, (size_t)list.first_row, (size_t)total);
}

static void draw_help(const Menu *menu, const Canvas *canvas, Rect rect)
{
    const char *help =
        menu_search_shows(menu, menu->selected) ? menu->items[menu->selected].help : NULL;
    Slice rest = slice_of(help != NULL ? help : "");
    for (int row = 0; row < rect.height; row++) {
        Pen pen = pen_at(canvas, rect, row);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_COMMENT],
                         text_take_line(&rest, (size_t)rect.width));
    }
}

static void draw_typed(const Menu *menu, Pen pen)
{
    int room = larger(pen_room(&pen) - LEAST_TYPING_COLUMNS, LEAST_LABEL_COLUMNS);
    Slice title = text_fit(slice_of(menu->title), (size_t)room);
    pen_printf(&pen, ROLE_STRONG, "%.*s: ", SLICE_ARGS(title));
    Slice typed = buffer_slice(&menu->typed);
    while (typed.length > 0 && (int)text_width(typed) >= pen_room(&pen)) {
        utf8_take(&typed);
    }
    pen_write(&pen, ROLE_TEXT, typed.data);
    pen_write(&pen, ROLE_SELECTED, " ");
    pen_write_shortened(&pen, ROLE_QUIET, typed.length == 0 ? " type to narrow" : "");
}

static int label_columns(const Menu *menu)
{
    int widest = 0;
    for (size_t i = 0; i < menu->count && menu->heading == NULL; i++) {
        widest = larger(widest, (int)text_width(slice_of(menu->items[i].label)));
    }
    return clamped(widest + 2, LEAST_LABEL_COLUMNS, MOST_LABEL_COLUMNS);
}

static Pen take_row(List *list)
{
    Pen pen = pen_at(list->canvas, list->rect, 0);
    list->rect.top++;
    list->rect.height--;
    pen_write(&pen, ROLE_TEXT, " ");
    return pen;
}

/* In a low window, the rows matter more. */
static void draw_preface(List *list)
{
    Slice preface = slice_of(list->menu->preface != NULL ? list->menu->preface : "");
    int rows = 0;
    for (Slice rest = preface; rest.length > 0; rows++) {
        slice_take_until(&rest, '\n');
    }
    if (list->rect.height - rows <= LEAST_TABLE_ROWS) {
        return;
    }
    while (preface.length > 0) {
        Pen pen = take_row(list);
        pen_write_styled(&pen, list->canvas->theme->roles[ROLE_COMMENT],
                         slice_take_until(&preface, '\n'));
    }
}

static void draw_column_names(const App *app, List *list)
{
    const Menu *menu = list->menu;
    Pen pen = take_row(list);
    list->cut = table_line_cut(menu->heading, menu->fixed_columns, menu->hidden_columns,
                               (size_t)pen_room(&pen));
    *app_columns_beyond(app) = list->cut.columns_beyond;
    table_line_draw(&pen, ROLE_QUIET, menu->heading, list->cut);
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Menu *menu = &app->menu;
    Rect side = layout->side;
    Rect box = {0, 1, layout->whole.width, layout->status.top};
    box.height -= view_message_rows(app, layout, view_status_badge(app)) - 1;
    if (menu->kind == MENU_SEARCH_BESIDE_BOARD && side.width >= LEAST_SIDE_WIDTH) {
        box = (Rect){side.left - 1, side.top, side.width + 1, side.height};
    }
    Rect inside = draw_box(canvas, box);
    hotspot_add(canvas, (Hotspot){.rect = box, .kind = HOTSPOT_MENU});
    draw_typed(menu, pen_at(canvas, inside, 0));

    List list = {menu,
                 canvas,
                 {inside.left, inside.top + 1, inside.width, inside.height - 1},
                 0,
                 menu->kind == MENU_SEARCH && inside.width >= LEAST_WIDTH_FOR_HELP,
                 label_columns(menu),
                 .cut = {0}};
    if (menu->heading != NULL) {
        draw_preface(&list);
        draw_column_names(app, &list);
    } else if (!list.has_help_column && menu->path_command == NULL) {
        list.rect.height -= HELP_ROWS;
        draw_help(menu, canvas,
                  (Rect){inside.left, rect_bottom(list.rect), inside.width, HELP_ROWS});
    }
    draw_list(list);
}

static void draw_table_hints(const App *app, Pen *keys)
{
    const Menu *menu = &app->menu;
    const char *arrows = draw_symbol(keys->canvas, "←→", "Right");
    if (menu->count > 0 && menu->items[0].left != NULL) {
        view_key_hint(keys, arrows, "other tables");
    } else if (menu->hidden_columns > 0 || *app_columns_beyond(app) > 0) {
        view_key_hint(keys, arrows, "more columns");
    }
}

static void draw_hints(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Menu *menu = &app->menu;
    bool has_values = menu->heading == NULL && menu_search_shows(menu, menu->selected) &&
                      menu->items[menu->selected].left != NULL;
    Pen keys = pen_at(canvas, layout->keys, 0);
    if (menu->heading != NULL) {
        draw_table_hints(app, &keys);
    } else if (has_values) {
        view_key_hint(&keys, draw_symbol(canvas, "←→", "Right"), "try");
    }
    const MenuItem *item = has_values ? &menu->items[menu->selected] : NULL;
    bool only_steps = item != NULL && strcmp(item->command, item->right) == 0;
    view_key_hint(&keys, "Enter", item == NULL ? "choose" : only_steps ? "try the next" : "keep");
    view_key_hint(&keys, "Esc", "close");
    view_key_hint(&keys, draw_symbol(canvas, "↑↓", "Up Down"), "move");
    if (menu->path_command != NULL) {
        view_key_hint(&keys, "Tab", "complete");
    }
}

static void add_text(App *app, Slice text)
{
    Buffer typed = buffer_clone(&app->menu.typed);
    utf8_add_printable(
        &typed, slice_trim(text).length > 0 ? slice_trim(slice_take_until(&text, '\n')) : text);
    if (typed.length < PATH_MAX) {
        menu_search_type(app, buffer_slice(&typed));
    }
    buffer_free(&typed);
}

static void edit(App *app, Key key)
{
    Slice typed = buffer_slice(&app->menu.typed);
    if (key == BACKSPACE_KEY && typed.length > 0) {
        menu_search_type(app, utf8_without_last(typed));
    } else if (key == CONTROL_KEY('U')) {
        menu_search_type(app, slice_of(""));
    } else if (key == TAB_KEY) {
        menu_search_complete(app);
    } else if (key >= ' ' && key < UP_KEY && key != BACKSPACE_KEY) {
        Buffer character = {0};
        utf8_add(&character, key);
        add_text(app, buffer_slice(&character));
        buffer_free(&character);
    }
}

static int items_moved_by(Key key)
{
    switch (key) {
    case UP_KEY:
    case DOWN_KEY:
        return key == UP_KEY ? -1 : 1;
    case PAGE_UP_KEY:
    case PAGE_DOWN_KEY:
        return key == PAGE_UP_KEY ? -PAGE_ITEMS : PAGE_ITEMS;
    case HOME_KEY:
    case END_KEY:
        return key == HOME_KEY ? -INT_MAX : INT_MAX;
    default:
        return 0;
    }
}

static void scroll_sideways(App *app, Key key)
{
    size_t *beyond = app_columns_beyond(app);
    if (key == LEFT_KEY && app->menu.hidden_columns > 0) {
        app->menu.hidden_columns--;
        ++*beyond;
    } else if (key == RIGHT_KEY && *beyond > 0) {
        app->menu.hidden_columns++;
        --*beyond;
    }
}

static void press(App *app, Key key)
{
    if (items_moved_by(key) != 0) {
        menu_search_move(&app->menu, items_moved_by(key));
    } else if ((key == LEFT_KEY || key == RIGHT_KEY) && app->menu.fixed_columns > 0) {
        scroll_sideways(app, key);
    } else if (key == LEFT_KEY || key == RIGHT_KEY) {
        menu_search_adjust(app, key);
    } else if (key == ENTER_KEY) {
        menu_search_choose(app);
    } else if (key == ESCAPE_KEY || key == CONTROL_KEY('C')) {
        menu_close(&app->menu);
    } else {
        edit(app, key);
    }
}

static void use_mouse(App *app, const Pointer *pointer)
{
    if (pointer->clicked.kind == HOTSPOT_MENU_ITEM) {
        command_choose(app, pointer->clicked.value);
    } else if (pointer->event.action == MOUSE_PRESS && pointer->clicked.kind != HOTSPOT_MENU) {
        menu_close(&app->menu);
    } else {
        menu_search_move(&app->menu, pointer_rows(pointer));
    }
}

static bool is_open(const App *app)
{
    return app->menu.title != NULL && app->menu.kind != MENU_DIALOG;
}

const View SEARCH_MENU_VIEW = {.is_open = is_open,
                               .is_overlay = true,
                               .draw = draw,
                               .draw_hints = draw_hints,
                               .key = press,
                               .mouse = use_mouse,
                               .paste = add_text};
