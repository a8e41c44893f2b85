/* The `setup` command, and the editor's keys. */
#include "app/edit/position_editor.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/edit/paste.h"
#include "app/edit/pattern_search.h"
#include "app/edit/setup_words.h"
#include "app/play/play.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/fen.h"
#include "chess/setup_edit.h"
#include "draw/describe.h"
#include "draw/diagram.h"

static const Piece NOTHING = {NO_PIECE, WHITE};

/* A zeroed PositionEditor is closed. */
typedef struct {
    Setup *versions; /* the last is on the board, and the others are for undo */
    size_t count;
    size_t capacity;
    bool is_for_pattern;
    bool asks_turn;
    bool covers_list; /* which comes back if a pattern is given up */
} PositionEditor;

static void clear(void *state)
{
    PositionEditor *editor = state;
    free(editor->versions);
    *editor = (PositionEditor){0};
}

static PositionEditor *app_position_editor(const App *app)
{
    static const StateType TYPE = {sizeof(PositionEditor), clear};
    return state_get(app->states, &TYPE);
}

static CommandHandler run_setup;

static const Setup *latest(const App *app)
{
    return &app_position_editor(app)->versions[app_position_editor(app)->count - 1];
}

const Setup *position_editor_setup(const App *app)
{
    return app_position_editor(app)->count > 0 ? latest(app) : NULL;
}

bool position_editor_has_pattern(const App *app, bool *asks_turn)
{
    *asks_turn = app_position_editor(app)->asks_turn;
    return app_position_editor(app)->is_for_pattern;
}

static void keep(App *app, Setup setup)
{
    PositionEditor *editor = app_position_editor(app);
    editor->versions =
        memory_grow(editor->versions, &editor->capacity, editor->count + 1, sizeof(Setup));
    editor->versions[editor->count++] = setup;
    app->in_hand = NO_SQUARE;
}

static void close_editor(App *app)
{
    clear(app_position_editor(app));
    app->mode = NULL;
    app->in_hand = NO_SQUARE;
}

static void describe_pattern(const App *app, Buffer *out)
{
    Buffer words = {0};
    pattern_search_write(&(PatternDraft){*latest(app), app_position_editor(app)->asks_turn},
                         &words);
    buffer_printf(out, words.length > 0 ? "Pattern:%s" : "Place the pieces to look for.%s",
                  buffer_text(&words));
    buffer_free(&words);
}

static void describe_verdict(const App *app, Buffer *out)
{
    Position position;
    Error problem;
    if (app_position_editor(app)->is_for_pattern) {
        describe_pattern(app, out);
    } else if (setup_to_position(latest(app), &position, &problem)) {
        buffer_printf(out, "The position is legal, with %s to move.", color_name(position.turn));
    } else {
        buffer_printf(out, "Not legal yet: %s.", problem.message);
    }
}

static void write_setup(App *app, bool in_words)
{
    const Setup *setup = latest(app);
    if (in_words) {
        describe_setup(setup, &app->output);
    } else {
        diagram_write_setup(setup, app->flipped, app_notation(app), &app->output);
    }
    buffer_printf(&app->output, "turn=%s castling=", setup->turn == WHITE ? "white" : "black");
    setup_words_castling(setup, &app->output);
    buffer_printf(&app->output, " ep=%s move=%d\n",
                  setup->en_passant != NO_SQUARE ? square_name(setup->en_passant) : "-",
                  setup->move_number);
    describe_verdict(app, &app->output);
    buffer_add_char(&app->output, '\n');
}

static void show_at_plain_prompt(App *app)
{
    if (app->front_end == FRONT_PLAIN) {
        write_setup(app, app->options.describe);
    }
}

static bool show_board(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    write_setup(app, false);
    return true;
}

static bool show_words(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    write_setup(app, true);
    return true;
}

static bool check_legal(const Setup *setup, Position *position, Error *error)
{
    return setup_to_position(setup, position, error) ||
           FAIL(error, "not legal yet: %s", error->message);
}

static bool show_or_read_fen(App *app, Slice arguments, Error *error)
{
    Position position;
    if (arguments.length > 0) {
        return run_setup(app, argument_unquoted(arguments), error);
    }
    if (!check_legal(latest(app), &position, error)) {
        return false;
    }
    buffer_printf(&app->output, "%s\n", fen_format(&position).text);
    return true;
}

static bool copy_fen(App *app, Slice arguments UNUSED, Error *error)
{
    Position position;
    if (!check_legal(latest(app), &position, error)) {
        return false;
    }
    paste_copy_fen(app, &position);
    return true;
}

