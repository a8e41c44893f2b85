/* Keeping the board in step with a lesson. The screen paces it: a reply takes a moment, and a
 * finished line waits for a key. The other front ends are told everything at once. */
#include "app/train/training.h"

#include "app/analyse/analysis.h"
#include "app/analyse/reviewing.h"
#include "app/engines/engines.h"
#include "app/play/advice.h"
#include "app/play/play.h"
#include "app/train/board.h"
#include "app/train/retell.h"
#include "app/train/state.h"
#include "game/line.h"

enum { REPLY_MS = 400 };

static void forget_try(App *app)
{
    Training *training = app_training(app);
    engines_cancel(app_engines(app), JOB_REFEREE);
    referee_free(&training->referee);
    buffer_clear(&training->remark);
    training->refutation = NO_MOVE;
    training->pending = PENDING_NOTHING;
}

static void present_line(App *app)
{
    Training *training = app_training(app);
    forget_try(app);
    training->shows_new_move = training->lesson.is_new && training_is_paced(app);
    training_lead_in(app);
    app->flipped = drill_student(&training->lesson.drill) == BLACK;
    play_focus_board(app);
    if (!training_is_paced(app)) {
        retell_task(app);
    }
}

/* An engine or the opening tree would know the answer. */
static void silence_helpers(App *app)
{
    reviewing_cancel(app);
    analysis_stop(app);
    advice_forget(app);
    app->shows_tree = false;
    app->shows_list = false;
    app->sketch.is_started = false;
}

void training_begin(App *app, Lesson lesson)
{
    *app_training(app) = (Training){
        .is_running = true,
        .lesson = lesson,
        .origin = {app->file->document.id, app->file->document.node},
        .was_on_board = app->focus == FOCUS_BOARD,
        .was_flipped = app->flipped,
        .had_tree = app->shows_tree,
    };
    silence_helpers(app);
    present_line(app);
    if (app->front_end == FRONT_PLAIN) {
        app_say(app, MESSAGE_NOTE, "`hint` helps, `show` plays the move, and `cancel` ends.");
    }
}

/* A script that only asks a file's own lines does not fail for want of a store. */
void training_report_failure(App *app)
{
    Lesson *lesson = &app_training(app)->lesson;
    Error error;
    if (lesson_take_failure(lesson, &error) &&
        (app->front_end != FRONT_SCRIPT || lesson->course->needs_store)) {
        if (!training_is_paced(app) && app->message.length > 0) {
            training_tell(app, "%s", buffer_text(&app->message));
        }
        app_complain(app, &error);
    }
}

/* A game or a set of puzzles that is broken off is left where `train` will take it up again. */
static Viewpoint place_to_return_to(const Training *training)
{
    const Course *course = training->lesson.course;
    Viewpoint place;
    bool has_place = !training->is_finished && course->find_place != NULL &&
                     course->find_place(&training->lesson, &place);
    return has_place ? place : training->origin;
}

void training_end(App *app)
{
    Training *training = app_training(app);
    if (!training->is_running) {
        return; /* an engine's failure has ended it */
    }
    lesson_conclude(&training->lesson);
    app_say(app, MESSAGE_NEWS, "Training is over. %s", buffer_text(&training->lesson.summary));
    training_report_failure(app);

    document_show(&app->file->document, place_to_return_to(training));
    app->mode = NULL;
    app->flipped = training->was_flipped;
    app->shows_tree = training->had_tree;
    app_set_focus(app, training->was_on_board ? FOCUS_BOARD : FOCUS_MOVES);
    engines_release(app_engines(app), JOB_REFEREE);
    training_clear(app);
}

void training_go_on(App *app)
{
    Training *training = app_training(app);
    if (training->is_running && !training->is_finished && lesson_go_on(&training->lesson)) {
        present_line(app);
    } else if (training->is_running) {
        training->is_finished = true;
        training_end(app);
    }
}

static void finish_line(App *app)
{
    Training *training = app_training(app);
    Lesson *lesson = &training->lesson;
    if (!training_is_paced(app)) {
        retell_line(app);
        training_go_on(app);
        return;
    }
    training->is_finished = !lesson_may_go_on(lesson);
    if (training->is_finished) {
        lesson_conclude(lesson);
    } else if (lesson->drill.kind == DRILL_CARD && lesson->grade != GRADE_AGAIN) {
        training_wait(app, PENDING_NEXT_DRILL, REPLY_MS);
        return;
    }
    app_set_focus(app, FOCUS_MOVES); /* so that the arrows step through the line */
}

static NumberedMove last_move(const App *app)
{
    return line_numbered_move(&app->file->document.game, app_training(app)->current,
                              app_language(app));
}

static void reply(App *app)
{
    app_training(app)->pending = PENDING_NOTHING;
    drill_reply(&app_training(app)->lesson.drill);
    training_update_board(app);
    if (!training_is_paced(app)) {
        training_tell(app, "%s plays %s.",
                      color_name(opponent_of(app->file->document.position.turn)),
                      last_move(app).text);
    }
}

/* Towards a goal, the engine's search has been pause enough. */
void training_follow_move(App *app, const char *verdict)
{
    const Drill *drill = &app_training(app)->lesson.drill;
    forget_try(app);
    training_update_board(app);
    if (verdict != NULL) {
        training_tell(app, "%s %s.", last_move(app).text, verdict);
    }
    if (drill_stage(drill) == DRILL_LINE_OVER) {
        finish_line(app);
    } else if (training_is_paced(app) && drill->kind != DRILL_GOAL) {
        training_wait(app, PENDING_REPLY, REPLY_MS);
    } else {
        reply(app);
    }
}

void training_step(App *app)
{
    switch (app_training(app)->pending) {
    case PENDING_LEAD_IN:
        training_step_in(app);
        break;
    case PENDING_REPLY:
        reply(app);
        break;
    case PENDING_NEXT_DRILL:
        training_go_on(app);
        break;
    case PENDING_NOTHING:
        break;
    }
}
