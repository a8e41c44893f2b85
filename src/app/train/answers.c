/* Taking a move, a hint or the answer. Only the screen goes on while the engine judges a move. */
#include "app/train/answers.h"

#include "app/engines/engines.h"
#include "app/task.h"
#include "app/train/board.h"
#include "app/train/state.h"
#include "app/train/training.h"
#include "game/line.h"
#include "train/lesson/words.h"

static Move expected_move(const Lesson *lesson)
{
    return game_node(&lesson->drill.game, drill_expected(&lesson->drill))->move;
}

static bool refuse(App *app, Move move, GuessVerdict verdict, Error *error)
{
    Training *training = app_training(app);
    Buffer reason = {0};
    lesson_write_refusal(&training->lesson, move, verdict, app_language(app), &reason);
    if (verdict == GUESS_ELSEWHERE) {
        training_tell(app, "%s.", buffer_text(&reason));
    } else if (training_is_paced(app)) {
        error_set(error, "%s; try again", buffer_text(&reason));
    } else {
        error_set(error, "%s; try again, or type `hint` or `show`%s%s", buffer_text(&reason),
                  training->remark.length > 0 ? ". " : "", buffer_text(&training->remark));
    }
    buffer_free(&reason);
    training_update_board(app);
    return verdict == GUESS_ELSEWHERE;
}

static bool judge_by_tree(App *app, Move move, Error *error)
{
    GuessVerdict verdict = lesson_guess(&app_training(app)->lesson, move);
    if (verdict != GUESS_RIGHT) {
        return refuse(app, move, verdict, error);
    }
    training_follow_move(app, "is right");
    return true;
}

static bool refute(App *app, Error *error)
{
    Training *training = app_training(app);
    const Referee *referee = &training->referee;
    training->refused = referee->move;
    training->refutation = referee_refutation(referee);
    referee_write_refutation(referee, &training->lesson, app_language(app), &training->remark);
    lesson_refuse(&training->lesson);
    return refuse(app, referee->move, GUESS_WRONG, error);
}

/* Any good move mends a mistake. A puzzle or a game still has its own move to find. */
static bool rule_on_unknown_move(App *app, Error *error)
{
    Training *training = app_training(app);
    Drill *drill = &training->lesson.drill;
    Move move = training->referee.move;
    if (!referee_finds_as_good(&training->referee)) {
        return refute(app, error);
    }
    if (drill->kind != DRILL_MISTAKES) {
        return refuse(app, move, GUESS_ELSEWHERE, error);
    }
    drill_redirect(drill, game_add_move(&drill->game, drill->node, move));
    lesson_guess(&training->lesson, move);
    training_follow_move(app, "is as good");
    return true;
}

static bool rule_on_goal(App *app, Error *error)
{
    Training *training = app_training(app);
    Lesson *lesson = &training->lesson;
    Move move = training->referee.move;
    if (move != NO_MOVE && referee_finds_slip(&training->referee, lesson)) {
        return refute(app, error);
    }
    referee_extend_line(&training->referee, lesson);
    if (move != NO_MOVE && training->is_move_given) {
        lesson_show(lesson);
        training_follow_move(app, "is the move");
    } else if (move != NO_MOVE) {
        lesson_guess(lesson, move);
        training_follow_move(app, NULL);
    }
    return true;
}

/* The file can judge its own moves, but a goal cannot be played out without an engine. */
static bool do_without_engine(App *app, Move move, Error *error)
{
    engines_close(app_engines(app), JOB_REFEREE);
    referee_free(&app_training(app)->referee);
    if (app_training(app)->lesson.drill.kind != DRILL_GOAL) {
        return judge_by_tree(app, move, error);
    }
    training_end(app);
    return false;
}

/* Rules on the move if the engine has finished. */
static bool hear_referee(App *app, Error *error)
{
    Training *training = app_training(app);
    Engine *engine = app_engines(app)->of[JOB_REFEREE];
    if (engine == NULL) {
        error_set(error, "the engine has been changed");
    }
    if (engine == NULL || !engines_check(app_engines(app), JOB_REFEREE, error)) {
        return do_without_engine(app, training->referee.move, error);
    }
    referee_advance(&training->referee, &training->lesson, engine);
    if (training->referee.is_busy) {
        return true;
    }
    return training->lesson.drill.kind == DRILL_GOAL ? rule_on_goal(app, error)
                                                     : rule_on_unknown_move(app, error);
}

