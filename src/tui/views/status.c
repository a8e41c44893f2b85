/* The lines above and below the board. */
#include "tui/views/status.h"

#include "app/analyse/analysis.h"
#include "app/analyse/lines.h"
#include "app/browse/hand.h"
#include "app/command.h"
#include "app/engines/engines.h"
#include "app/lichess/mode.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/play/premoving.h"
#include "app/play/timing.h"
#include "app/task.h"
#include "base/ascii.h"
#include "review/notes.h"
#include "tui/hotspots.h"

static void describe_pause(const App *app, Buffer *out)
{
    Error is_over;
    buffer_add(out, timing_applies(app) ? " Clock paused." : " Paused.");
    if (play_check_unfinished(app, &is_over)) {
        Key key = keymap_key(&app->keymap, "pause");
        buffer_printf(out, " %s goes on.", key != NO_KEY ? name_of_key(key).text : "`pause`");
    }
}

static void describe_state(const App *app, Buffer *out)
{
    play_describe(app, out);
    if (app->in_hand != NO_SQUARE && app->message.length == 0) {
        const char *piece = piece_name(hand_piece_at(app, app->in_hand).type);
        buffer_printf(out, " %c%s %s picked up.", ascii_to_upper(piece[0]), piece + 1,
                      square_name(app->in_hand));
    }
    if (app->sketch.is_started) {
        buffer_printf(out, " Drawing in %s from %s.", ink_name(app->sketch.ink),
                      square_name(app->sketch.from));
    }
    if ((timing_applies(app) || opponent_applies(app)) && app_timing(app)->is_paused) {
        describe_pause(app, out);
    }
    if (engines_are_loading(app_engines(app))) {
        buffer_add_char(out, ' ');
        engines_describe_loading(app, out);
    } else if (opponent_is_thinking(app)) {
        buffer_add(out, " The computer is thinking.");
    }
    if (app->autoplay_at != NEVER) {
        buffer_add(out, " Autoplay.");
    }
    tasks_describe(app, out);
}

const char *view_status_badge(const App *app)
{
    static const char *const BADGES[] = {
        [FOCUS_BOARD] = " BOARD ", [FOCUS_MOVES] = " MOVES ", [FOCUS_TREE] = " TREE "};
    return app->mode != NULL ? app->mode->badge : BADGES[app->focus];
}

static int room_beside(const char *badge, const Layout *layout)
{
    return layout->status.width - (int)strlen(badge) - 1;
}

/* A message that does not fit beside the state takes its place, and the row above if need be. */
static void draw_status(const App *app, const Canvas *canvas, const Layout *layout,
                        const char *badge, const Buffer *state)
{
    int room = room_beside(badge, layout);
    int indent = layout->status.width - room;

    bool has_message = app->message.length > 0;
    Slice message = buffer_slice(has_message ? &app->message : state);
    Role role = has_message && app->message_kind == MESSAGE_ERROR ? ROLE_ERROR : ROLE_TEXT;
    int width = (int)text_width(message);

    Pen pen = pen_at(canvas, layout->status, width > room ? 0 : 1);
    pen_write(&pen, ROLE_SELECTED, badge);
    pen_write(&pen, ROLE_TEXT, " ");
    if (width > room) {
        pen_write_styled(&pen, canvas->theme->roles[role], text_take_line(&message, (size_t)room));
        pen_fill(&pen, ROLE_TEXT, " ");
        pen = pen_at(canvas, layout->status, 1);
        pen.column += (int)text_width(message) <= room ? indent : 0;
    } else if (has_message && state->length > 0 && width + 1 + (int)state->length <= room &&
               !slice_same(message, buffer_slice(state))) {
        pen_printf(&pen, ROLE_TEXT, "%s ", buffer_text(state));
    }
    pen_write_shortened(&pen, role, message.data);
    pen_fill(&pen, ROLE_TEXT, " ");
}

