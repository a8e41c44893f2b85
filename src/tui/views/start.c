/* A newcomer's first screen, and the way back to yesterday's work. */
#include "tui/views/start.h"

#include "app/command.h"
#include "app/files/recent.h"
#include "app/play/opponent.h"
#include "app/play/timing.h"
#include "app/repertoire/shown.h"
#include "base/memory.h"
#include "document/recovery_file.h"
#include "train/progress/store.h"
#include "tui/views/status.h"

enum { LEAST_WIDTH = 28, ADVICE_ROWS = 3, MOST_RECENT_SHOWN = 8 };

static const struct {
    const char *label;
    const char *command;
    const char *bound; /* the command whose key is shown */
} WAYS[] = {
    {"Play the computer", "new-game computer", ""},
    {"Play a friend", "new-game human", "new-game"},
    {"Play on Lichess", "lichess", ""},
    {"Open a file", "open", "open"},
    {"Practise endings", "train endgames", ""},
    {"Colours and settings", "settings", "settings"},
    {"Every command", "menu", "menu"},
};
enum { FIRST_WAY_TO_SET_UP = 5 };

typedef struct {
    Menu menu;
    size_t first_recent;
    size_t shown_count; /* in the last frame; 0 if the page was not drawn */
    Day day;
    FileStamp progress;
    bool knows_site_name;
} StartPage;

static void free_page(void *page)
{
    menu_close(&((StartPage *)page)->menu);
}

static bool has_work_to_recover(void)
{
    AbandonedFiles files = abandoned_files_find();
    bool has_any = files.count > 0;
    abandoned_files_free(&files);
    return has_any;
}

static void add_training(const App *app, Menu *menu)
{
    Schedule schedule;
    Error error;
    Buffer label = {0};
    if (!repertoire_load_schedule(app, &schedule, &error)) {
        buffer_add(&label, "Train: progress cannot be read");
    } else if (schedule_count_asked(&schedule) > 0) {
        buffer_printf(&label, "Train: %zu due", schedule_count_asked(&schedule));
    } else if (schedule.count > 0 || schedule.shelf.count > 0) {
        buffer_add(&label, "Train: nothing is due");
    }
    if (schedule.problems.length > 0) {
        buffer_add(&label, "; a file fails");
    }
    if (label.length > 0) {
        menu_add(menu, NO_KEY, buffer_text(&label), "train due");
    }
    buffer_free(&label);
    schedule_free(&schedule);
}

/* "My games" moves to the top once the user has given a name. */
static void add_ways(const App *app, Menu *menu)
{
    size_t own_games_at = options_has_site_name(&app->options) ? 0 : FIRST_WAY_TO_SET_UP;
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        if (i == own_games_at) {
            menu_add(menu, keymap_key(&app->keymap, "fetch"), "My games", "fetch");
        }
        menu_add(menu, keymap_key(&app->keymap, WAYS[i].bound), WAYS[i].label, "%s",
                 WAYS[i].command);
    }
}

static bool is_out_of_date(const App *app, const StartPage *page)
{
    FileStamp progress = progress_stamp();
    return page->menu.count == 0 || page->day != calendar_today() ||
           page->knows_site_name != options_has_site_name(&app->options) ||
           (progress.exists && !file_stamps_equal(&progress, &page->progress));
}

/* It is made only when need be, since that reads from the disk. */
static StartPage *app_start_page(const App *app)
{
    static const StateType TYPE = {sizeof(StartPage), free_page};
    StartPage *page = state_get(app->file->states, &TYPE);
    if (is_out_of_date(app, page)) {
        menu_close(&page->menu);
        page->day = calendar_today();
        page->progress = progress_stamp();
        if (page->progress.exists) {
            add_training(app, &page->menu);
        }
        page->knows_site_name = options_has_site_name(&app->options);
        add_ways(app, &page->menu);
        if (has_work_to_recover()) {
            menu_add(&page->menu, NO_KEY, "Recover unsaved work", "recover");
        }
        page->first_recent = page->menu.count;
        recent_add_items(&page->menu, MOST_RECENT_SHOWN);
    }
    return page;
}

static bool is_untouched(const App *app)
{
    const Document *document = &app->file->document;
    return document->database->name == NULL && !app->file->has_new_game &&
           document->history.count == 0 && game_is_blank(&document->game) && app->mode == NULL &&
           !opponent_applies(app) && !timing_applies(app);
}

