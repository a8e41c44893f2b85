/* Keeping the board in step with a lesson. The screen paces it: a reply takes a moment, and a
 * finished line waits for a key. The other front ends are told everything at once. */
#include "app/train/training.h"

#include "app/analyse/analysis.h"
#include "app/analyse/reviewing.h"
#include "app/play/advice.h"
#include "app/play/play.h"
#include "app/task.h"
#include "game/embedded.h"
#include "game/line.h"
#include "train/lesson_words.h"

enum { REPLY_MS = 400 };

static void free_state(void *state)
{
    lesson_free(&((Training *)state)->lesson);
}

Training *app_training(const App *app)
{
    static const StateType TYPE = {sizeof(Training), free_state};
    return state_get(app->states, &TYPE);
}

static bool is_paced(const App *app)
{
    return app->front_end == FRONT_SCREEN;
}

static Drill *drill_of(App *app)
{
    return &app_training(app)->lesson.drill;
}

/* The message holds only one thing, and a script would not print all kinds of it. */
PRINTF_LIKE(2, 3) static void tell(App *app, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (is_paced(app)) {
        app_say(app, MESSAGE_NEWS, "%s", buffer_text(&text));
    } else {
        buffer_printf(&app->output, "%s\n", buffer_text(&text));
    }
    buffer_free(&text);
}

static Drawing arrow_for(Move move, Ink ink)
{
    return (Drawing){ink, move_from(move), move_landing(move)};
}

/* The mistake that was made here, and as much of the answer as has been asked for. */
static void draw_on(const Drill *drill, Game *visible, NodeId node)
{
    if (drill->kind == DRILL_MISTAKES && line_next_move(&drill->game, drill->node) != NULL_MOVE) {
        embedded_toggle_drawing(visible, node,
                                arrow_for(line_next_move(&drill->game, drill->node), INK_RED));
    }
    if (drill->hints_here > 0) {
        Drawing hint = arrow_for(game_node(&drill->game, drill_expected(drill))->move, INK_GREEN);
        hint.to = drill->hints_here > 1 ? hint.to : hint.from;
        embedded_toggle_drawing(visible, node, hint);
    }
}

static void update_board(App *app)
{
    Training *training = app_training(app);
    Game visible = drill_visible_game(drill_of(app), &training->current);
    if (is_paced(app) && drill_stage(drill_of(app)) == DRILL_ASKING) {
        draw_on(drill_of(app), &visible, training->current);
    }
    document_show_scratch(&app->file->document, training->lesson.game, visible, training->current);
    app->in_hand = NO_SQUARE;
}

/* What the screen shows in its panels. */
static void introduce_line(App *app)
{
    const Lesson *lesson = &app_training(app)->lesson;
    Buffer *out = &app->output;
    lesson_write_progress(lesson, &app->file->document, out);
    if (app_training(app)->current != ROOT_NODE) {
        const Game *visible = &app->file->document.game;
        bool is_last_enough = lesson->drill.kind == DRILL_MISTAKES;
        buffer_add(out, ", after ");
        lesson_write_moves(visible,
                           is_last_enough ? document_node(&app->file->document)->parent : ROOT_NODE,
                           app_training(app)->current, app_language(app), out);
    }
    buffer_add(out, ". ");
    lesson_write_task(lesson, app_language(app), out);
    buffer_add_char(out, '\n');
}

