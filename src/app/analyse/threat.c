/* Finding a threat. The engine scores the position, and then the same one after a pass. */
#include "app/analyse/threat.h"

#include "app/command.h"
#include "app/engines/engines.h"
#include "app/task.h"
#include "game/line.h"
#include "review/reason.h"
#include "review/sentence.h"

typedef enum { STAGE_IDLE, STAGE_AS_IT_IS, STAGE_AFTER_PASS } Stage;

/* A zeroed Threat is at rest. */
typedef struct {
    Stage stage;
    Position position; /* that was asked about */
    Evaluation score;  /* of that position */
    bool has_score;
    Move move;
} Threat;

static Threat *app_threat(const App *app)
{
    static const StateType TYPE = {sizeof(Threat), NULL};
    return state_get(app->states, &TYPE);
}

static bool still_applies(const App *app)
{
    return app->mode == NULL && !app->is_playing_online &&
           position_repeats(&app_threat(app)->position, &app->file->document.position);
}

Move threat_move(const App *app)
{
    return still_applies(app) ? app_threat(app)->move : NO_MOVE;
}

/* The two searches share the time of a hint. */
static bool search(App *app, Stage stage, Error *error)
{
    Engine *engine = engines_open(app, JOB_THREAT, error);
    if (engine == NULL) {
        return false;
    }

    Game game = game_new();
    game.start = app_threat(app)->position;
    NodeId node =
        stage == STAGE_AFTER_PASS ? game_add_move(&game, ROOT_NODE, NULL_MOVE) : ROOT_NODE;
    SearchLimits limits = {.move_time = app->options.move_time / 2, .nodes = app->options.nodes};
    engine_search(engine, &game, node, limits, 1);
    game_free(&game);
    app_threat(app)->stage = stage;
    return true;
}

/* There is no passing in check, and the check is the threat. */
static void tell_of_check(App *app)
{
    const Position *position = &app->file->document.position;
    Bitboard checkers = position_checkers(position);
    Square checker = bitboard_first(checkers);
    const char *side = color_name(position->turn);
    app_threat(app)->move =
        move_new(checker, position_king(position, position->turn), MOVE_ORDINARY);
    if (bitboard_has_several(checkers)) {
        app_say(app, MESSAGE_NEWS, "%s is in double check, and must move the king.", side);
    } else {
        app_say(app, MESSAGE_NEWS, "%s is in check from the %s on %s, and must answer that first.",
                side, piece_name(position_type_at(position, checker)), square_name(checker));
    }
}

static bool run_threat(App *app, Slice arguments UNUSED, Error *error)
{
    const Document *document = &app->file->document;
    Ending ending = line_ending(&document->game, document->node);
    if (ending_is_automatic(ending)) {
        return FAIL(error, "there is no threat after %s", ending_name(ending));
    }

    *app_threat(app) = (Threat){.position = document->position};
    if (position_in_check(&document->position)) {
        tell_of_check(app);
        return true;
    }
    if (!search(app, STAGE_AS_IT_IS, error)) {
        return false;
    }
    app_say(app, MESSAGE_NOTE, "Looking for a threat.");
    return true;
}

/* Some engines give no score for a forced move. Then the pass is taken to cost nothing. */
static bool tell_threat(App *app, const SearchReport *report, Error *error)
{
    Threat *threat = app_threat(app);
    if (report->line_count == 0 && report->best != NO_MOVE) {
        return FAIL(error, "the engine gives no evaluation to judge a threat by");
    }

    EngineLine line = report->line_count > 0 ? report->lines[0] : (EngineLine){0};
    Evaluation score = threat->has_score ? threat->score : line.score;
    Buffer sentence = {0};
    if (reason_for_threat(&threat->position, score, &line, &sentence)) {
        threat->move = line.moves[0];
    }
    app_say(app, MESSAGE_NEWS, "%s", "");
    sentence_translate(buffer_slice(&sentence), app_language(app), &app->message);
    buffer_free(&sentence);
    threat->stage = STAGE_IDLE;
    return true;
}

static bool advance(App *app, Error *error)
{
    Threat *threat = app_threat(app);
    const SearchReport *report = engine_report(app_engines(app)->of[JOB_THREAT]);
    if (threat->stage == STAGE_AS_IT_IS && report->is_done) {
        threat->has_score = report->line_count > 0;
        threat->score = report->lines[0].score;
        if (!search(app, STAGE_AFTER_PASS, error)) {
            return false;
        }
    }
    return engines_check(app_engines(app), JOB_THREAT, error) &&
           (!report->is_done || tell_threat(app, report, error));
}

static void tick(App *app, Milliseconds now UNUSED)
{
    Threat *threat = app_threat(app);
    Error error;
    if (!still_applies(app) || app_engines(app)->of[JOB_THREAT] == NULL) {
        threat->stage = STAGE_IDLE;
    }
    if (threat->stage != STAGE_IDLE && !advance(app, &error)) {
        app_complain(app, &error);
        threat->stage = STAGE_IDLE;
    }
    if (threat->stage == STAGE_IDLE) {
        engines_release(app_engines(app), JOB_THREAT);
    }
}

const Task THREAT_TASK = {.tick = tick};

/* clang-format off */
const Command THREAT_COMMANDS[] = {
    {"threat", "", "Ctrl-X", GROUP_PLAY, GIVES_HELP, run_threat,
     "Show what the other side threatens"},
    {0},
};
/* clang-format on */
