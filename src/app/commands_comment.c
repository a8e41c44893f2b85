/* Comments. The user edits their prose; clock times, arrows and other [%commands] stay. */
#include "app/arguments.h"
#include "app/editor.h"
#include "app/handlers.h"
#include "game/embedded.h"

/* How the break between paragraphs looks on a one-line prompt, and in an editor. */
#define PARAGRAPH_MARK " ¶ "
#define BLANK_LINE "\n\n"

static void replace_all(Slice text, const char *old, const char *replacement, Buffer *out)
{
    while (text.length > 0) {
        if (slice_take_prefix(&text, old)) {
            buffer_add(out, replacement);
        } else {
            buffer_add_char(out, text.data[0]);
            text = slice_drop(text, 1);
        }
    }
}

/* The caller frees it. */
static Buffer prose_parted_by(const Document *document, CommentPlace place, const char *separator)
{
    Buffer prose = {0};
    Buffer parted = {0};
    embedded_add_prose(game_comment(&document->game, document->node, place), &prose);
    replace_all(buffer_slice(&prose), "\n", separator, &parted);
    buffer_free(&prose);
    return parted;
}

static void replace_braces(App *app, Buffer *text)
{
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '{' || text->data[i] == '}') {
            text->data[i] = text->data[i] == '{' ? '(' : ')';
            app_say(app, MESSAGE_NOTE,
                    "A PGN comment cannot hold braces, so they became parentheses.");
        }
    }
}

static void set_prose(App *app, CommentPlace place, Buffer *prose)
{
    Document *document = &app->document;
    replace_braces(app, prose);
    embedded_set_prose(document_edit(document), document->node, place, buffer_slice(prose));
}

static bool check_place(const App *app, CommentPlace place, Error *error)
{
    return place == COMMENT_AFTER || app->document.node != ROOT_NODE ||
           FAIL(error, "there is no move here for a comment to come before");
}

static void ask_for_comment(App *app, CommentPlace place, const char *old_line)
{
    if (place == COMMENT_BEFORE) {
        question_ask(&app->question, PROMPT_TEXT, "Comment before: ", "comment-before ", old_line);
    } else {
        question_ask(&app->question, PROMPT_TEXT, "Comment: ", "comment ", old_line);
    }
}

/* With no text it shows the comment, or on the screen lets the user edit it. */
static bool comment_at(App *app, CommentPlace place, Slice arguments, Error *error)
{
    if (!check_place(app, place, error) || !argument_check_text(arguments, error)) {
        return false;
    }

    const Document *document = &app->document;
    Buffer old_line = prose_parted_by(document, place, PARAGRAPH_MARK);
    Slice line = slice_is(arguments, "\"\"") ? slice_of("") : arguments;
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        ask_for_comment(app, place, buffer_text(&old_line));
    } else if (arguments.length == 0) {
        buffer_printf(&app->output, "%s\n", game_comment(&document->game, document->node, place));
    } else if (!slice_same(line, buffer_slice(&old_line))) {
        Buffer prose = {0};
        replace_all(line, PARAGRAPH_MARK, BLANK_LINE, &prose);
        set_prose(app, place, &prose);
        buffer_free(&prose);
    }
    buffer_free(&old_line);
    return true;
}

bool run_comment(App *app, Slice arguments, Error *error)
{
    return comment_at(app, COMMENT_AFTER, arguments, error);
}

bool run_comment_before(App *app, Slice arguments, Error *error)
{
    return comment_at(app, COMMENT_BEFORE, arguments, error);
}

bool run_edit(App *app, Slice arguments, Error *error)
{
    CommentPlace place = slice_is(arguments, "before") ? COMMENT_BEFORE : COMMENT_AFTER;
    if (arguments.length > 0 && place == COMMENT_AFTER && !slice_is(arguments, "after")) {
        return FAIL(error, "`edit` takes before, after or nothing");
    }
    if (!check_place(app, place, error)) {
        return false;
    }

    Buffer old = prose_parted_by(&app->document, place, BLANK_LINE);
    Buffer prose = {0};
    buffer_printf(&prose, "%s%s", buffer_text(&old), old.length > 0 ? "\n" : "");
    bool done = editor_edit(app, &prose, error);
    if (done && !slice_same(slice_trim(buffer_slice(&prose)), buffer_slice(&old))) {
        set_prose(app, place, &prose);
    }
    buffer_free(&old);
    buffer_free(&prose);
    return done;
}
