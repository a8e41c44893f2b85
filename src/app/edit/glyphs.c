/* Glyphs, and the picker that offers them. */
#include "app/command.h"
#include "base/memory.h"
#include "base/width.h"
#include "game/edit.h"
#include "game/line.h"

enum { GLYPH_COLUMNS = 4 };

/* None of them is h, j, k or l, which move in a menu for those who like vi. */
static const struct {
    Nag nag;
    Key key;
} SHORTCUTS[] = {
    {1, '1'},   {2, '2'},   {3, '3'},   {4, '4'},   {5, '5'},   {6, '6'},   {7, 'o'},   {10, '='},
    {13, 'u'},  {14, '7'},  {15, '8'},  {16, '+'},  {17, '-'},  {18, 'w'},  {19, 'b'},  {22, 'z'},
    {32, 'v'},  {36, 'i'},  {40, 'a'},  {44, 'c'},  {132, 'p'}, {138, 't'}, {140, 'e'}, {141, 'g'},
    {142, '>'}, {143, '<'}, {145, 'r'}, {146, 'n'}, {201, 'd'},
};

static Key shortcut_for(Nag nag)
{
    for (size_t i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].nag == nag) {
            return SHORTCUTS[i].key;
        }
    }
    return NO_KEY;
}

static void offer_glyph(App *app, const NagInfo *info)
{
    const Document *document = &app->file->document;
    Nag nag = nag_for_mover(info->nag, document->position.turn == WHITE);
    Buffer label = {0};
    text_add_padded(&label, slice_of(nag_format(nag, app->options.ascii).text), GLYPH_COLUMNS);
    buffer_printf(&label, "%s%s", info->meaning,
                  game_has_nag(&document->game, document->node, nag) ? " (set)" : "");
    menu_add(&app->menu, shortcut_for(info->nag), buffer_text(&label), "nag $%d", nag);
    buffer_free(&label);
}

static void open_glyph_menu(App *app)
{
    const Document *document = &app->file->document;
    menu_open(&app->menu, "Glyph for %s",
              line_numbered_move(&document->game, document->node, app_language(app)).text);
    if (document_node(document)->nag_count > 0) {
        menu_add(&app->menu, '0', "Remove every glyph", "nag none");
        app->menu.selected = app->menu.count;
    }
    for (size_t i = 0; i < NAG_TABLE_COUNT; i++) {
        offer_glyph(app, &NAG_TABLE[i]);
    }
}

static void remove_nags(Document *document)
{
    while (document_node(document)->nag_count > 0) {
        game_remove_nag(document_edit(document), document->node, document_node(document)->nags[0]);
    }
}

static void print_nags(App *app)
{
    const Node *node = document_node(&app->file->document);
    if (node->nag_count == 0) {
        app_say(app, MESSAGE_NOTE, "This move has no glyph.");
        return;
    }
    for (size_t i = 0; i < node->nag_count; i++) {
        buffer_printf(&app->output, "%s$%d", i > 0 ? " " : "", node->nags[i]);
    }
    buffer_add_char(&app->output, '\n');
}

static bool run_nag(App *app, Slice arguments, Error *error)
{
    Document *document = &app->file->document;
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
        if (slice_is(glyph, "none")) {
            remove_nags(document);
            continue;
        }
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

/* clang-format off */
const Command GLYPHS_COMMANDS[] = {
    {"nag", "[GLYPH]", "!", GROUP_EDIT, EDITS, run_nag,
     "Set or clear a glyph: !? or +/- or $14, or none"},
    {0},
};
/* clang-format on */
