/* Edits to whole variations, and the menu that offers them. */
#include "app/command.h"
#include "app/play/play.h"
#include "game/edit.h"
#include "game/line.h"

enum { MOST_NUMBERED_CHOICES = 9 };

/* The first move of the variation that the board is in. */
static bool find_variation(const Document *document, NodeId *start, Error *error)
{
    *start = line_variation_start(&document->game, document->node);
    return *start != NO_NODE || FAIL(error, "this is the main line, not a variation");
}

static bool raise_line(App *app, void (*raise)(Game *, NodeId), Error *error)
{
    Document *document = &app->file->document;
    NodeId start = line_variation_start(&document->game, document->node);
    if (start == NO_NODE) {
        return FAIL(error, "this is the main line already");
    }

    NodeId old_end = line_end(&document->game, ROOT_NODE);
    raise(document_edit(document), start);
    play_update_result(app, old_end);
    return true;
}

static bool run_promote(App *app, Slice arguments UNUSED, Error *error)
{
    return raise_line(app, edit_make_first, error);
}

static bool run_main_line(App *app, Slice arguments UNUSED, Error *error)
{
    return raise_line(app, edit_make_main_line, error);
}

static bool is_first_variation(const Game *game, NodeId start)
{
    return line_previous_sibling(game, start) ==
           game_node(game, game_node(game, start)->parent)->child;
}

static bool run_variation_up(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    NodeId start = NO_NODE;
    if (!find_variation(document, &start, error)) {
        return false;
    }
    if (is_first_variation(&document->game, start)) {
        return FAIL(error, "this is the first variation here; `promote` raises it a level");
    }
    edit_swap_with_next(document_edit(document), line_previous_sibling(&document->game, start));
    return true;
}

static bool run_variation_down(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    NodeId start = NO_NODE;
    if (!find_variation(document, &start, error)) {
        return false;
    }
    if (game_node(&document->game, start)->sibling == NO_NODE) {
        return FAIL(error, "this is the last variation here");
    }
    edit_swap_with_next(document_edit(document), start);
    return true;
}

static bool run_delete_variation(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    NodeId start = NO_NODE;
    if (!find_variation(document, &start, error)) {
        return false;
    }

    const Game *game = &document->game;
    app_say(app, MESSAGE_NOTE, "Deleted the variation %s.",
            line_numbered_move(game, start, app_language(app)).text);
    edit_delete(document_edit(document), start);
    document_go_to(document, game_node(game, game_node(game, start)->parent)->child);
    return true;
}

static void add_continuations(App *app)
{
    const Document *document = &app->file->document;
    for (NodeId next = document_node(document)->child; next != NO_NODE;
         next = game_node(&document->game, next)->sibling) {
        Move move = game_node(&document->game, next)->move;
        Buffer label = {0};
        buffer_printf(&label, "Go on with %s",
                      numbered_move(&document->position, move, app_language(app)).text);
        Key shortcut =
            app->menu.count < MOST_NUMBERED_CHOICES ? '1' + (Key)app->menu.count : NO_KEY;
        menu_add(&app->menu, shortcut, buffer_text(&label), "%s",
                 san_format(&document->position, move, app_language(app)).text);
        buffer_free(&label);
    }
}

static void add_variation_edits(Menu *menu, const Game *game, NodeId start)
{
    menu_add(menu, 'l', "Leave this variation", "leave");
    menu_add(menu, 'p', "Promote it one level", "promote");
    menu_add(menu, 'm', "Make it the main line", "main-line");
    if (!is_first_variation(game, start)) {
        menu_add(menu, '<', "Move it up", "variation-up");
    }
    if (game_node(game, start)->sibling != NO_NODE) {
        menu_add(menu, '>', "Move it down", "variation-down");
    }
    menu_add(menu, 'x', "Delete this variation", "delete-variation");
}

static bool run_variations(App *app, Slice arguments UNUSED, Error *error)
{
    const Document *document = &app->file->document;
    const Game *game = &document->game;
    Menu *menu = &app->menu;
    if (game_node(game, ROOT_NODE)->child == NO_NODE) {
        return FAIL(error, "this game has no moves yet");
    }

    NodeId start = line_variation_start(game, document->node);
    menu_open(menu, "Variations");
    add_continuations(app);
    if (start != NO_NODE) {
        add_variation_edits(menu, game, start);
    }
    if (document->node != ROOT_NODE) {
        menu_add(menu, 'd', "Delete from this move on", "delete");
        menu_add(menu, 'r', "Replace this move", "replace");
    }
    if (document_node(document)->child != NO_NODE) {
        menu_add(menu, 'c', "Cut what follows", "cut");
    }
    menu_add(menu, 'n', "Play a null move", "null");
    if (start != NO_NODE || line_next_alternative(game, document->node) != NO_NODE) {
        menu_add(menu, 'f', "Fold or unfold", "fold");
    }
    menu_add(menu, 'a', folds_has_any(&app->file->folds, document) ? "Unfold all" : "Fold all",
             "fold-all");
    return true;
}

/* clang-format off */
const Command VARIATIONS_COMMANDS[] = {
    {"variations", "", "v", GROUP_EDIT, SCREEN_ONLY, run_variations,
     "Open the menu of variations"},
    {"promote", "", "", GROUP_EDIT, EDITS, run_promote,
     "Raise this variation one level"},
    {"main-line", "", "", GROUP_EDIT, EDITS, run_main_line,
     "Make this variation the main line"},
    {"variation-up", "", "", GROUP_EDIT, EDITS, run_variation_up,
     "Put this variation before the one above it"},
    {"variation-down", "", "", GROUP_EDIT, EDITS, run_variation_down,
     "Put this variation after the one below it"},
    {"delete-variation", "", "", GROUP_EDIT, EDITS, run_delete_variation,
     "Delete the whole of this variation"},
    {0},
};
/* clang-format on */
