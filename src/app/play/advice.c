/* Hints, and the computer's answer to the offer of a draw. */
#include "app/play/advice.h"

#include "app/command.h"
#include "app/engines/engines.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/task.h"

enum {
    /* In centipawns, from the computer's side. */
    MOST_WHEN_WORSE = -100,
    MOST_WHEN_LEVEL = 25,
    LAST_OPENING_MOVE = 20,
    MEN_IN_AN_ENDING = 12,
};

/* A zeroed Advice is at rest. */
typedef struct {
    AdviceRequest request; /* the one that awaits its answer */
    Move hint;
    Position hinted; /* the position that `hint` is for */
} Advice;

static Advice *app_advice(const App *app)
{
    static const StateType TYPE = {sizeof(Advice), NULL};
    return state_get(app->states, &TYPE);
}

bool advice_ask(App *app, AdviceRequest request, Error *error)
{
    SearchLimits limits = {.move_time = app->options.move_time};
    if (!engines_search(app, JOB_ADVICE, app->file->document.node, limits, 1, error)) {
        return false;
    }
    app_advice(app)->request = request;
    return true;
}

static bool run_hint(App *app, Slice arguments UNUSED, Error *error)
{
    if (!play_check_open(app, error) || !opponent_check_turn(app, error) ||
        !advice_ask(app, ADVICE_HINT, error)) {
        return false;
    }
    app_say(app, MESSAGE_NOTE, "Looking for a move.");
    return true;
}

static void give_hint(App *app, const SearchReport *report)
{
    app_advice(app)->hint = report->best;
    app_advice(app)->hinted = report->position;
    app_say(app, MESSAGE_NEWS, "Hint: %s.",
            san_format(&report->position, report->best, app_language(app)).text);
}

/* It takes a draw when it stands worse, and in a level position once there has been a fight. */
static bool wants_draw(const SearchReport *report, Color computer)
{
    if (report->line_count == 0) {
        return false;
    }
    const Position *position = &report->position;
    Evaluation score = report->lines[0].score;
    int lead = evaluation_for(score, computer);
    if (score.is_mate) {
        return lead < 0;
    }
    bool is_late = position->move_number > LAST_OPENING_MOVE ||
                   bitboard_count(position_occupied(position)) <= MEN_IN_AN_ENDING;
    return lead <= (is_late ? MOST_WHEN_LEVEL : MOST_WHEN_WORSE);
}

static void answer_offer(App *app, const SearchReport *report)
{
    Color person = WHITE;
    Error over;
    if (!opponent_faces(app, &person) || !play_check_open(app, &over)) {
        return;
    }
    if (wants_draw(report, opponent_of(person))) {
        app_say(app, MESSAGE_NEWS, "The computer accepts.");
        play_conclude(app, VERDICT_AGREEMENT, RESULT_DRAW);
        document_commit(&app->file->document, false);
    } else {
        app_say(app, MESSAGE_NEWS, "The computer declines the draw.");
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    AdviceRequest request = app_advice(app)->request;
    if (request == ADVICE_NONE) {
        engines_release(app_engines(app), JOB_ADVICE); /* one that was kept may have died since */
        return;
    }

    Error error;
    const SearchReport *report = engines_report(app, JOB_ADVICE, app->file->document.node);
    if (!engines_check(app_engines(app), JOB_ADVICE, &error)) {
        app_complain(app, &error);
    } else if (report != NULL && !report->is_done) {
        return;
    } else if (report != NULL && request == ADVICE_DRAW) {
        answer_offer(app, report);
    } else if (report != NULL && report->best != NO_MOVE) {
        give_hint(app, report);
    } else if (request == ADVICE_DRAW) {
        app_say(app, MESSAGE_NOTE, "The offer of a draw has expired.");
    }
    app_advice(app)->request = ADVICE_NONE;
    engines_release(app_engines(app), JOB_ADVICE);
}

Move advice_hint(const App *app)
{
    const Advice *advice = app_advice(app);
    return position_repeats(&advice->hinted, &app->file->document.position) ? advice->hint
                                                                            : NO_MOVE;
}

bool advice_is_weighing_draw(const App *app)
{
    return app_advice(app)->request == ADVICE_DRAW;
}

bool advice_is_awaited(const App *app)
{
    return app_advice(app)->request != ADVICE_NONE;
}

void advice_forget(App *app)
{
    *app_advice(app) = (Advice){0};
    engines_close(app_engines(app), JOB_ADVICE);
}

const Task ADVICE_TASK = {.tick = tick};

/* clang-format off */
const Command ADVICE_COMMANDS[] = {
    {"hint", "", "H", GROUP_PLAY, GIVES_HELP, run_hint,
     "Suggest a move"},
    {0},
};
/* clang-format on */