void view_status_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Buffer state = {0};
    bool is_under_table = app->menu.heading != NULL && app->message.length > 0;
    if (!lines_is_playing(app) && !is_under_table) {
        describe_state(app, &state);
    }
    draw_status(app, canvas, layout, view_status_badge(app), &state);
    buffer_free(&state);
}

void view_message_draw(const App *app, const Canvas *canvas, const Layout *layout,
                       const char *badge)
{
    draw_status(app, canvas, layout, badge, &(Buffer){0});
}

int view_message_rows(const App *app, const Layout *layout, const char *badge)
{
    return (int)text_width(buffer_slice(&app->message)) > room_beside(badge, layout) ? 2 : 1;
}

void view_progress_draw(const Canvas *canvas, const Layout *layout, const char *job, int percent)
{
    Pen pen = pen_at(canvas, layout->keys, 0);
    pen_printf(&pen, ROLE_TEXT, " %s: %d%% ", job, percent);
    view_key_hint(&pen, "Esc", "cancel");
    pen_fill(&pen, ROLE_TEXT, " ");
}

void view_key_hint(Pen *pen, const char *key, const char *action)
{
    if ((int)(text_width(slice_of(key)) + strlen(action)) + 3 <= pen_room(pen)) {
        int start = pen->column;
        pen_printf(pen, ROLE_ACCENT, " %s", key);
        pen_printf(pen, ROLE_QUIET, " %s ", action);
        hotspot_add_written(pen, start, HOTSPOT_KEY, key_from_name(slice_of(key)));
    }
}

typedef struct {
    const char *command;
    const char *action;
} Hint;

static const Hint EMPTY_HAND_HINTS[] = {
    {"select", "pick up"}, {"focus", "moves"}, {"undo", "undo"}, {"save", "save"},
    {"menu", "menu"},      {"quit", "quit"},   {NULL, NULL},
};
static const Hint OPPONENT_HINTS[] = {
    {"select", "pick up"}, {"hint", "hint"}, {"takeback", "take back"},
    {"save", "save"},      {"menu", "menu"}, {"quit", "quit"},
    {NULL, NULL},
};
static const Hint ONLINE_HINTS[] = {
    {"select", "pick up"}, {"back", "look back"}, {"prompt", "draw, resign, say"}, {NULL, NULL}};
static const Hint WATCH_HINTS[] = {
    {"pause", "pause"}, {"analyse", "analyse"}, {"focus", "moves"}, {"save", "save"},
    {"menu", "menu"},   {"quit", "quit"},       {NULL, NULL},
};
static const Hint ANALYSIS_HINTS[] = {
    {"right", "step"},      {"add-line", "add line"}, {"analyse", "stop"}, {"focus", "board"},
    {"comment", "comment"}, {"save", "save"},         {"quit", "quit"},    {NULL, NULL},
};
static const Hint FULL_HAND_HINTS[] = {
    {"select", "put down"}, {"cancel", "cancel"}, {"focus", "next target"},
    {"undo", "undo"},       {"menu", "menu"},     {NULL, NULL},
};
static const Hint PREMOVE_HINTS[] = {
    {"cancel", "drop premove"}, {"select", "pick up"}, {NULL, NULL}};
static const Hint GAME_OVER_HINTS[] = {
    {"save", "save"},   {"review", "review"},   {"new-game", "new game"}, {"undo", "undo"},
    {"focus", "moves"}, {"comment", "comment"}, {"quit", "quit"},         {NULL, NULL},
};
static const Hint MOVES_HINTS[] = {
    {"right", "step"},    {"down", "variation"},      {"next-mistake", "mistake"},
    {"review", "review"}, {"focus", "board"},         {"comment", "comment"},
    {"save", "save"},     {"next-game", "next game"}, {"quit", "quit"},
    {NULL, NULL},
};
static const Hint MISTAKE_HINTS[] = {
    {"next-mistake", "mistake"},
    {"refutation", "refutation"},
    {"better", "better line"},
    {"right", "step"},
    {"save", "save"},
    {"quit", "quit"},
    {NULL, NULL},
};
static const Hint LINE_HINTS[] = {
    {"right", "step"}, {"cancel", "back to the game"}, {"next-mistake", "mistake"}, {NULL, NULL}};
