/* Sitting down against the computer, or watching it play itself. */
#include "app/handlers.h"
#include "app/play.h"
#include "game/line.h"
#include "game/tags.h"

static bool is_at_open_end(const App *app)
{
    const Document *document = &app->document;
    return document->node == line_end(&document->game, ROOT_NODE) &&
           game_result(&document->game) == RESULT_UNKNOWN;
}

/* From anywhere but the end of an unfinished game, playing on would spoil the record. */
static bool play_from_here(App *app, Seats seats, Error *error)
{
    if (!play_check_open(app, error)) {
        return false;
    }
    if (seats_computers(seats) == 1) {
        app->flipped = seats.computer[WHITE];
    }

    if (is_at_open_end(app)) {
        opponent_seat(app, seats);
        app->timing.is_paused = false;
        play_take_seat(app);
    } else {
        Position start = app->document.position;
        app->opponent.seats = seats;
        play_new_game(app, &start);
        app_say(app, MESSAGE_NOTE, "A new game from this position.");
    }
    return true;
}

bool run_play(App *app, Slice arguments, Error *error)
{
    if (slice_is_ignoring_case(arguments, "off")) {
        opponent_seat(app, (Seats){0});
        app_say(app, MESSAGE_NOTE, "The computer is not playing.");
        return true;
    }

    Color side = app->document.position.turn;
    if (arguments.length > 0 && !opponent_read_side(arguments, &side, error)) {
        return FAIL(error, "`play` takes white, black, random, off or nothing");
    }
    return play_from_here(app, seats_against(side), error);
}

bool run_watch(App *app, Slice arguments UNUSED, Error *error)
{
    return play_from_here(app, (Seats){{true, true}}, error);
}
