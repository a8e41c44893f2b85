/* The list of views. */
#include "tui/view_stack.h"

#include "app/command.h"
#include "tui/prompt.h"
#include "tui/views/game.h"
#include "tui/views/games.h"
#include "tui/views/menu.h"
#include "tui/views/pager.h"
#include "tui/views/search_menu.h"
#include "tui/views/setup.h"
#include "tui/views/summary.h"
#include "tui/views/title.h"

/* From the top down. The last is always open. */
static const View *const VIEWS[] = {
    &PROMPT_VIEW, &PAGER_VIEW, &MENU_VIEW,    &SEARCH_MENU_VIEW,
    &GAMES_VIEW,  &SETUP_VIEW, &SUMMARY_VIEW, &GAME_VIEW,
};

static size_t first_open(const App *app, size_t index)
{
    while (!VIEWS[index]->is_open(app)) {
        index++;
    }
    return index;
}

static const View *top_view(const App *app)
{
    return VIEWS[first_open(app, 0)];
}

void views_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    size_t bottom = first_open(app, 0);
    while (VIEWS[bottom]->is_overlay) {
        bottom = first_open(app, bottom + 1);
    }
    view_title_draw(app, canvas, layout);
    for (size_t i = bottom + 1; i-- > 0;) {
        if (VIEWS[i]->is_open(app) && VIEWS[i]->draw != NULL) {
            VIEWS[i]->draw(app, canvas, layout);
        }
    }
    if (top_view(app)->draw_hints != NULL) {
        top_view(app)->draw_hints(app, canvas, layout);
    }
}

void views_take_key(App *app, Key key)
{
    top_view(app)->key(app, key);
}

void views_take_paste(App *app, Slice text)
{
    while (top_view(app)->paste == NULL) {
        top_view(app)->close(app);
    }
    top_view(app)->paste(app, text);
}

static void show_file(App *app, size_t index)
{
    Buffer line = {0};
    buffer_printf(&line, "file %zu", index + 1);
    command_try(app, buffer_text(&line));
    buffer_free(&line);
}

Key views_take_mouse(App *app, const Pointer *pointer)
{
    const View *view = top_view(app);
    if (view->mouse == NULL) {
        return NO_KEY;
    }
    if (pointer->clicked.kind == HOTSPOT_KEY) {
        return (Key)pointer->clicked.value;
    }
    if (pointer->clicked.kind == HOTSPOT_FILE && !view->is_overlay) {
        show_file(app, pointer->clicked.value);
    } else {
        view->mouse(app, pointer);
    }
    return NO_KEY;
}
