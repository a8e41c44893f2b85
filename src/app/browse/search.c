/* Searching the current game. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "game/search.h"

static void free_state(void *state)
{
    buffer_free(state);
}

/* What was last looked for. */
static Buffer *app_search(const App *app)
{
    static const StateType TYPE = {sizeof(Buffer), free_state};
    return state_get(app->states, &TYPE);
}

/* The match after `node`, or before it, going round at the ends. There is at least one. */
static size_t neighbouring_match(const Matches *matches, NodeId node, bool forward)
{
    if (!forward) {
        return (matches->before + matches->count - 1) % matches->count;
    }
    bool is_on_match = matches->before < matches->count && matches->nodes[matches->before] == node;
    return (matches->before + is_on_match) % matches->count;
}

static bool go_to_match(App *app, bool forward, Error *error)
{
    Document *document = &app->file->document;
    if (app_search(app)->length == 0) {
        return FAIL(error, "there is no search to repeat");
    }
    Matches matches = search_game(&document->game, document->node, buffer_slice(app_search(app)),
                                  app_language(app));
    if (matches.count == 0) {
        return FAIL(error, "no move or comment of this game has '%s'",
                    buffer_text(app_search(app)));
    }

    size_t index = neighbouring_match(&matches, document->node, forward);
    document_go_to(document, matches.nodes[index]);
    app_say(app, MESSAGE_NOTE, "Match %zu of %zu.", index + 1, matches.count);

    Key next = keymap_key(&app->keymap, "search-next");
    Key back = keymap_key(&app->keymap, "search-back");
    if (app->front_end == FRONT_SCREEN && matches.count > 1 && next != NO_KEY && back != NO_KEY) {
        buffer_printf(&app->message, " %s next, %s previous.", name_of_key(next).text,
                      name_of_key(back).text);
    }
    free(matches.nodes);
    return true;
}

/* Without new text it repeats the last search, as in a pager. */
static bool run_search(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        question_ask(&app->question, PROMPT_TEXT, "Search: ", "search ", "");
        return true;
    }
    if (!argument_check_text(arguments, error)) {
        return false;
    }

    Slice text = slice_trim(argument_unquoted(arguments));
    if (text.length > 0) {
        buffer_clear(app_search(app));
        buffer_add_slice(app_search(app), text);
    }
    return go_to_match(app, true, error);
}

static bool run_search_next(App *app, Slice arguments UNUSED, Error *error)
{
    return go_to_match(app, true, error);
}

static bool run_search_back(App *app, Slice arguments UNUSED, Error *error)
{
    return go_to_match(app, false, error);
}

/* clang-format off */
const Command SEARCH_COMMANDS[] = {
    {"search", "[TEXT]", "/", GROUP_MOVE_ABOUT, 0, run_search,
     "Find text in this game's moves and comments"},
    {"search-next", "", "*", GROUP_MOVE_ABOUT, 0, run_search_next,
     "Go to the next match"},
    {"search-back", "", "#", GROUP_MOVE_ABOUT, 0, run_search_back,
     "Go to the previous match"},
    {0},
};
/* clang-format on */
