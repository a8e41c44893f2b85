/* Comments. The user edits their prose; clock times, arrows and other [%commands] stay, and
 * so do unread moves, until they are stripped by name. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/edit/external_editor.h"
#include "app/task.h"
#include "base/plural.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/unread.h"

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
    replace_all(unread_preamble(buffer_text(&prose)), "\n", separator, &parted);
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
    Document *document = &app->file->document;
    replace_braces(app, prose);
    embedded_set_prose(document_edit(document), document->node, place, buffer_slice(prose));
}

static bool check_place(const App *app, CommentPlace place, Error *error)
{
    return place == COMMENT_AFTER || app->file->document.node != ROOT_NODE ||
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

static void print_comment(App *app, const char *comment)
{
    if (comment[0] == '\0') {
        app_say(app, MESSAGE_NOTE, "There is no comment here.");
    } else {
        buffer_printf(&app->output, "%s\n", comment);
    }
}

/* With no text it shows the comment, or on the screen lets the user edit it. */
static bool comment_at(App *app, CommentPlace place, Slice arguments, Error *error)
{
    if (!check_place(app, place, error) || !argument_check_text(arguments, error)) {
        return false;
    }

    const Document *document = &app->file->document;
    Buffer old_line = prose_parted_by(document, place, PARAGRAPH_MARK);
    Slice line = slice_is(arguments, "\"\"") ? slice_of("") : arguments;
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        ask_for_comment(app, place, buffer_text(&old_line));
    } else if (arguments.length == 0) {
        print_comment(app, game_comment(&document->game, document->node, place));
    } else if (!slice_same(line, buffer_slice(&old_line))) {
        Buffer prose = {0};
        replace_all(line, PARAGRAPH_MARK, BLANK_LINE, &prose);
        set_prose(app, place, &prose);
        buffer_free(&prose);
    }
    buffer_free(&old_line);
    return true;
}

static bool run_comment(App *app, Slice arguments, Error *error)
{
    return comment_at(app, COMMENT_AFTER, arguments, error);
}

static bool run_comment_before(App *app, Slice arguments, Error *error)
{
    return comment_at(app, COMMENT_BEFORE, arguments, error);
}

static bool run_edit(App *app, Slice arguments, Error *error)
{
    CommentPlace place = slice_is(arguments, "before") ? COMMENT_BEFORE : COMMENT_AFTER;
    if (!check_place(app, place, error)) {
        return false;
    }

    Buffer old = prose_parted_by(&app->file->document, place, BLANK_LINE);
    Buffer prose = {0};
    buffer_printf(&prose, "%s%s", buffer_text(&old), old.length > 0 ? "\n" : "");
    tasks_prepare_to_block(app);
    bool done = editor_edit(app, &prose, error);
    if (done && !slice_same(slice_trim(buffer_slice(&prose)), buffer_slice(&old))) {
        set_prose(app, place, &prose);
    }
    buffer_free(&old);
    buffer_free(&prose);
    return done;
}

static bool strip_comment(Game *game, NodeId node, CommentPlace place, const char *name)
{
    if (strcmp(name, "unread") != 0) {
        return embedded_remove(game, node, place, name);
    }
    bool is_there = unread_text(game_comment(game, node, place)).length > 0;
    if (is_there) {
        unread_remove(game, node, place);
    }
    return is_there;
}

/* Returns the number of comments that had it. */
static size_t strip_move(Game *game, NodeId node, const char *name)
{
    size_t count = 0;
    for (CommentPlace place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        count += strip_comment(game, node, place, name);
    }
    return count;
}

static size_t strip_game(Game *game, const char *name)
{
    size_t count = 0;
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = line_next_in_tree(game, node)) {
        count += strip_move(game, node, name);
    }
    return count;
}

static bool run_strip(App *app, Slice arguments, Error *error)
{
    Slice word = slice_take_word(&arguments);
    bool everywhere = slice_is(arguments, "all");
    slice_take_prefix(&word, "%");
    if (word.length == 0 || (arguments.length > 0 && !everywhere)) {
        return FAIL(error, "`strip` takes a name such as clk, eval or unread, and perhaps all");
    }

    Game *game = document_edit(&app->file->document);
    char *name = slice_clone(word);
    size_t count =
        everywhere ? strip_game(game, name) : strip_move(game, app->file->document.node, name);
    free(name);
    if (count == 0) {
        return FAIL(error, "this %s has no '%.*s' to strip", everywhere ? "game" : "move",
                    SLICE_ARGS(word));
    }
    app_say(app, MESSAGE_NOTE, "Stripped from %zu comment%s.", count, plural(count));
    return true;
}

/* clang-format off */
const Command COMMENTS_COMMANDS[] = {
    {"comment", "[TEXT]", ";", GROUP_EDIT, EDITS, run_comment,
     "Set the comment after this move; \"\" removes it"},
    {"comment-before", "[TEXT]", "I", GROUP_EDIT, EDITS, run_comment_before,
     "Set the comment before this move"},
    {"edit", "[before|after]", "E", GROUP_EDIT, EDITS, run_edit,
     "Edit the comment in $VISUAL or $EDITOR"},
    {"strip", "NAME [all]", "", GROUP_EDIT, EDITS, run_strip,
     "Remove [%NAME], such as clk, here or from all moves"},
    {0},
};
/* clang-format on */
