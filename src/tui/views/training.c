/* The panel above the moves while training. */
#include "tui/views/training.h"

#include "app/train/training.h"
#include "train/lesson_words.h"
#include "tui/views/status.h"

/* The task has rows to spare, so that the moves below do not jump as it changes. */
enum { TASK_ROW = 4, LEAST_ROWS_OF_PANEL = TASK_ROW + 3, LEAST_ROWS_OF_MOVES = 4 };

static void draw_bar(const App *app, Pen pen)
{
    LessonProgress progress = lesson_progress(&app_training(app)->lesson, &app->file->document);
    Pen done = pen;
    done.end = pen.column + (int)((size_t)pen_room(&pen) * progress.done / progress.total);
    pen_fill(&pen, ROLE_RULE, draw_symbol(pen.canvas, "░", "."));
    pen_fill(&done, ROLE_ACCENT, draw_symbol(pen.canvas, "█", "#"));
}

static void draw_progress(const App *app, Pen pen)
{
    Buffer text = {0};
    lesson_write_progress(&app_training(app)->lesson, &app->file->document, &text);
    pen_write_shortened(&pen, ROLE_TEXT, buffer_text(&text));
    pen_write(&pen, ROLE_TEXT, "  ");
    draw_bar(app, pen);
    buffer_free(&text);
}

static void draw_tally(const Lesson *lesson, Pen pen)
{
    DrillScore score = lesson->drill.score;
    if (lesson->drill.kind == DRILL_PUZZLE) {
        score = (DrillScore){.asked = lesson->puzzles_tried, .right = lesson->puzzles_solved};
    }
    size_t missed = score.asked - score.right;
    pen_printf(&pen, score.right > 0 ? ROLE_GOOD_MOVE : ROLE_QUIET, "%zu right", score.right);
    pen_printf(&pen, missed > 0 ? ROLE_BAD_MOVE : ROLE_QUIET, "  %zu missed", missed);
}

static void write_task(const App *app, Buffer *out)
{
    const Lesson *lesson = &app_training(app)->lesson;
    if (app_training(app)->is_finished) {
        lesson_write_score(lesson, out);
    } else if (training_is_between_lines(app)) {
        lesson_write_outcome(lesson, out);
    } else {
        lesson_write_task(lesson, app_language(app), out);
    }
}

/* Returns the row after the text. */
static int draw_task(const App *app, const Canvas *canvas, Rect rect, int row)
{
    Buffer text = {0};
    write_task(app, &text);
    for (Slice rest = buffer_slice(&text); rest.length > 0 && row < rect.height; row++) {
        Pen pen = pen_at(canvas, rect, row);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_STRONG],
                         text_take_line(&rest, (size_t)rect.width));
    }
    buffer_free(&text);
    return row;
}

void view_training_draw(const App *app, const Canvas *canvas, Rect *side)
{
    if (!app_training(app)->is_running) {
        return;
    }
    const Lesson *lesson = &app_training(app)->lesson;
    Rect rect = {side->left, side->top, side->width - 1, side->height - LEAST_ROWS_OF_MOVES};
    draw_heading(canvas, *side, ROLE_ACCENT, lesson_title(lesson));
    draw_progress(app, pen_at(canvas, rect, 1));
    draw_tally(lesson, pen_at(canvas, rect, 2));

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
    } else if (training_is_between_lines(app)) {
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
