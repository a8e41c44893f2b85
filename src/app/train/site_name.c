/* The dialog for a site and a name. */
#include "app/train/site_name.h"

#include "app/online/connection.h"

static const struct {
    Key shortcut;
    const char *label;
    const char *option;
} SITES[SITE_COUNT] = {{'l', "Lichess", "lichess-name"}, {'c', "chess.com", "chesscom-name"}};

bool site_name_ask(App *app, Error *error)
{
    if (app->front_end != FRONT_SCREEN) {
        return FAIL(error, "give your name first: `keep lichess-name=NAME` or `keep "
                           "chesscom-name=NAME`");
    }
    if (app_http(app, error) == NULL) {
        return false;
    }
    menu_open(&app->menu, "Fetch your games from");
    for (size_t i = 0; i < SITE_COUNT; i++) {
        menu_add(&app->menu, SITES[i].shortcut, SITES[i].label, "fetch %s=", SITES[i].option);
    }
    return true;
}

static void ask_for_name(App *app, size_t site)
{
    Buffer label = {0};
    Buffer command = {0};
    buffer_printf(&label, "Your name on %s: ", SITES[site].label);
    buffer_printf(&command, "fetch %s=", SITES[site].option);
    question_ask(&app->question, PROMPT_ARGUMENT, buffer_text(&label), buffer_text(&command), "");
    buffer_free(&label);
    buffer_free(&command);
}

SiteNameAnswer site_name_read_answer(App *app, Slice arguments)
{
    Slice name = arguments;
    Slice option = slice_take_until(&name, '=');
    for (size_t i = 0; i < SITE_COUNT; i++) {
        if (!slice_is(option, SITES[i].option)) {
            continue;
        }
        if (name.length > 0 || app->front_end != FRONT_SCREEN) {
            return SITE_NAME_GIVEN;
        }
        ask_for_name(app, i);
        return SITE_NAME_ASKED;
    }
    return SITE_NAME_ABSENT;
}