static const Hint REFERENCE_GAME_HINTS[] = {
    {"cancel", "your game"},    {"right", "step"},  {"analyse", "analyse"},
    {"next-game", "next game"}, {"focus", "board"}, {NULL, NULL},
};
static const Hint TREE_HINTS[] = {
    {"down", "pick"},   {"select", "play"}, {"right", "step"}, {"tree-games", "games"},
    {"focus", "board"}, {"tree", "hide"},   {NULL, NULL},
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

void view_bound_key_hint(const App *app, Pen *pen, const char *command, const char *action)
{
    hint_binding(app, pen, (Hint){command, action});
}

static const Hint *hints_for(const App *app)
{
    Error error;
    if (lines_is_playing(app)) {
        return LINE_HINTS;
    }
    if (premoving_arrow(app) != NO_MOVE && app->in_hand == NO_SQUARE) {
        return PREMOVE_HINTS;
    }
    if (app->mode == &ONLINE_MODE && app->in_hand == NO_SQUARE) {
        return ONLINE_HINTS;
    }
    if (app->focus == FOCUS_MOVES && app->own_file != NULL) {
        return REFERENCE_GAME_HINTS;
    }
    if (app->focus == FOCUS_MOVES && analysis_is_on(app)) {
        return ANALYSIS_HINTS;
    }
    if (app->focus != FOCUS_TREE && app->in_hand == NO_SQUARE && lines_has(app, LINE_BETTER)) {
        return MISTAKE_HINTS;
    }
    if (app->focus != FOCUS_BOARD) {
        return app->focus == FOCUS_TREE ? TREE_HINTS : MOVES_HINTS;
    }
    if (app->in_hand != NO_SQUARE) {
        return FULL_HAND_HINTS;
    }
    if (!play_check_open(app, &error)) {
        return GAME_OVER_HINTS;
    }
    if (opponent_applies(app)) {
        return players_count_computers(app_opponent(app)->players) == 1 ? OPPONENT_HINTS
                                                                        : WATCH_HINTS;
    }
    return EMPTY_HAND_HINTS;
}

static bool is_of_use(const App *app, Hint hint)
{
    const Document *document = &app->file->document;
    if (strcmp(hint.command, "next-game") == 0) {
        const GameList *list = &app->file->list;
        GameId next = 0;
        return game_list_differs_from_file(list)
                   ? !game_list_is_ready(list, document) ||
                         game_list_find_neighbour(list, document, true, &next)
                   : document_game_number(document) < document_game_count(document);
    }
    if (strcmp(hint.command, "review") == 0) {
        return !review_was_made(&document->game) && !game_is_blank(&document->game);
    }
    if (strcmp(hint.command, "next-mistake") == 0) {
        return review_was_made(&document->game);
    }
    if (strcmp(hint.command, "refutation") == 0) {
        return lines_has(app, LINE_REFUTATION);
    }
    if (strcmp(hint.command, "right") == 0) {
        return app->focus != FOCUS_BOARD || lines_is_playing(app); /* else it moves the cursor */
    }
    if (strcmp(hint.command, "focus") == 0 && app->focus == FOCUS_MOVES) {
        return !app->shows_tree; /* which comes before the board */
    }
    return strcmp(hint.command, "save") != 0 || document_is_modified(document);
}

void view_keys_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Pen pen = pen_at(canvas, layout->keys, 0);

    /* Help always gets its place, however narrow the window. */
    pen.end -= (int)strlen(" ? help ");
    for (const Hint *hint = hints_for(app); hint->command != NULL; hint++) {
        if (is_of_use(app, *hint)) {
            hint_binding(app, &pen, *hint);
        }
    }
    if (app->file_count > 1 && app->own_file == NULL) {
        hint_binding(app, &pen, (Hint){"file", "next file"});
    }
    pen.end = rect_right(layout->keys);
    hint_binding(app, &pen, (Hint){"help", "help"});
}
