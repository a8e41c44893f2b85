/* The lines above and below the board. */
#include "tui/view_status.h"

#include "app/play.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "game/tags.h"

static void describe_event(const Game *game, Buffer *out)
{
    const char *event = game_known_tag(game, "Event");
    const char *date = game_known_tag(game, "Date");
    if (event != NULL) {
        buffer_add(out, event);
    }
    if (event != NULL && date != NULL && strspn(date, "0123456789") == 4) {
        buffer_printf(out, ", %.4s", date);
    }
}

void view_title_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Document *document = &app->document;
    const char *name = document->database->name != NULL ? document->database->name : "New game";
    Buffer text = {0};
    buffer_add(&text, document_is_modified(document) ? " [+]" : "");
    if (document_game_count(document) > 1) {
        buffer_printf(&text, "  game %zu of %zu", document_game_number(document),
                      document_game_count(document));
    }

    Pen pen = pen_at(canvas, layout->title, 0);
    pen_write(&pen, ROLE_BAR, " ");
    pen.end -= (int)text.length;
    pen_write_shortened(&pen, ROLE_BAR, name);
    pen.end = rect_right(layout->title);
    pen_write(&pen, ROLE_BAR, buffer_text(&text));
    pen_printf(&pen, ROLE_BAR, "%*s", larger(layout->side.left - pen.column, 2), "");

    buffer_clear(&text);
    describe_event(&document->game, &text);
    pen_write_shortened(&pen, ROLE_BAR, buffer_text(&text));
    pen_fill(&pen, ROLE_BAR, " ");
    buffer_free(&text);
}

static void describe_state(const App *app, Buffer *out)
{
    play_describe(app, out);
    if (app->in_hand != NO_SQUARE && app->message.length == 0) {
        const char *piece = piece_name(position_type_at(&app->document.position, app->in_hand));
        buffer_printf(out, " %c%s %s picked up.", ascii_to_upper(piece[0]), piece + 1,
                      square_name(app->in_hand));
    }
    if (app->autoplay_at != NEVER) {
        buffer_add(out, " Autoplay.");
    }
}

/* A message that does not fit beside the state takes its place, and the row above if need be. */
void view_status_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Pen pen = pen_at(canvas, layout->status, 1);
    pen_write(&pen, ROLE_SELECTED, app->focus == FOCUS_BOARD ? " BOARD " : " MOVES ");
    pen_write(&pen, ROLE_TEXT, " ");

    Buffer state = {0};
    describe_state(app, &state);
    Slice message = app->message.length > 0 ? buffer_slice(&app->message) : buffer_slice(&state);
    Role role =
        app->message.length > 0 && app->message_kind == MESSAGE_ERROR ? ROLE_ERROR : ROLE_TEXT;
    int width = (int)text_width(message);

    if (app->message.length > 0 && width + 1 + (int)state.length <= pen_room(&pen)) {
        pen_printf(&pen, ROLE_TEXT, "%s ", buffer_text(&state));
    } else if (width > pen_room(&pen)) {
        Pen above = pen_at(canvas, layout->status, 0);
        above.column = width > 2 * pen_room(&pen) - 10 ? above.column : pen.column;
        pen_write_styled(&above, canvas->theme->roles[role],
                         text_take_line(&message, (size_t)pen_room(&above)));
    }
    pen_write_shortened(&pen, role, message.data);
    buffer_free(&state);
}

void view_key_hint(Pen *pen, const char *key, const char *action)
{
    if ((int)(text_width(slice_of(key)) + strlen(action)) + 2 <= pen_room(pen)) {
        pen_printf(pen, ROLE_ACCENT, " %s", key);
        pen_printf(pen, ROLE_QUIET, " %s ", action);
    }
}

typedef struct {
    const char *command;
    const char *action;
} Hint;

static const Hint EMPTY_HAND_HINTS[] = {
    {"select", "pick up"}, {"focus", "moves"}, {"undo", "undo"}, {"save", "save"},
    {"prompt", "command"}, {"quit", "quit"},   {NULL, NULL},
};
static const Hint FULL_HAND_HINTS[] = {
    {"select", "put down"}, {"cancel", "cancel"},  {"focus", "next target"},
    {"undo", "undo"},       {"prompt", "command"}, {NULL, NULL},
};
static const Hint MOVES_HINTS[] = {
    {"right", "step"},          {"down", "variation"}, {"focus", "board"}, {"comment", "comment"},
    {"next-game", "next game"}, {"quit", "quit"},      {NULL, NULL},
};

static void hint_binding(const App *app, Pen *pen, Hint hint)
{
    Key key = keymap_key(&app->keymap, hint.command);
    if (key == RIGHT_KEY || key == DOWN_KEY) {
        view_key_hint(pen,
                      key == RIGHT_KEY ? draw_symbol(pen->canvas, "←→", "Right")
                                       : draw_symbol(pen->canvas, "↑↓", "Down"),
                      hint.action);
    } else if (key != NO_KEY) {
        view_key_hint(pen, name_of_key(key).text, hint.action);
    }
}

void view_keys_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Hint *hints = app->focus == FOCUS_MOVES   ? MOVES_HINTS
                        : app->in_hand != NO_SQUARE ? FULL_HAND_HINTS
                                                    : EMPTY_HAND_HINTS;
    Pen pen = pen_at(canvas, layout->keys, 0);

    /* Help always gets its place, however narrow the window. */
    pen.end -= (int)strlen(" ? help");
    for (; hints->command != NULL; hints++) {
        hint_binding(app, &pen, *hints);
    }
    pen.end = rect_right(layout->keys);
    hint_binding(app, &pen, (Hint){"help", "help"});
}
