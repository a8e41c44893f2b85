/* Comments. With no text the command shows the present one, or on the screen lets the user edit it.
 */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/handlers.h"

/* A one-line prompt shows the break between paragraphs as this. */
#define PARAGRAPH_MARK " ¶ "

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

/* The first [%command] in `text`, such as a clock's time. It is empty if there is none. */
static Slice find_embedded(const char *text)
{
    const char *start = strstr(text, "[%");
    const char *end = start != NULL ? strchr(start, ']') : NULL;
    return end != NULL ? slice_between(start, end + 1) : slice_of("");
}

static void add_without_embedded(const char *comment, Buffer *out)
{
    for (Slice found = find_embedded(comment); found.length > 0; found = find_embedded(comment)) {
        buffer_add_slice(out, slice_between(comment, found.data));
        comment = slice_end(found);
    }
    buffer_add(out, comment);
}

static bool has_embedded_like(const char *text, Slice command)
{
    Slice name = slice_take_word(&command);
    for (Slice found = find_embedded(text); found.length > 0; found = find_embedded(text)) {
        text = slice_end(found);
        if (slice_same(slice_take_word(&found), name)) {
            return true;
        }
    }
    return false;
}

/* Clock times and the like are data, not words: they outlive the words around them, unless the
 * new text gives them anew. */
static void add_surviving_embedded(const char *old, const char *text, Buffer *out)
{
    for (Slice found = find_embedded(old); found.length > 0; found = find_embedded(old)) {
        if (!has_embedded_like(text, found)) {
            buffer_printf(out, "%.*s ", SLICE_ARGS(found));
        }
        old = slice_end(found);
    }
}

/* A comment's words, as the one line that the prompt offers for editing. The caller frees it. */
static char *comment_as_line(const char *comment)
{
    Buffer words = {0};
    Buffer line = {0};
    add_without_embedded(comment, &words);
    replace_all(slice_trim(buffer_slice(&words)), "\n", PARAGRAPH_MARK, &line);
    buffer_free(&words);
    return buffer_release(&line);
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

static void set_comment(App *app, const char *old, Slice line)
{
    Document *document = &app->document;
    Buffer words = {0};
    replace_all(line, PARAGRAPH_MARK, "\n", &words);
    replace_braces(app, &words);

    Buffer comment = {0};
    add_surviving_embedded(old, buffer_text(&words), &comment);
    buffer_add_slice(&comment, buffer_slice(&words));
    game_set_comment(document_edit(document), document->node, COMMENT_AFTER,
                     slice_trim(buffer_slice(&comment)));
    buffer_free(&comment);
    buffer_free(&words);
}

bool run_comment(App *app, Slice arguments, Error *error)
{
    if (!argument_check_text(arguments, error)) {
        return false;
    }

    const char *old = game_comment(&app->document.game, app->document.node, COMMENT_AFTER);
    char *old_line = comment_as_line(old);
    Slice line = slice_is(arguments, "\"\"") ? slice_of("") : arguments;
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        question_ask(&app->question, PROMPT_TEXT, "Comment: ", "comment ", old_line);
    } else if (arguments.length == 0) {
        buffer_printf(&app->output, "%s\n", old);
    } else if (!slice_is(line, old_line)) {
        set_comment(app, old, line);
    }
    free(old_line);
    return true;
}