static void present_line(App *app)
{
    bool is_black = drill_student(drill_of(app)) == BLACK;
    app_training(app)->reply_at = NEVER;
    update_board(app);
    app->flipped = is_black;
    play_focus_board(app);
    if (!is_paced(app)) {
        introduce_line(app);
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

/* A game or a set of puzzles that is broken off is left where `train` will take it up again. */
static Viewpoint place_to_return_to(const Training *training)
{
    const Drill *drill = &training->lesson.drill;
    if (!training->is_finished && drill->kind == DRILL_PUZZLE) {
        return (Viewpoint){training->lesson.furthest_game, ROOT_NODE};
    }
    if (!training->is_finished && drill->kind == DRILL_GAME) {
        return (Viewpoint){training->lesson.game, drill->node};
    }
    return training->origin;
}

void training_end(App *app)
{
    Training *training = app_training(app);
    Buffer score = {0};
    lesson_count_puzzle(&training->lesson);
    lesson_write_score(&training->lesson, &score);
    app_say(app, MESSAGE_NEWS, "Training is over. %s", buffer_text(&score));
    buffer_free(&score);

    document_show(&app->file->document, place_to_return_to(training));
    app->mode = NULL;
    app->flipped = training->was_flipped;
    app->shows_tree = training->had_tree;
    app_set_focus(app, training->was_on_board ? FOCUS_BOARD : FOCUS_MOVES);
    lesson_free(&training->lesson);
    *training = (Training){0};
}

void training_go_on(App *app)
{
    Training *training = app_training(app);
    Lesson *lesson = &training->lesson;
    bool is_puzzle = lesson->drill.kind == DRILL_PUZZLE;
    bool skips_puzzle = is_puzzle && drill_stage(&lesson->drill) != DRILL_LINE_OVER;
    if (drill_has_next_line(&lesson->drill) && !skips_puzzle) {
        drill_next_line(&lesson->drill);
        present_line(app);
        return;
    }

    lesson_count_puzzle(lesson);
    if (is_puzzle && lesson_next_puzzle(lesson, &app->file->document)) {
        present_line(app);
    } else {
        training->is_finished = true;
        training_end(app);
    }
}

/* The comments and moves that the end of a line has brought into view. */
static void recount_line(App *app)
{
    const Game *visible = &app->file->document.game;
    NodeId current = app_training(app)->current;
    Buffer text = {0};
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = game_node(visible, node)->child) {
        buffer_clear(&text);
        embedded_add_prose(game_comment(visible, node, COMMENT_AFTER), &text);
        if (text.length > 0 && node == ROOT_NODE) {
            tell(app, "{%s}", buffer_text(&text));
        } else if (text.length > 0) {
            tell(app, "%s {%s}", line_numbered_move(visible, node, app_language(app)).text,
                 buffer_text(&text));
        }
    }
    if (game_node(visible, current)->child != NO_NODE) {
        buffer_clear(&text);
        lesson_write_moves(visible, current, line_end(visible, current), app_language(app), &text);
        tell(app, "It goes on %s.", buffer_text(&text));
    }
    buffer_clear(&text);
    lesson_write_outcome(&app_training(app)->lesson, &text);
    tell(app, "%s", buffer_text(&text));
    buffer_free(&text);
}

static void finish_line(App *app)
{
    Training *training = app_training(app);
    Lesson *lesson = &training->lesson;
    if (!is_paced(app)) {
        recount_line(app);
        training_go_on(app);
        return;
    }
    app_set_focus(app, FOCUS_MOVES); /* so that the arrows step through the line */
    if (!drill_has_next_line(&lesson->drill)) {
        lesson_count_puzzle(lesson);
        training->is_finished = lesson->drill.kind != DRILL_PUZZLE ||
                                !lesson_may_have_puzzle(lesson, &app->file->document);
    }
}

static NumberedMove last_move(const App *app)
{
    return line_numbered_move(&app->file->document.game, app_training(app)->current,
                              app_language(app));
}

static void reply(App *app)
{
    app_training(app)->reply_at = NEVER;
    drill_reply(drill_of(app));
    update_board(app);
    if (!is_paced(app)) {
        tell(app, "%s plays %s.", color_name(opponent_of(app->file->document.position.turn)),
             last_move(app).text);
    }
}

static void follow_students_move(App *app, const char *verdict)
{
    update_board(app);
    tell(app, "%s %s.", last_move(app).text, verdict);
    if (drill_stage(drill_of(app)) == DRILL_LINE_OVER) {
        finish_line(app);
    } else if (is_paced(app)) {
        app_training(app)->reply_at = monotonic_now() + REPLY_MS;
    } else {
        reply(app);
    }
}

bool training_guess(App *app, Move move, Error *error)
{
    GuessVerdict verdict = drill_guess(drill_of(app), move);
    if (verdict == GUESS_RIGHT) {
        follow_students_move(app, "is right");
        return true;
    }

    Buffer reason = {0};
    lesson_write_refusal(&app_training(app)->lesson, move, verdict, app_language(app), &reason);
    if (verdict == GUESS_ELSEWHERE) {
        tell(app, "%s.", buffer_text(&reason));
    } else {
        error_set(error, "%s; try again%s", buffer_text(&reason),
                  is_paced(app) ? "" : ", or type `hint` or `show`");
    }
    buffer_free(&reason);
    app->in_hand = NO_SQUARE;
    return verdict == GUESS_ELSEWHERE;
}

void training_hint(App *app)
{
    Drill *drill = drill_of(app);
    drill_take_hint(drill);
    update_board(app);

    const Position *position = &app->file->document.position;
    Move move = game_node(&drill->game, drill_expected(drill))->move;
    app_set_focus(app, FOCUS_BOARD);
    app->cursor = move_from(move);
    app->hides_cursor = false;
    if (drill->hints_here == 1) {
        tell(app, "Hint: move the %s on %s.",
             piece_name(position_type_at(position, move_from(move))), square_name(move_from(move)));
    } else {
        tell(app, "Hint: %s.", san_format(position, move, app_language(app)).text);
    }
}

void training_show(App *app)
{
    drill_show(drill_of(app));
    follow_students_move(app, "is the move");
}

bool training_is_between_lines(const App *app)
{
    return app_training(app)->is_running &&
           drill_stage(&app_training(app)->lesson.drill) == DRILL_LINE_OVER;
}

void training_catch_up(App *app)
{
    if (app_training(app)->reply_at != NEVER) {
        reply(app);
    }
    document_go_to(&app->file->document, app_training(app)->current);
}

static Milliseconds deadline(const App *app)
{
    return app_training(app)->is_running ? app_training(app)->reply_at : NEVER;
}

static void tick(App *app, Milliseconds now)
{
    if (now >= deadline(app)) {
        reply(app);
    }
}

const Task TRAINING_TASK = {.deadline = deadline, .tick = tick};
