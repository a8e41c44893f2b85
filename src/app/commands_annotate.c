/* Glyphs and tags. With no value each shows the present one, or on the screen lets the
 * user edit it. */
#include "app/arguments.h"
#include "app/handlers.h"
#include "app/play.h"
#include "base/width.h"
#include "game/edit.h"
#include "game/line.h"
#include "game/tags.h"

enum { TAG_NAME_COLUMNS = 12, GLYPH_COLUMNS = 5, DIGIT_SHORTCUTS = 9 };

/* 1 to 9, and then the letters. */
static Key shortcut_for(size_t index)
{
    return (Key)(index < DIGIT_SHORTCUTS ? '1' + index : 'a' + index - DIGIT_SHORTCUTS);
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
        menu_add(&app->menu, shortcut_for(i), buffer_text(&label), "nag $%d", info->nag);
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
    if (arguments.length == 0 && app->front_end == FRONT_SCREEN) {
        open_glyph_menu(app);
    } else if (arguments.length == 0) {
        print_nags(app);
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

static bool changes_tag(const Game *game, Slice name, Slice value)
{
    size_t index = game_find_tag(game, name);
    if (index == game->tag_count) {
        return value.length > 0;
    }
    return value.length == 0 || !slice_is(value, game_tag_value(game, index));
}

static bool set_tag(App *app, Slice name, Slice value, Error *error)
{
    Result result = RESULT_UNKNOWN;
    if (tag_defines_start(name)) {
        return FAIL(error,
                    "the moves depend on the %.*s tag; `fen FEN` starts a game from a position",
                    SLICE_ARGS(name));
    }
    if (!changes_tag(&app->document.game, name, value)) {
        return true;
    }
    size_t count = app->document.game.tag_count;
    if (count >= MOST_TAGS - ROSTER_COUNT && game_find_tag(&app->document.game, name) == count) {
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
    return play_check_editable(app, error) && argument_check_text(arguments, error) &&
           set_tag(app, name, argument_unquoted(arguments), error);
}
