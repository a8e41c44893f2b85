/* Holding a premove, and playing it. */
#include "app/play/premoving.h"

#include "app/command.h"
#include "app/play/opponent.h"
#include "app/task.h"
#include "game/line.h"
#include "game/tags.h"

typedef struct {
    bool is_set;
    Premove premove;
    Viewpoint place; /* where the opponent was to move */
} Waiting;

static Waiting *app_waiting(const App *app)
{
    static const StateType TYPE = {sizeof(Waiting), NULL};
    return state_get(app->states, &TYPE);
}

bool premoving_is_possible(const App *app)
{
    Color person = WHITE;
    if (app->front_end == FRONT_SCRIPT || app->file->document.node != opponent_main_end(app)) {
        return false;
    }
    if (app->mode != NULL) {
        return app->mode->awaits_opponent != NULL && app->mode->awaits_opponent(app);
    }
    return opponent_faces(app, &person) && opponent_is_thinking(app);
}

bool premoving_set(App *app, const Spelling *spelling, Error *error)
{
    const Document *document = &app->file->document;
    Premove premove;
    if (!premove_read(&document->position, spelling, &premove, error)) {
        return false;
    }
    *app_waiting(app) = (Waiting){true, premove, {document->id, document->node}};
    app->in_hand = NO_SQUARE;
    if (app->front_end == FRONT_PLAIN) {
        app_say(app, MESSAGE_NOTE, "Premove %s-%s; `cancel` drops it.", square_name(premove.from),
                square_name(premove.to));
    }
    return true;
}

bool premoving_is_typed(const App *app, Slice text)
{
    return premoving_is_possible(app) && move_input_spelling(text, app_notation(app)).count > 0;
}

bool premoving_type(App *app, Slice text, Error *error)
{
    Spelling spelling = move_input_spelling(text, app_notation(app));
    return premoving_set(app, &spelling, error);
}

Move premoving_arrow(const App *app)
{
    const Waiting *waiting = app_waiting(app);
    return waiting->is_set ? move_new(waiting->premove.from, waiting->premove.to, MOVE_ORDINARY)
                           : NO_MOVE;
}

bool premoving_cancel(App *app)
{
    bool was_set = app_waiting(app)->is_set;
    app_waiting(app)->is_set = false;
    return was_set;
}

static void play(App *app, const Premove *premove)
{
    const Document *document = &app->file->document;
    NumberedMove reply = line_numbered_move(&document->game, document->node, app_language(app));
    Move move = premove_resolve(&document->position, premove);
    if (move == NO_MOVE) {
        app_say(app, MESSAGE_NEWS, "The premove %s-%s is dropped.", square_name(premove->from),
                square_name(premove->to));
    } else if (command_try(app, uci_format(move, document->position.chess960).text) &&
               app->front_end == FRONT_PLAIN) { /* which tells only of the latest move */
        buffer_printf(&app->output, "Your premove followed %s.\n", reply.text);
    }
}

/* Looking back, a takeback and the end of the game all drop it. */
static void tick(App *app, Milliseconds now UNUSED)
{
    opponent_withdraw_refusal(app);
    Waiting *waiting = app_waiting(app);
    const Document *document = &app->file->document;
    bool is_same_game = waiting->is_set && waiting->place.game == document->id;
    if (is_same_game && document->node == waiting->place.node && premoving_is_possible(app)) {
        return;
    }
    waiting->is_set = false;
    if (is_same_game && document_node(document)->parent == waiting->place.node &&
        game_result(&document->game) == RESULT_UNKNOWN) {
        play(app, &waiting->premove);
    }
}

static void describe(const App *app, Buffer *out)
{
    const Waiting *waiting = app_waiting(app);
    if (waiting->is_set) {
        buffer_printf(out, " Premove %s-%s.", square_name(waiting->premove.from),
                      square_name(waiting->premove.to));
    }
}

static void leave_file(App *app)
{
    premoving_cancel(app);
}

const Task PREMOVE_TASK = {
    .tick = tick, .describe = describe, .interrupt = premoving_cancel, .leave_file = leave_file};
