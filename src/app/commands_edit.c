/* Undo, and edits to the tree of moves. */
#include "app/handlers.h"
#include "app/play.h"
#include "game/edit.h"
#include "game/line.h"

enum { MOST_NUMBERED_CHOICES = 9 };

bool run_undo(App *app, Slice arguments UNUSED, Error *error)
{
    if (!document_undo(&app->document)) {
        return FAIL(error, "there is nothing to undo");
    }
    app_say(app, MESSAGE_NOTE, "Undone.");
    return true;
}

bool run_redo(App *app, Slice arguments UNUSED, Error *error)
{
    if (!document_redo(&app->document)) {
        return FAIL(error, "there is nothing to redo");
    }
    app_say(app, MESSAGE_NOTE, "Redone.");
    return true;
}

bool run_promote(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->document;
    NodeId start = line_variation_start(&document->game, document->node);
    if (start == NO_NODE) {
        return FAIL(error, "this is the main line already");
    }

    NodeId old_end = line_end(&document->game, ROOT_NODE);
    edit_make_first(document_edit(document), start);
    play_update_result(app, old_end);
    return true;
}

bool run_delete(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->document;
    NodeId node = document->node;
    if (node == ROOT_NODE) {
        return FAIL(error, "there is no move here to delete");
    }

    NodeId old_end = line_end(&document->game, ROOT_NODE);
    app_say(app, MESSAGE_NOTE, "Deleted from %s.",
            line_numbered_move(&document->game, node, app_language(app)).text);
    edit_delete(document_edit(document), node);
    document_go_to(document, game_node(&document->game, node)->parent);
    play_update_result(app, old_end);
    return true;
}

static void add_continuations(App *app)
{
    const Document *document = &app->document;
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

bool run_variations(App *app, Slice arguments UNUSED, Error *error)
{
    const Document *document = &app->document;
    if (game_node(&document->game, ROOT_NODE)->child == NO_NODE) {
        return FAIL(error, "this game has no moves yet");
    }

    menu_open(&app->menu, "Variations");
    add_continuations(app);
    if (line_variation_start(&document->game, document->node) != NO_NODE) {
        menu_add(&app->menu, 'l', "Leave this variation", "leave");
        menu_add(&app->menu, 'p', "Promote this variation", "promote");
    }
    if (document->node != ROOT_NODE) {
        menu_add(&app->menu, 'd', "Delete from this move on", "delete");
    }
    return true;
}