static bool await_referee(App *app, Error *error)
{
    bool is_well = true;
    while (is_well && app_training(app)->referee.is_busy) {
        Engine *engine = app_engines(app)->of[JOB_REFEREE];
        if (engine != NULL && training_is_paced(app) && engine_is_loading(engine)) {
            return FAIL(error, "the engine is still loading");
        }
        if (engine != NULL && !engine_report(engine)->is_done) {
            engine_wait(engine);
        }
        is_well = hear_referee(app, error);
    }
    return is_well;
}

void training_settle_move(App *app)
{
    Error ignored; /* the refusal is of no more use */
    if (app_training(app)->referee.move != NO_MOVE) {
        await_referee(app, &ignored);
    }
}

static bool ask_referee(App *app, Move move, Error *error)
{
    Training *training = app_training(app);
    Engine *engine = engines_open(app, JOB_REFEREE, error);
    if (engine == NULL) {
        return do_without_engine(app, move, error);
    }
    referee_free(&training->referee);
    training->referee =
        referee_start(&training->lesson, move, engine, engines_is_built_in(app, JOB_REFEREE));
    if (!training_is_paced(app)) {
        return await_referee(app, error);
    }
    if (move != NO_MOVE) {
        training_update_board(app);
    }
    return true;
}

static bool lacks_baseline(const Training *training)
{
    return training->is_running && training->lesson.drill.kind == DRILL_GOAL &&
           !training->lesson.has_baseline && !training->referee.is_busy;
}

bool training_catch_up(App *app, Error *error)
{
    Training *training = app_training(app);
    if (!await_referee(app, error)) {
        return false;
    }
    while (training->pending != PENDING_NOTHING) {
        training_step(app);
    }
    if (lacks_baseline(training) &&
        (!ask_referee(app, NO_MOVE, error) || !await_referee(app, error))) {
        return false;
    }
    if (!training->is_running || training_is_between_lines(app)) {
        Key key = keymap_key(&app->keymap, "select");
        return FAIL(error, "there is no move left to find here; %s goes on",
                    key != NO_KEY ? name_of_key(key).text : "`select`");
    }
    if (training->shows_new_move) {
        training->shows_new_move = false;
        training_update_board(app);
    }
    document_go_to(&app->file->document, training->current);
    return true;
}

bool training_guess(App *app, Move move, Error *error)
{
    Training *training = app_training(app);
    const Lesson *lesson = &training->lesson;
    if (training->is_move_early && move != expected_move(lesson)) {
        return FAIL(error, "the position has changed; play your move in this one");
    }
    buffer_clear(&training->remark);
    training->refutation = NO_MOVE;
    training->is_move_given = false;
    return referee_is_needed(lesson, move) ? ask_referee(app, move, error)
                                           : judge_by_tree(app, move, error);
}

bool training_show(App *app, Error *error)
{
    Training *training = app_training(app);
    if (training->lesson.drill.kind == DRILL_GOAL) {
        training->is_move_given = true;
        return ask_referee(app, expected_move(&training->lesson), error);
    }
    lesson_show(&training->lesson);
    training_follow_move(app, "is the move");
    return true;
}

void training_hint(App *app)
{
    Lesson *lesson = &app_training(app)->lesson;
    app_training(app)->refutation = NO_MOVE;
    lesson_take_hint(lesson);
    training_update_board(app);

    const Position *position = &app->file->document.position;
    Move move = expected_move(lesson);
    app_set_focus(app, FOCUS_BOARD);
    app->cursor = move_from(move);
    app->hides_cursor = false;
    if (lesson->drill.hints_here == 1) {
        training_tell(app, "Hint: move the %s on %s.",
                      piece_name(position_type_at(position, move_from(move))),
                      square_name(move_from(move)));
    } else {
        training_tell(app, "Hint: %s.", san_format(position, move, app_language(app)).text);
    }
}

static Milliseconds deadline(const App *app)
{
    const Training *training = app_training(app);
    return training->pending != PENDING_NOTHING ? training->pending_at : NEVER;
}

static void tick(App *app, Milliseconds now)
{
    Error error;
    if (now >= deadline(app)) {
        training_step(app);
    }
    bool is_well = !training_is_paced(app) || !lacks_baseline(app_training(app)) ||
                   ask_referee(app, NO_MOVE, &error);
    if (!is_well || (app_training(app)->referee.is_busy && !hear_referee(app, &error))) {
        app_complain(app, &error);
    }
    training_report_failure(app);
}

const Task TRAINING_TASK = {.deadline = deadline, .tick = tick};
