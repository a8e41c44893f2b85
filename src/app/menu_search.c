/* Searching a menu. */
#include "app/menu_search.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "base/fold.h"
#include "base/memory.h"
#include "io/file_kind.h"
#include "io/path.h"

/* Of a path, only the last name counts. */
static Slice query_of(const Menu *menu)
{
    const char *typed = buffer_text(&menu->typed);
    return slice_of(menu->path_command != NULL ? path_base_name(typed) : typed);
}

static bool has_word(const MenuItem *item, Slice word)
{
    char *folded = fold_clone(word);
    const char *const texts[] = {item->label, item->help, item->note, item->group};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(texts) && !is_found; i++) {
        is_found = texts[i] != NULL && fold_contains(texts[i], folded);
    }
    free(folded);
    return is_found;
}

bool menu_search_shows(const Menu *menu, size_t index)
{
    if (index >= menu->count) {
        return false;
    }
    for (Slice words = slice_trim(query_of(menu)); words.length > 0;) {
        if (!has_word(&menu->items[index], slice_take_word(&words))) {
            return false;
        }
    }
    return true;
}

void menu_search_move(Menu *menu, int items)
{
    int step = items < 0 ? -1 : 1;
    bool is_from_top = menu->selected >= menu->count && step > 0;
    for (long i = is_from_top ? 0 : (long)menu->selected + step;
         items != 0 && i >= 0 && i < (long)menu->count; i += step) {
        if (menu_search_shows(menu, (size_t)i)) {
            menu->selected = (size_t)i;
            items -= step;
        }
    }
}

static bool is_whole_name(const Menu *menu)
{
    char *path = argument_path(buffer_slice(&menu->typed));
    FileStamp stamp = file_stamp(path);
    bool is_whole = (stamp.exists && !stamp.is_folder) || file_kind_by_name(path) == FILE_OF_GAMES;
    free(path);
    return is_whole;
}

typedef enum { FIT_NONE, FIT_ANYWHERE, FIT_START, FIT_EXACT } Fit;

static Fit fit_of(const Menu *menu, size_t index)
{
    Slice label = slice_of(menu->items[index].label);
    Slice query = query_of(menu);
    if (!menu_search_shows(menu, index)) {
        return FIT_NONE;
    }
    if (slice_same(label, query)) {
        return FIT_EXACT;
    }
    return slice_starts_with(label, query.data) ? FIT_START : FIT_ANYWHERE;
}

static void select_best(Menu *menu)
{
    /* "new.pgn" does not mean "renew.pgn". */
    Fit best = menu->path_command != NULL && is_whole_name(menu) ? FIT_START : FIT_NONE;
    menu->selected = menu->count;
    for (size_t i = 0; i < menu->count; i++) {
        Fit fit = fit_of(menu, i);
        if (fit > best) {
            best = fit;
            menu->selected = i;
        }
    }
}

static void run_with_path(App *app, Slice path)
{
    Buffer line = {0};
    buffer_printf(&line, "%s %.*s", app->menu.path_command, SLICE_ARGS(path));
    menu_close(&app->menu);
    command_try(app, buffer_text(&line));
    buffer_free(&line);
}

void menu_search_type(App *app, Slice text)
{
    Menu *menu = &app->menu;
    char *typed = slice_clone(text);
    if (menu->path_command != NULL &&
        !slice_same(path_folder(typed), path_folder(buffer_text(&menu->typed)))) {
        run_with_path(app, path_folder(typed));
    }
    buffer_clear(&menu->typed);
    buffer_add(&menu->typed, typed);
    select_best(menu);
    free(typed);
}

void menu_search_choose(App *app)
{
    Menu *menu = &app->menu;
    if (menu_search_shows(menu, menu->selected)) {
        command_choose(app, menu->selected);
    } else if (menu->path_command != NULL && query_of(menu).length > 0) {
        run_with_path(app, buffer_slice(&menu->typed));
    }
}

void menu_search_complete(App *app)
{
    const Menu *menu = &app->menu;
    if (menu->path_command != NULL && menu_search_shows(menu, menu->selected)) {
        Buffer path = {0};
        buffer_printf(&path, "%.*s%s", SLICE_ARGS(path_folder(buffer_text(&menu->typed))),
                      menu->items[menu->selected].label);
        menu_search_type(app, buffer_slice(&path));
        buffer_free(&path);
    }
}

void menu_search_adjust(App *app, Key key)
{
    Menu *menu = &app->menu;
    if (menu_search_shows(menu, menu->selected)) {
        Buffer typed = buffer_clone(&menu->typed);
        if (command_adjust(app, key) && menu->heading != NULL) {
            buffer_clear(&typed);
        }
        buffer_free(&menu->typed);
        menu->typed = typed;
    }
}
