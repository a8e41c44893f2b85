/* Training's panels as text. */
#include "app/train/retell.h"

#include "app/train/state.h"
#include "game/line.h"
#include "train/lesson/words.h"

static void write_moves_so_far(const App *app, Buffer *out)
{
    const Training *training = app_training(app);
    const Game *visible = &app->file->document.game;
    if (training->current != ROOT_NODE) {
        bool is_last_enough = training->lesson.drill.kind == DRILL_MISTAKES;
        NodeId from = is_last_enough ? game_node(visible, training->current)->parent : ROOT_NODE;
        buffer_add(out, ", after ");
        line_write_moves(visible, from, training->current, app_language(app), out);
    }
}

static void write_new_move(const App *app, Buffer *out)
{
    const Lesson *lesson = &app_training(app)->lesson;
    Buffer comment = {0};
    embedded_add_prose(
        game_comment(&lesson->drill.game, drill_expected(&lesson->drill), COMMENT_AFTER), &comment);
    lesson_write_new_move(lesson, app_language(app), out);
    if (comment.length > 0) {
        buffer_printf(out, " {%s}", buffer_text(&comment));
    }
    buffer_add(out, ". ");
    buffer_free(&comment);
}

static void tell_status(App *app)
{
    Buffer status = {0};
    lesson_write_status(&app_training(app)->lesson, &status);
    if (status.length > 0) {
        training_tell(app, "%s.", buffer_text(&status));
    }
    buffer_free(&status);
}

void retell_task(App *app)
{
    const Lesson *lesson = &app_training(app)->lesson;
    Buffer *out = &app->output;
    lesson_write_progress(lesson, out);
    write_moves_so_far(app, out);
    buffer_add(out, ". ");
    if (lesson->is_new) {
        write_new_move(app, out);
    }
    if (lesson->idea != NULL) {
        buffer_printf(out, "%s. %s ", lesson->name, lesson->idea);
    }
    lesson_write_task(lesson, app_language(app), out);
    buffer_add_char(out, '\n');
}

static void tell_comments(App *app)
{
    const Game *visible = &app->file->document.game;
    Buffer text = {0};
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = game_node(visible, node)->child) {
        buffer_clear(&text);
        embedded_add_prose(game_comment(visible, node, COMMENT_AFTER), &text);
        if (text.length > 0 && node == ROOT_NODE) {
            training_tell(app, "{%s}", buffer_text(&text));
        } else if (text.length > 0) {
            training_tell(app, "%s {%s}", line_numbered_move(visible, node, app_language(app)).text,
                          buffer_text(&text));
        }
    }
    buffer_free(&text);
}

void retell_line(App *app)
{
    const Lesson *lesson = &app_training(app)->lesson;
    const Game *visible = &app->file->document.game;
    NodeId current = app_training(app)->current;
    Buffer text = {0};
    if (!lesson->is_new) {
        tell_comments(app);
    }
    if (game_node(visible, current)->child != NO_NODE) {
        line_write_moves(visible, current, line_end(visible, current), app_language(app), &text);
        training_tell(app, "It goes on %s.", buffer_text(&text));
    }
    if (lesson->drill.kind != DRILL_CARD || lesson->grade == GRADE_AGAIN) {
        buffer_clear(&text);
        lesson_write_outcome(lesson, &text);
        training_tell(app, "%s", buffer_text(&text));
    }
    tell_status(app);
    buffer_free(&text);
}
