/* Undo, and edits to the tree of moves. */
#include "app/command.h"
#include "app/play/play.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/replace.h"

static void report_step(App *app, const char *verb, const char *cause)
{
    if (cause != NULL) {
        app_say(app, MESSAGE_NOTE, "%s: %s.", verb, cause);
    } else {
        app_say(app, MESSAGE_NOTE, "%s.", verb);
    }
}

static bool run_undo(App *app, Slice arguments UNUSED, Error *error)
{
    if (!document_undo(&app->file->document)) {
        return FAIL(error, "there is nothing to undo");
    }
    report_step(app, "Undone", history_cause_undone(&app->file->document.history));
    return true;
}

static bool run_redo(App *app, Slice arguments UNUSED, Error *error)
{
    if (!document_redo(&app->file->document)) {
        return FAIL(error, "there is nothing to redo");
    }
    report_step(app, "Redone", history_cause_done(&app->file->document.history));
    return true;
}

static bool run_delete(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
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

static bool run_cut(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    if (document_node(document)->child == NO_NODE) {
        return FAIL(error, "no move follows this one");
    }

    NodeId old_end = line_end(&document->game, ROOT_NODE);
    app_say(app, MESSAGE_NOTE, "Cut the rest of the line.");
    edit_cut_after(document_edit(document), document->node);
    play_update_result(app, old_end);
    return true;
}

static bool run_null(App *app, Slice arguments UNUSED, Error *error)
{
    if (position_in_check(&app->file->document.position)) {
        return FAIL(error, "a side that is in check cannot pass");
    }
    return play_move(app, NULL_MOVE, error);
}

static bool ask_for_replacement(App *app, Error *error)
{
    if (app->front_end != FRONT_SCREEN) {
        return FAIL(error, "`replace` needs the right move");
    }
    const Document *document = &app->file->document;
    Buffer label = {0};
    buffer_printf(&label, "Replace %s with: ",
                  line_numbered_move(&document->game, document->node, app_language(app)).text);
    question_ask(&app->question, PROMPT_ARGUMENT, buffer_text(&label), "replace ", "");
    buffer_free(&label);
    return true;
}

static void report_replacement(App *app, const Replacement *replacement)
{
    if (replacement->lost_count == 0 && replacement->resumed_count > 0) {
        app_say(app, MESSAGE_NOTE, "Replaced, and %zu more %s legal now.",
                replacement->resumed_count,
                replacement->resumed_count == 1 ? "move is" : "moves are");
        return;
    }
    if (replacement->lost_count == 0) {
        app_say(app, MESSAGE_NOTE, "Replaced.");
        return;
    }
    app_say(app, MESSAGE_NEWS, "%s is now illegal: %zu %s kept in a comment.",
            replacement->first_lost.text, replacement->lost_count,
            replacement->lost_count == 1 ? "move is" : "moves are");
}

static void replace_current_move(App *app, Move move)
{
    Document *document = &app->file->document;
    Game *game = document_edit(document);
    NodeId old_end = line_end(game, ROOT_NODE);
    Replacement replacement = replace_move(game, document->node, move, app_language(app));
    document_go_to(document, replacement.node);

    /* A scoresheet that is still being mended keeps its result. */
    if (!replacement.is_line_broken ||
        ending_is_automatic(line_ending(game, line_end(game, ROOT_NODE)))) {
        play_update_result(app, old_end);
    }
    report_replacement(app, &replacement);
}

static bool run_replace(App *app, Slice arguments, Error *error)
{
    const Document *document = &app->file->document;
    if (document->node == ROOT_NODE) {
        return FAIL(error, "go to the wrong move first");
    }
    if (arguments.length == 0) {
        return ask_for_replacement(app, error);
    }

    Position before = line_position(&document->game, document_node(document)->parent);
    Move move = NO_MOVE;
    Error reason;
    if (move_input_read(&before, arguments, app_notation(app), &move, &reason) != INPUT_LEGAL) {
        return FAIL(error, "%.*s: %s", SLICE_ARGS(arguments), reason.message);
    }
    if (move != document_node(document)->move) {
        replace_current_move(app, move);
    }
    return true;
}

/* clang-format off */
const Command MOVE_EDIT_COMMANDS[] = {
    {"undo", "", "u", GROUP_EDIT, IN_LIST, run_undo,
     "Undo the last edit or move"},
    {"redo", "", "Ctrl-R", GROUP_EDIT, IN_LIST, run_redo,
     "Redo what was undone"},
    {"delete", "", "Delete", GROUP_EDIT, EDITS, run_delete,
     "Delete this move and what follows it"},
    {"cut", "", "", GROUP_EDIT, EDITS, run_cut,
     "Delete what follows this move"},
    {"null", "", "", GROUP_EDIT, EDITS, run_null,
     "Play a null move, to show a threat; also --"},
    {"replace", "[MOVE]", "", GROUP_EDIT, EDITS, run_replace,
     "Correct this move, and keep the later ones"},
    {0},
};
/* clang-format on */
