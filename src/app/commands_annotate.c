/* Comments, glyphs and tags. With no value each shows the present one, or on the screen lets the
 * user edit it. */
#include "app/arguments.h"
#include "app/handlers.h"
#include "app/play.h"
#include "base/width.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"

enum { TAG_NAME_COLUMNS = 12, GLYPH_COLUMNS = 5 };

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

static void show_comment(App *app)
{
    const char *comment = game_comment(&app->document.game, app->document.node, COMMENT_AFTER);
    if (app->front_end != FRONT_SCREEN) {
        buffer_printf(&app->output, "%s\n", comment);
        return;
    }
    Buffer line = {0};
    replace_all(slice_of(comment), "\n", PARAGRAPH_MARK, &line);
    question_ask(&app->question, PROMPT_TEXT, "Comment: ", "comment ", buffer_text(&line));
    buffer_free(&line);
}

bool run_comment(App *app, Slice arguments, Error *error UNUSED)
{
    Document *document = &app->document;
    if (arguments.length == 0) {
        show_comment(app);
        return true;
    }

    Buffer text = {0};
    replace_all(slice_is(arguments, "\"\"") ? slice_of("") : arguments, PARAGRAPH_MARK, "\n",
                &text);
    for (char *brace = strpbrk(buffer_text(&text), "{}"); brace != NULL;
         brace = strpbrk(brace, "{}")) {
        *brace = *brace == '{' ? '(' : ')';
        app_say(app, MESSAGE_NOTE, "A PGN comment cannot hold braces, so they became parentheses.");
    }
    if (strcmp(buffer_text(&text), game_comment(&document->game, document->node, COMMENT_AFTER)) !=
        0) {
        game_set_comment(document_edit(document), document->node, COMMENT_AFTER,
                         buffer_slice(&text));
    }
    buffer_free(&text);
    return true;
}

static void open_glyph_menu(App *app)
{
    const Document *document = &app->document;
    menu_open(&app->menu, "Glyph for %s",
              line_numbered_move(&document->game, document->node, app_language(app)).text);
    for (size_t i = 0; i < NAG_TABLE_COUNT; i++) {
        const NagInfo *info = &NAG_TABLE[i];
        Buffer label = {0};
        text_add_padded(&label, slice_of(nag_format(info->nag, app->options.ascii).text),
                        GLYPH_COLUMNS);
        buffer_printf(&label, "%s%s", info->meaning,
                      game_has_nag(&document->game, document->node, info->nag) ? " (set)" : "");
        menu_add(&app->menu, (Key)(i < 9 ? '1' + i : 'a' + i - 9), buffer_text(&label), "nag $%d",
                 info->nag);
        buffer_free(&label);
    }
}

static void print_nags(App *app)
{
    const Node *node = document_node(&app->document);
    for (size_t i = 0; i < node->nag_count; i++) {
        buffer_printf(&app->output, "%s$%d", i > 0 ? " " : "", node->nags[i]);
    }
    buffer_add_char(&app->output, '\n');
}

bool run_nag(App *app, Slice arguments, Error *error)
{
    Document *document = &app->document;
    if (document->node == ROOT_NODE) {
        return FAIL(error, "a glyph belongs to a move: go to one first");
    }
    if (arguments.length == 0) {
        (app->front_end == FRONT_SCREEN ? open_glyph_menu : print_nags)(app);
    }

    while (arguments.length > 0) {
        Slice glyph = slice_take_word(&arguments);
        Nag nag = 0;
        if (!nag_parse(glyph, &nag)) {
            return FAIL(error, "'%.*s' is not a glyph, such as !, ?!, +/- or $14",
                        SLICE_ARGS(glyph));
        }
        if (!edit_toggle_nag(document_edit(document), document->node, nag)) {
            return FAIL(error, "a move can have at most %d glyphs", MOST_NAGS);
        }
    }
    return true;
}

static void list_tag(App *app, const char *name, const char *value)
{
    if (app->front_end != FRONT_SCREEN) {
        buffer_printf(&app->output, "%s %s\n", name, value);
        return;
    }
    Buffer label = {0};
    buffer_printf(&label, "%-*s %s", TAG_NAME_COLUMNS, name, value);
    menu_add(&app->menu, NO_KEY, buffer_text(&label), "tag %s", name);
    buffer_free(&label);
}

static void list_tags(App *app)
{
    const Game *game = &app->document.game;
    if (app->front_end == FRONT_SCREEN) {
        menu_open(&app->menu, "Tags");
    }
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        const char *value = game_tag(game, ROSTER[i].name);
        list_tag(app, ROSTER[i].name, value != NULL ? value : ROSTER[i].unknown);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!tag_is_in_roster(game_tag_name(game, i))) {
            list_tag(app, game_tag_name(game, i).data, game_tag_value(game, i));
        }
    }
    if (app->front_end == FRONT_SCREEN) {
        menu_add(&app->menu, 'a', "Add a tag", "prompt tag");
    }
}

static void show_tag(App *app, Slice name)
{
    Buffer label = {0};
    Buffer command = {0};
    buffer_add_slice(&label, name);
    const char *value = game_known_tag(&app->document.game, buffer_text(&label));
    if (app->front_end == FRONT_SCREEN) {
        buffer_add(&label, ": ");
        buffer_printf(&command, "tag %.*s ", SLICE_ARGS(name));
        question_ask(&app->question, PROMPT_TEXT, buffer_text(&label), buffer_text(&command),
                     value != NULL ? value : "");
    } else {
        buffer_printf(&app->output, "%s\n", value != NULL ? value : "");
    }
    buffer_free(&label);
    buffer_free(&command);
}

static bool set_tag(App *app, Slice name, Slice value, Error *error)
{
    Result result = RESULT_UNKNOWN;
    if (tag_defines_start(name)) {
        return FAIL(error,
                    "the moves depend on the %.*s tag; `fen FEN` starts a game from a position",
                    SLICE_ARGS(name));
    }
    if (app->document.game.tag_count >= MOST_TAGS - ROSTER_COUNT && value.length > 0) {
        return FAIL(error, "this game has as many tags as it can hold");
    }

    Game *game = document_edit(&app->document);
    if (slice_is(name, "Result")) {
        if (lexer_match_result(value, &result) != value.length) {
            return FAIL(error, "a result is 1-0, 0-1, 1/2-1/2 or *");
        }
        game->verdict = VERDICT_NONE;
        game_set_result(game, result);
    } else if (value.length == 0) {
        game_remove_tag(game, name);
    } else {
        game_set_tag(game, name, value);
    }
    return true;
}

bool run_tag(App *app, Slice arguments, Error *error)
{
    Slice name = tag_standard_name(slice_take_word(&arguments));
    if (name.length == 0) {
        list_tags(app);
        return true;
    }
    if (!tag_name_is_valid(name)) {
        return FAIL(error, "'%.*s' cannot name a tag: use letters, digits and underscores",
                    SLICE_ARGS(name));
    }
    if (arguments.length == 0) {
        show_tag(app, name);
        return true;
    }
    return play_check_editable(app, error) &&
           set_tag(app, name, argument_unquoted(arguments), error);
}