static void draw_item(const StartPage *page, size_t index, Pen pen, bool is_focused)
{
    const MenuItem *item = &page->menu.items[index];
    bool is_selected = is_focused && index == page->menu.selected;
    Role role = is_selected ? ROLE_SELECTED : ROLE_TEXT;
    int start = pen.column;
    Pen whole = pen;
    pen_fill(&whole, role, " ");
    hotspot_add_written(&whole, start, HOTSPOT_START_ITEM, index);

    pen.end--;
    if (item->shortcut != NO_KEY) {
        pen_write_right(&pen, is_selected ? role : ROLE_ACCENT, name_of_key(item->shortcut).text);
    }
    pen_write(&pen, role, "  ");
    pen_write_shortened(&pen, role, item->label);
    if (item->note != NULL) {
        pen_write(&pen, role, "  ");
        pen_write_shortened(&pen, is_selected ? role : ROLE_QUIET, item->note);
    }
}

static void draw_advice(const App *app, const Canvas *canvas, Rect rect)
{
    Key focus = keymap_key(&app->keymap, "focus");
    Pen pen = pen_at(canvas, rect, rect.height - 2);
    if (app->focus == FOCUS_MOVES) {
        pen_write(&pen, ROLE_QUIET, "  Up, Down and Enter choose.");
    } else if (focus != NO_KEY) {
        pen_printf(&pen, ROLE_QUIET, "  Click, or %s, to choose.", name_of_key(focus).text);
    }
    pen = pen_at(canvas, rect, rect.height - 1);
    pen_write(&pen, ROLE_QUIET, "  Or move, or type a move.");
}

bool view_start_draw(const App *app, const Canvas *canvas, Rect rect)
{
    if (!is_untouched(app)) {
        return false;
    }
    StartPage *page = app_start_page(app);
    page->shown_count = 0;
    if (rect.width < LEAST_WIDTH || rect.height < 2 + (int)page->first_recent + ADVICE_ROWS) {
        return false;
    }

    draw_heading(canvas, rect, app->focus == FOCUS_MOVES ? ROLE_ACCENT : ROLE_QUIET, "Start");
    int row = 2;
    for (size_t i = 0; i < page->menu.count; i++) {
        row += i == page->first_recent ? 2 : 0;
        if (row >= rect.height - ADVICE_ROWS) {
            break;
        }
        if (i == page->first_recent) {
            draw_heading(canvas, (Rect){rect.left, rect.top + row - 1, rect.width, 1}, ROLE_QUIET,
                         "Recent files");
        }
        draw_item(page, i, pen_at(canvas, rect, row++), app->focus == FOCUS_MOVES);
        page->shown_count++;
    }
    rect.height = row + ADVICE_ROWS;
    draw_advice(app, canvas, rect);
    return true;
}

static bool has_focus(const App *app)
{
    return is_untouched(app) && app->focus == FOCUS_MOVES && app_start_page(app)->shown_count > 0;
}

bool view_start_draw_keys(const App *app, const Canvas *canvas, const Layout *layout)
{
    if (!has_focus(app)) {
        return false;
    }
    Pen pen = pen_at(canvas, layout->keys, 0);
    view_key_hint(&pen, "Enter", "choose");
    view_key_hint(&pen, draw_symbol(canvas, "↑↓", "Up Down"), "move");
    view_bound_key_hint(app, &pen, "focus", "board");
    view_bound_key_hint(app, &pen, "help", "help");
    return true;
}

bool view_start_press(App *app, Key key)
{
    if (!has_focus(app)) {
        return false;
    }
    StartPage *page = app_start_page(app);
    key = keymap_as_arrow(&app->keymap, key);
    if (key == UP_KEY || key == DOWN_KEY) {
        size_t step = key == DOWN_KEY ? 1 : page->shown_count - 1;
        page->menu.selected = (page->menu.selected + step) % page->shown_count;
    } else if (key == ENTER_KEY) {
        command_try(app, page->menu.items[page->menu.selected].command);
    }
    return key == UP_KEY || key == DOWN_KEY || key == ENTER_KEY;
}

bool view_start_click(App *app, const Pointer *pointer)
{
    bool is_hit = pointer->clicked.kind == HOTSPOT_START_ITEM;
    if (is_hit) {
        command_try(app, app_start_page(app)->menu.items[pointer->clicked.value].command);
    }
    return is_hit;
}
