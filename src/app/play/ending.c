/* Taking moves back, and ending games. */
#include "app/command.h"
#include "app/play/advice.h"
#include "app/play/manners.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "game/edit.h"
#include "game/line.h"

/* Against the computer, its reply goes with the move that it answered. */
static NodeId first_to_take_back(const App *app, NodeId last)
{
    const Game *game = &app->file->document.game;
    Color person = WHITE;
    bool is_reply = last != ROOT_NODE && last == line_end(game, ROOT_NODE) &&
                    opponent_faces(app, &person) && line_position(game, last).turn == person;
    return is_reply ? game_node(game, last)->parent : last;
}

static bool run_takeback(App *app, Slice arguments UNUSED, Error *error)
{
    Document *document = &app->file->document;
    NodeId old_end = line_end(&document->game, ROOT_NODE);
    NodeId last = first_to_take_back(app, line_end(&document->game, document->node));
    if (last == ROOT_NODE) {
        return FAIL(error, "there is no move to take back");
    }

    /* Against the computer, a variation must not take the move's place and be played on. */
    Node taken = *game_node(&document->game, last);
    bool takes_variations = opponent_applies(app) && taken.sibling != NO_NODE &&
                            line_variation_start(&document->game, last) == NO_NODE;
    app_say(app, MESSAGE_NOTE, "Took back %s%s.",
            line_numbered_move(&document->game, last, app_language(app)).text,
            takes_variations ? " and its variations; `undo` restores them" : "");
    if (takes_variations) {
        edit_cut_after(document_edit(document), taken.parent);
    } else {
        edit_delete(document_edit(document), last);
    }
    document_go_to(document, taken.parent);
    play_update_result(app, old_end);
    return true;
}

/* A game ends at the end of its main line, wherever the board happens to be. */
static bool go_to_open_end(App *app, Error *error)
{
    Document *document = &app->file->document;
    if (!play_check_unfinished(app, error)) {
        return false;
    }
    document_edit(document); /* first, so that a failure or an undo comes back to this move */
    document_go_to(document, line_end(&document->game, ROOT_NODE));
    return play_check_open(app, error);
}

static bool run_resign(App *app, Slice arguments, Error *error)
{
    bool is_white = slice_is(arguments, "white");
    if (!go_to_open_end(app, error)) {
        return false;
    }

    const Position *position = &app->file->document.position;
    Color loser = is_white ? WHITE : BLACK;
    if (arguments.length == 0 && !opponent_faces(app, &loser)) {
        loser = position->turn;
    }
    play_conclude(app, VERDICT_RESIGNATION, outcome_of_forfeit(position, loser));
    return true;
}

/* An offer is no edit, and so no step of undo. */
static bool offer_draw(App *app, Error *error)
{
    document_roll_back(&app->file->document);
    document_go_to(&app->file->document, line_end(&app->file->document.game, ROOT_NODE));
    app_say(app, MESSAGE_NOTE, "You offer a draw.");
    return advice_ask(app, ADVICE_DRAW, error);
}

static bool run_draw(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
    Color person = WHITE;
    if (!go_to_open_end(app, error)) {
        return false;
    }
    if (arguments.length > 0 && !play_typed_move(app, arguments, error)) {
        return false;
    }

    Ending ending = line_ending(&document->game, document->node);
    if (ending_is_claimable(ending)) {
        play_conclude(app, VERDICT_CLAIM, RESULT_DRAW);
    } else if (arguments.length == 0 && opponent_faces(app, &person) && !manners_offers_draw(app)) {
        return offer_draw(app, error);
    } else if (arguments.length == 0) {
        play_conclude(app, VERDICT_AGREEMENT, RESULT_DRAW);
    } else if (ending == ENDING_NONE) {
        menu_close(&app->menu);
        return FAIL(error, "%.*s brings no threefold repetition or fiftieth move",
                    SLICE_ARGS(arguments));
    }
    return true;
}

/* clang-format off */
const Command ENDING_COMMANDS[] = {
    {"takeback", "", "Backspace", GROUP_PLAY, EDITS, run_takeback,
     "Take back the last move of the line"},
    {"resign", "[white|black]", "", GROUP_PLAY, EDITS, run_resign,
     "Resign, for yourself or the side that is named"},
    {"draw", "[MOVE]", "", GROUP_PLAY, EDITS, run_draw,
     "Claim a draw, now or after MOVE; else offer one"},
    {0},
};
/* clang-format on */
