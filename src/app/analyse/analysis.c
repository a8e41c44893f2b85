/* Keeping an engine on the position shown, and adding its lines to the game. */
#include "app/analyse/analysis.h"

#include <stdio.h>

#include "app/analyse/probing.h"
#include "app/command.h"
#include "app/engines/engines.h"
#include "app/play/play.h"
#include "app/task.h"
#include "game/edit.h"
#include "game/line.h"
#include "tablebase/describe.h"

/* A zeroed Analysis is off. */
typedef struct {
    bool follows;   /* every position that is shown */
    bool is_wanted; /* plain mode has yet to print the present search */
} Analysis;

static Analysis *app_analysis(const App *app)
{
    static const StateType TYPE = {sizeof(Analysis), NULL};
    return state_get(app->states, &TYPE);
}

bool analysis_is_on(const App *app)
{
    return app_analysis(app)->follows;
}

const SearchReport *analysis_report(const App *app)
{
    return engines_report(app, JOB_ANALYSIS, app->file->document.node);
}

Move analysis_best_move(const App *app)
{
    const SearchReport *report = analysis_report(app);
    if (report == NULL || report->line_count == 0) {
        return NO_MOVE;
    }
    Move move = report->lines[0].moves[0];
    const Probe *probe = probing_result(app);
    return probe != NULL && !probe_keeps_result(probe, move) ? probe->moves[0].move : move;
}

EvaluationText analysis_line_score(const App *app, const EngineLine *line)
{
    EvaluationText score = evaluation_format(line->score);
    const Probe *probe = probing_result(app);
    const ProbedMove *move = probe != NULL ? probe_find(probe, line->moves[0]) : NULL;
    if (move == NULL) {
        return score;
    }
    int lead = evaluation_for(line->score, probe->position.turn);
    if (!line->score.is_mate || lead * wdl_sign(move->wdl) <= 0) {
        snprintf(score.text, sizeof score.text, "%s", wdl_name(move->wdl));
    }
    return score;
}

void analysis_write_line(const SearchReport *report, size_t index, Language language, bool is_tight,
                         Buffer *out)
{
    const EngineLine *line = &report->lines[index];
    Position position = report->position;
    for (size_t i = 0; i < line->length; i++) {
        buffer_add(out, i > 0 ? " " : "");
        if (i == 0 || position.turn == WHITE) {
            buffer_printf(out, "%d%s%s", position.move_number, move_number_dots(position.turn),
                          is_tight ? "" : " ");
        }
        buffer_add(out, san_format_and_play(&position, line->moves[i], language).text);
    }
}

static bool start_search(App *app, Error *error)
{
    bool is_live = app->front_end == FRONT_SCREEN;
    SearchLimits limits = {.move_time = is_live ? 0 : app->options.move_time};
    app_analysis(app)->is_wanted = !is_live;
    return engines_search(app, JOB_ANALYSIS, app->file->document.node, limits,
                          (size_t)app->options.analysis_lines, error);
}

void analysis_stop(App *app)
{
    *app_analysis(app) = (Analysis){0};
    engines_close(app_engines(app), JOB_ANALYSIS);
}

static void print_lines(App *app, const SearchReport *report)
{
    Buffer *out = &app->output;
    if (probing_result(app) != NULL) {
        probe_describe(probing_result(app), app_language(app), out);
    }
    if (report->best == NO_MOVE) {
        buffer_add(out, "There is no move to analyse.\n");
    } else if (report->line_count == 0) {
        buffer_printf(out, "The engine gives no score, and would play %s.\n",
                      numbered_move(&report->position, report->best, app_language(app)).text);
    }
    for (size_t i = 0; i < report->line_count; i++) {
        const EngineLine *line = &report->lines[i];
        buffer_printf(out, "%zu) %s depth %d: ", i + 1, analysis_line_score(app, line).text,
                      line->depth);
        analysis_write_line(report, i, app_language(app), false, out);
        buffer_add_char(out, '\n');
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    Analysis *analysis = app_analysis(app);
    if (!analysis->follows && !analysis->is_wanted) {
        return;
    }

    probing_follow(app);
    Error error;
    if (!engines_check(app_engines(app), JOB_ANALYSIS, &error) ||
        (analysis->follows && analysis_report(app) == NULL && !start_search(app, &error))) {
        app_complain(app, &error);
        analysis_stop(app);
    }

    const SearchReport *report = analysis_report(app);
    if (report == NULL) {
        analysis_stop(app);
    } else if (report->is_done && analysis->is_wanted) {
        print_lines(app, report);
        analysis->is_wanted = false;
    }
}

/* Or it would run on while the program is stopped. The next tick starts it again. */
static void close_engine(App *app)
{
    engines_close(app_engines(app), JOB_ANALYSIS);
}

const Task ANALYSIS_TASK = {.tick = tick, .before_suspend = close_engine};

static bool run_analyse(App *app, Slice arguments, Error *error)
{
    bool is_on = slice_is(arguments, "on");
    bool is_off = slice_is(arguments, "off");
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        is_off = app_analysis(app)->follows;
        is_on = !is_off;
    }

    if (!is_off && start_search(app, error)) {
        app_analysis(app)->follows |= is_on;
        return true;
    }
    analysis_stop(app);
    return is_off;
}

/* Follows the moves that the game has already. `fixed_end` may be NO_NODE. */
static void add_moves(Game *game, NodeId node, const EngineLine *line, NodeId fixed_end)
{
    for (size_t i = 0; i < line->length && !ending_is_automatic(line_ending(game, node)); i++) {
        if (node == fixed_end) {
            node = edit_repeat_move(game, node);
        }
        NodeId existing = game_find_move(game, node, line->moves[i]);
        node = existing != NO_NODE ? existing : game_add_move(game, node, line->moves[i]);
    }
}

static bool run_add_line(App *app, Slice arguments, Error *error)
{
    const SearchReport *report = analysis_report(app);
    if (report == NULL || report->line_count == 0) {
        return FAIL(error, "there is no line to add%s",
                    report == NULL ? "; `analyse` finds some" : "");
    }
    int number = 1;
    if (arguments.length > 0 && !slice_to_int(arguments, 1, (int)report->line_count, &number)) {
        return FAIL(error, "the lines are numbered 1 to %zu", report->line_count);
    }

    Document *document = &app->file->document;
    NodeId end = line_end(&document->game, ROOT_NODE);
    NodeId fixed_end = play_fixed_end(app);
    if (fixed_end == ROOT_NODE) {
        return FAIL(error, "a variation needs a move of the game to branch from");
    }
    const EngineLine *line = &report->lines[number - 1];
    size_t old_count = document->game.node_count;
    add_moves(document_edit(document), document->node, line, fixed_end);
    if (document->game.node_count == old_count) {
        return FAIL(error, "the game has that line already");
    }
    play_update_result(app, end);
    app_say(app, MESSAGE_NOTE, "Added the line from %s.",
            numbered_move(&document->position, line->moves[0], app_language(app)).text);
    return true;
}

/* clang-format off */
const Command ANALYSIS_COMMANDS[] = {
    {"analyse", "[on|off]", "Ctrl-E", GROUP_PLAY, KEEPS_PLAYING | GIVES_HELP, run_analyse,
     "Show the engine's best lines, or stop"},
    {"add-line", "[N]", "+", GROUP_PLAY, EDITS | GIVES_HELP, run_add_line,
     "Add the best line, or line N, as a variation"},
    {0},
};
/* clang-format on */