static bool undo(App *app, Slice arguments UNUSED, Error *error)
{
    if (app_position_editor(app)->count == 1) {
        return FAIL(error, "there is nothing to undo");
    }
    app_position_editor(app)->count--;
    app->in_hand = NO_SQUARE;
    show_at_plain_prompt(app);
    return true;
}

static bool cancel(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    if (app->in_hand == NO_SQUARE) {
        app->shows_list = app_position_editor(app)->covers_list;
        close_editor(app);
        app_say(app, MESSAGE_NOTE, "Left the editor.");
    }
    app->in_hand = NO_SQUARE;
    return true;
}

static bool press(App *app, Key key);

static const Mode EDITOR_MODE = {
    .badge = " SETUP ",
    .refusal = "a position is being set up; `done` or `cancel` ends that",
    .flag = IN_SETUP,
    .read_line = run_setup,
    .press = press,
    .describe = describe_verdict,
};

static void open_editor(App *app, Setup start, bool is_for_pattern)
{
    keep(app, start);
    app_position_editor(app)->is_for_pattern = is_for_pattern;
    app_position_editor(app)->covers_list = is_for_pattern && app->shows_list;
    app->mode = &EDITOR_MODE;
    app->focus = FOCUS_BOARD;
    app->shows_list = false;
    app->sketch.is_started = false;
    if (app->front_end == FRONT_PLAIN) {
        char king = piece_letter(KING, app_language(app));
        app_say(app, MESSAGE_NOTE,
                "Type %ce1 for a white piece, %ce8 for a black one, -e2 to remove one, `clear`, "
                "`initial` or turn=black. `done` or `cancel` ends.",
                king, ascii_to_lower(king));
    }
}

static bool finish(App *app, const Setup *setup, Error *error)
{
    Position start;
    if (!check_legal(setup, &start, error)) {
        return false;
    }
    close_editor(app);
    app_say(app, MESSAGE_NOTE, "The position is set up.");
    play_new_game(app, &start);
    return true;
}

static bool finish_pattern(App *app, const PatternDraft *draft, Error *error)
{
    Setup empty = setup_empty();
    if (memcmp(draft->setup.squares, empty.squares, sizeof empty.squares) == 0) {
        return FAIL(error, "place a piece first");
    }
    close_editor(app);
    return pattern_search_run(app, draft, error);
}

/* What the editor has, or would open with. */
static PatternDraft present_draft(const App *app, bool is_for_pattern)
{
    if (position_editor_setup(app) != NULL) {
        return (PatternDraft){*latest(app), app_position_editor(app)->asks_turn};
    }
    return is_for_pattern
               ? pattern_search_last(app)
               : (PatternDraft){.setup = setup_from_position(&app->file->document.position)};
}

static bool names_turn(Slice words)
{
    while (words.length > 0) {
        if (slice_starts_with(slice_take_word(&words), "turn=")) {
            return true;
        }
    }
    return false;
}

static bool take_last_word(Slice *words, const char *word)
{
    bool is_there = slice_ends_with(*words, word);
    if (is_there) {
        *words = slice_trim((Slice){words->data, words->length - strlen(word)});
    }
    return is_there;
}

static bool run_setup(App *app, Slice arguments, Error *error)
{
    bool is_open = position_editor_setup(app) != NULL;
    if (slice_is(arguments, "cancel")) {
        app->in_hand = NO_SQUARE;
        return is_open ? cancel(app, arguments, error) : FAIL(error, "the editor is not open");
    }

    bool is_for_pattern = is_open ? app_position_editor(app)->is_for_pattern
                                  : slice_take_prefix(&arguments, "pattern");
    PatternDraft start = present_draft(app, is_for_pattern);
    PatternDraft draft = {start.setup, start.asks_turn || names_turn(arguments)};
    bool is_done = take_last_word(&arguments, "done");
    if (!setup_words_apply(&draft.setup, slice_trim(arguments), app_language(app), error)) {
        return false;
    }
    if (is_done) {
        return is_for_pattern ? finish_pattern(app, &draft, error)
                              : finish(app, &draft.setup, error);
    }

    if (!is_open) {
        open_editor(app, start.setup, is_for_pattern);
    }
    if (arguments.length > 0) {
        keep(app, draft.setup);
    }
    app_position_editor(app)->asks_turn = draft.asks_turn;
    show_at_plain_prompt(app);
    return true;
}

