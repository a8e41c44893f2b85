/* The panel above the moves while training. */
#include "tui/views/training.h"

#include "app/train/state.h"
#include "train/lesson/words.h"
#include "tui/views/status.h"

/* The task has rows to spare, so that the moves below do not jump as it changes. */
enum { TASK_ROW = 4, LEAST_ROWS_OF_PANEL = TASK_ROW + 3, LEAST_ROWS_OF_MOVES = 4 };

static void draw_bar(LessonProgress progress, Pen pen)
{
    Pen done = pen;
    done.end = pen.column + (int)((size_t)pen_room(&pen) * progress.done / progress.total);
    pen_fill(&pen, ROLE_RULE, draw_symbol(pen.canvas, "░", "."));
    pen_fill(&done, ROLE_ACCENT, draw_symbol(pen.canvas, "█", "#"));
}

static void draw_progress(const Lesson *lesson, Pen pen)
{
    LessonProgress progress = lesson->course->progress(lesson);
    Buffer text = {0};
    lesson_write_progress(lesson, &text);
    pen_write_shortened(&pen, ROLE_TEXT, buffer_text(&text));
    pen_write(&pen, ROLE_TEXT, "  ");
    if (progress.total > 0) {
        draw_bar(progress, pen);
    }
    buffer_free(&text);
}

static void draw_tally(const Lesson *lesson, Pen pen)
{
    DrillScore score = lesson->drill.score;
    if (lesson->course->counted != NULL) {
        score = (DrillScore){.asked = lesson->tried, .right = lesson->solved};
    }
    size_t missed = score.asked - score.right;
    pen_printf(&pen, score.right > 0 ? ROLE_GOOD_MOVE : ROLE_QUIET, "%zu right", score.right);
    pen_printf(&pen, missed > 0 ? ROLE_BAD_MOVE : ROLE_QUIET, "  %zu missed", missed);
}

static void draw_course_status(const Lesson *lesson, Pen pen)
{
    Buffer text = {0};
    buffer_add(&text, lesson->name != NULL ? lesson->name : "");
    lesson_write_status(lesson, &text);
    pen_write_shortened(&pen, ROLE_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void write_task(const App *app, Buffer *out)
{
    const Training *training = app_training(app);
    const Lesson *lesson = &training->lesson;
    if (training->is_finished && lesson->drill.kind == DRILL_GOAL) {
        lesson_write_outcome(lesson, out);
        buffer_add_char(out, ' ');
    }
    if (training->is_finished) {
        buffer_add(out, buffer_text(&lesson->summary));
    } else if (training_is_between_lines(app)) {
        lesson_write_outcome(lesson, out);
    } else if (training->shows_new_move) {
        lesson_write_new_move(lesson, app_language(app), out);
        buffer_add(out, ". Look at it, and then play it yourself.");
    } else {
        lesson_write_task(lesson, app_language(app), out);
    }
}

/* Returns the row after it. */
static int draw_task(const App *app, const Canvas *canvas, Rect rect, int row)
{
    const Training *training = app_training(app);
    Buffer text = {0};
    write_task(app, &text);
    row = draw_paragraphs(canvas, rect, row, ROLE_STRONG, buffer_slice(&text));

    buffer_clear(&text);
    if (training->remark.length > 0) {
        buffer_printf(&text, "%s.", buffer_text(&training->remark));
    }
    row = draw_paragraphs(canvas, rect, row, ROLE_BAD_MOVE, buffer_slice(&text));
    buffer_free(&text);

    const char *idea = training->lesson.idea;
    return draw_paragraphs(canvas, rect, row, ROLE_COMMENT, slice_of(idea != NULL ? idea : ""));
}

void view_training_draw(const App *app, const Canvas *canvas, Rect *side)
{
    if (!app_training(app)->is_running) {
        return;
    }
    const Lesson *lesson = &app_training(app)->lesson;
    Rect rect = {side->left, side->top, side->width - 1, side->height - LEAST_ROWS_OF_MOVES};
    draw_heading(canvas, *side, ROLE_ACCENT, lesson_title(lesson));
    draw_progress(lesson, pen_at(canvas, rect, 1));
    draw_tally(lesson, pen_at(canvas, rect, 2));
    draw_course_status(lesson, pen_at(canvas, rect, 3));

    int rows = draw_task(app, canvas, rect, TASK_ROW);
    rows = smaller(larger(rows, LEAST_ROWS_OF_PANEL), rect.height);
    side->top += rows;
    side->height -= rows;
}

void view_training_draw_keys(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Training *training = app_training(app);
    Pen pen = pen_at(canvas, layout->keys, 0);
    if (app->in_hand != NO_SQUARE) {
        view_bound_key_hint(app, &pen, "select", "put down");
        view_bound_key_hint(app, &pen, "cancel", "put back");
        view_bound_key_hint(app, &pen, "focus", "next target");
    } else if (training->shows_new_move) {
        view_bound_key_hint(app, &pen, "select", "try it");
        view_bound_key_hint(app, &pen, "next-game", "skip");
        view_bound_key_hint(app, &pen, "cancel", "stop");
    } else if (training_is_between_lines(app) && training->pending == PENDING_NOTHING) {
        view_bound_key_hint(app, &pen, "select", training->is_finished ? "finish" : "next");
        view_bound_key_hint(app, &pen, app->focus == FOCUS_MOVES ? "right" : "next", "step");
        view_bound_key_hint(app, &pen, "cancel", "stop");
    } else {
        if (app->focus == FOCUS_BOARD) {
            view_bound_key_hint(app, &pen, "select", "pick up");
        } else {
            view_bound_key_hint(app, &pen, "focus", "board");
        }
        view_bound_key_hint(app, &pen, "hint", "hint");
        view_bound_key_hint(app, &pen, "show", "show");
        if (training->lesson.drill.kind != DRILL_GAME) {
            view_bound_key_hint(app, &pen, "next-game", "skip");
        }
        view_bound_key_hint(app, &pen, "cancel", "stop");
    }
    view_bound_key_hint(app, &pen, "help", "help");
}
