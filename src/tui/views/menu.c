/* Drawing and working a menu. */
#include "tui/views/menu.h"

#include "app/command.h"
#include "tui/hotspots.h"
#include "tui/views/status.h"

enum {
    SHORTCUT_COLUMNS = 4,
    FRAME_COLUMNS = 4,
    FRAME_ROWS = 3,
    LEAST_WIDTH = 22,
    LEAST_MARGINS = 16,
    PAGE_ITEMS = 10
};

static int widest_item(const Menu *menu)
{
    int width = LEAST_WIDTH;
    for (size_t i = 0; i < menu->count; i++) {
        width =
            larger(width, SHORTCUT_COLUMNS + (int)text_width(slice_of(menu->items[i].label)) + 1);
    }
    return width;
}

static int count_lines(Slice text, int width)
{
    int count = 0;
    for (; text.length > 0; count++) {
        text_take_line(&text, (size_t)width);
    }
    return count;
}

/* Over the panels if it fits there, so that the position stays in sight. */
static Rect place_menu(const Menu *menu, const Layout *layout)
{
    int wanted = widest_item(menu) + FRAME_COLUMNS;
    Rect room = {0, 1, layout->whole.width, layout->keys.top - 1};
    if (wanted <= layout->side.width + 2) {
        room = (Rect){layout->side.left - 1, layout->side.top, layout->side.width + 1,
                      layout->side.height};
        wanted = room.width; /* or scraps of the moves would show on either side */
    } else if (room.width - wanted < LEAST_MARGINS) {
        wanted = room.width;
    }

    int title_width = smaller((int)text_width(slice_of(menu->title)) + FRAME_COLUMNS, 60);
    int width = smaller(larger(wanted, title_width), room.width);
    int height = smaller(count_lines(slice_of(menu->title), width - FRAME_COLUMNS) +
                             (int)menu->count + FRAME_ROWS,
                         room.height);
    return (Rect){room.left + (room.width - width) / 2, room.top + (room.height - height) / 2,
                  width, height};
}

static void draw_item(const MenuItem *item, Pen pen, bool is_selected)
{
    Role role = is_selected ? ROLE_SELECTED : ROLE_TEXT;
    pen_printf(&pen, is_selected ? role : ROLE_ACCENT, " %s  ",
               item->shortcut != NO_KEY ? name_of_key(item->shortcut).text : " ");
    pen_write_shortened(&pen, role, item->label);
    pen_fill(&pen, role, " ");
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Menu *menu = &app->menu;
    Rect box = place_menu(menu, layout);
    Rect inside = draw_box(canvas, box);
    hotspot_add(canvas, (Hotspot){.rect = box, .kind = HOTSPOT_MENU});
    int title_rows = larger(inside.height - (int)menu->count - 1, inside.height / 2);
    int row = 0;
    for (Slice title = slice_of(menu->title); title.length > 0 && row < title_rows; row++) {
        Pen pen = pen_at(canvas, inside, row);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_STRONG],
                         text_take_line(&title, (size_t)inside.width));
    }

    Rect list = {inside.left, inside.top + row + 1, inside.width, inside.height - row - 1};
    int first =
        larger(smaller((int)menu->selected - list.height / 2, (int)menu->count - list.height), 0);
    for (int i = first; i < smaller((int)menu->count, first + list.height); i++) {
        draw_item(&menu->items[i], pen_at(canvas, list, i - first), (size_t)i == menu->selected);
        Rect line = {list.left, list.top + i - first, list.width, 1};
        hotspot_add(canvas, (Hotspot){line, HOTSPOT_MENU_ITEM, (size_t)i});
    }
    list.width++;
    draw_scroll_bar(canvas, list, (size_t)first, menu->count);

    Pen keys = pen_at(canvas, layout->keys, 0);
    view_key_hint(&keys, "Enter", "choose");
    view_key_hint(&keys, "Esc", "cancel");
    view_key_hint(&keys, draw_symbol(canvas, "↑↓", "Up Down"), "move");
}

static void press(App *app, Key key)
{
    Menu *menu = &app->menu;
    size_t last = menu->count - 1;
    key = keymap_as_arrow(&app->keymap, key); /* vi's j moves, even where it is a shortcut */
    if (command_adjust(app, key)) {
        return;
    }
    size_t shortcut = menu_find(menu, key);
    if (shortcut < menu->count) {
        command_choose(app, shortcut);
        return;
    }

    switch (key) {
    case UP_KEY:
    case LEFT_KEY:
    case BACK_TAB_KEY:
        menu->selected = menu->selected > 0 ? menu->selected - 1 : last;
        break;
    case DOWN_KEY:
    case RIGHT_KEY:
    case TAB_KEY:
        menu->selected = menu->selected < last ? menu->selected + 1 : 0;
        break;
    case HOME_KEY:
    case PAGE_UP_KEY:
        menu->selected =
            key == PAGE_UP_KEY && menu->selected > PAGE_ITEMS ? menu->selected - PAGE_ITEMS : 0;
        break;
    case END_KEY:
    case PAGE_DOWN_KEY:
        menu->selected = key == PAGE_DOWN_KEY && menu->selected + PAGE_ITEMS < last
                             ? menu->selected + PAGE_ITEMS
                             : last;
        break;
    case ENTER_KEY:
    case ' ':
        command_choose(app, menu->selected);
        break;
    case ESCAPE_KEY:
    case CONTROL_KEY('C'):
        menu_close(menu);
        break;
    default:
        break;
    }
}

static void use_mouse(App *app, const Pointer *pointer)
{
    Menu *menu = &app->menu;
    if (pointer->clicked.kind == HOTSPOT_MENU_ITEM) {
        command_choose(app, pointer->clicked.value);
    } else if (pointer->event.action == MOUSE_PRESS && pointer->clicked.kind != HOTSPOT_MENU) {
        menu_close(menu);
    } else {
        int wanted = (int)menu->selected + pointer_notches(pointer);
        menu->selected = (size_t)larger(smaller(wanted, (int)menu->count - 1), 0);
    }
}

static void refuse_paste(App *app, Slice text UNUSED)
{
    app_say(app, MESSAGE_ERROR, "Not pasted: close the menu first.");
}

static bool is_open(const App *app)
{
    return app->menu.title != NULL && app->menu.kind == MENU_DIALOG;
}

const View MENU_VIEW = {.is_open = is_open,
                        .is_overlay = true,
                        .draw = draw,
                        .key = press,
                        .mouse = use_mouse,
                        .paste = refuse_paste};