void position_editor_select(App *app)
{
    Setup setup = *latest(app);
    if (app->in_hand == NO_SQUARE) {
        app->in_hand = setup.squares[app->cursor].type != NO_PIECE ? app->cursor : NO_SQUARE;
    } else if (app->in_hand == app->cursor) {
        app->in_hand = NO_SQUARE;
    } else {
        Piece piece = setup.squares[app->in_hand];
        setup_put(&setup, app->in_hand, NOTHING);
        setup_put(&setup, app->cursor, piece);
        keep(app, setup);
    }
}

/* The letter of the piece that is there already takes it off. */
static void put_at_cursor(App *app, Piece piece)
{
    Setup setup = *latest(app);
    Piece present = setup.squares[app->cursor];
    bool is_same = present.type == piece.type && present.color == piece.color;
    setup_put(&setup, app->cursor, is_same ? NOTHING : piece);
    keep(app, setup);
}

static void toggle_castling(App *app, Color color, Wing wing)
{
    Setup setup = *latest(app);
    Error error;
    if (setup_allow_castling(&setup, color, wing, !setup_may_castle(&setup, color, wing), &error)) {
        keep(app, setup);
    } else {
        app_complain(app, &error);
    }
}

static void step_en_passant(App *app)
{
    Setup setup = *latest(app);
    Square next = setup_next_en_passant(&setup);
    if (next == setup.en_passant) {
        app_say(app, MESSAGE_NOTE, "No pawn can just have made a double step.");
    } else {
        setup.en_passant = next;
        keep(app, setup);
    }
}

/* A pattern has no castling rights, and may leave the side to move open. */
static bool press_in_pattern(App *app, Key key)
{
    PositionEditor *editor = app_position_editor(app);
    if (key == TAB_KEY && !editor->asks_turn) {
        command_try(app, "setup turn=white");
    } else if (key == TAB_KEY && latest(app)->turn == BLACK) {
        editor->asks_turn = false;
    } else if (key == 'i') {
        keep(app, setup_from_position(&app->file->document.position));
    } else {
        return key >= '1' && key <= '5';
    }
    return true;
}

/* The keys that are no piece's letter in any language. */
static bool press_other(App *app, Key key)
{
    switch (key) {
    case ENTER_KEY:
        command_try(app, app->in_hand != NO_SQUARE ? "select" : "setup done");
        return true;
    case TAB_KEY:
        command_try(app, latest(app)->turn == WHITE ? "setup turn=black" : "setup turn=white");
        return true;
    case BACKSPACE_KEY:
    case DELETE_KEY:
        put_at_cursor(app, NOTHING);
        return true;
    case '1':
    case '2':
    case '3':
    case '4':
        toggle_castling(app, key <= '2' ? WHITE : BLACK, key % 2 == 1 ? KINGSIDE : QUEENSIDE);
        return true;
    case '5':
        step_en_passant(app);
        return true;
    case '0':
        command_try(app, "setup clear");
        return true;
    case 'i':
        command_try(app, "setup initial");
        return true;
    default:
        return false;
    }
}

static bool press(App *app, Key key)
{
    buffer_clear(&app->message);
    Piece piece = key < 0x80 ? setup_piece_of_letter((char)key, app_language(app)) : NOTHING;
    if (piece.type != NO_PIECE) {
        put_at_cursor(app, piece);
        return true;
    }
    if ((app_position_editor(app)->is_for_pattern && press_in_pattern(app, key)) ||
        press_other(app, key)) {
        return true;
    }
    if (keymap_command(&app->keymap, key) == NULL) { /* it must not start a move */
        app_say(app, MESSAGE_NOTE, "%s does nothing in the editor.", name_of_key(key).text);
        return true;
    }
    return false;
}

/* clang-format off */
const Command POSITION_EDITOR_COMMANDS[] = {
    {"setup", "[WORD...]", "", GROUP_EDIT, IN_SETUP, run_setup,
     "Set up a position, or a `pattern`: clear Ke1 ke8 done"},
    {"cancel", .flags = OVERRIDES | IN_SETUP, .handler = cancel},
    {"undo", .flags = OVERRIDES | IN_SETUP, .handler = undo},
    {"board", .flags = OVERRIDES | IN_SETUP, .handler = show_board},
    {"describe", .flags = OVERRIDES | IN_SETUP, .handler = show_words},
    {"copy-fen", .flags = OVERRIDES | IN_SETUP, .handler = copy_fen},
    {"fen", .flags = OVERRIDES | IN_SETUP, .handler = show_or_read_fen},
    {0},
};
/* clang-format on */
