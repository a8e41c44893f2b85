/* The App's life cycle and messages. */
#include "app/app.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "game/tags.h"

void app_init(App *app)
{
    *app = (App){
        .front_end = FRONT_SCRIPT,
        .states = state_set_new(),
        .openings = openings_builtin(),
        .file = open_file_new(database_new(), false),
        .cursor = square_at(FILE_E, RANK_2),
        .in_hand = NO_SQUARE,
        .autoplay_at = NEVER,
    };
    app->files = memory_grow(NULL, &app->file_capacity, 1, sizeof(OpenFile *));
    app->files[app->file_count++] = app->file;
}

void app_set_front_end(App *app, FrontEnd front_end)
{
    app->front_end = front_end;
    app->file->recovery.is_enabled = front_end != FRONT_SCRIPT;
}

size_t app_file_index(const App *app, const OpenFile *file)
{
    size_t index = 0;
    while (index < app->file_count && app->files[index] != file) {
        index++;
    }
    return index;
}

void app_free(App *app)
{
    state_set_free(app->states);
    if (app->reference != NULL && !app_has_file(app, app->reference)) {
        open_file_free(app->reference);
    }
    for (size_t i = 0; i < app->file_count; i++) {
        open_file_free(app->files[i]);
    }
    http_free(app->http); /* after every state that may hold a transfer */
    free((void *)app->files);
    free((void *)app->commands);
    keymap_free(&app->keymap);
    openings_free(app->openings);
    menu_close(&app->menu);
    question_clear(&app->question);
    buffer_free(&app->message);
    buffer_free(&app->output);
    buffer_free(&app->wants_copied);
}

bool app_find_own_side(const App *app, Color *side)
{
    return options_find_own_side(&app->options, &app->file->document.game, side);
}

/* A turn that was made for the user's own game does not carry over to other people's. */
static void face_own_side(App *app)
{
    Color side = WHITE;
    bool is_own = game_orientation(&app->file->document.game, &side) ||
                  (app->front_end == FRONT_SCREEN && app_find_own_side(app, &side));
    if (is_own || app->faces_own_side) {
        app->flipped = is_own && side == BLACK;
    }
    app->faces_own_side = is_own;
}

void app_greet_game(App *app)
{
    if (app->front_end != FRONT_SCRIPT) {
        face_own_side(app);
    }
    const Document *document = &app->file->document;
    if (document->problem.length == 0) {
        return;
    }
    bool is_script = app->front_end == FRONT_SCRIPT;
    Slice text = slice_trim(buffer_slice(is_script ? &document->diagnostic : &document->problem));
    app_say(app, document->state == GAME_WHOLE ? MESSAGE_NOTE : MESSAGE_ERROR, "%.*s",
            SLICE_ARGS(text));
}

void app_say(App *app, MessageKind kind, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);

    buffer_clear(&app->message);
    utf8_add_printable(&app->message, buffer_slice(&text));
    app->message_kind = kind;
    buffer_free(&text);
}

void app_say_first(App *app, MessageKind kind, const char *sentence)
{
    if (app->message.length == 0) {
        app_say(app, kind, "%s", sentence);
        return;
    }
    MessageKind graver = kind > app->message_kind ? kind : app->message_kind;
    app_say(app, graver, "%s %s", sentence, buffer_text(&app->message));
}

/* A message may start with a move or a file's name, whose case matters. */
static bool starts_with_simple_word(const char *message)
{
    return message[strspn(message, "abcdefghijklmnopqrstuvwxyz")] == ' ';
}

void app_complain(App *app, const Error *error)
{
    app_say(app, MESSAGE_ERROR, "%s.", error->message);
    if (starts_with_simple_word(error->message)) {
        app->message.data[0] = ascii_to_upper(app->message.data[0]);
    }
}

const Opening *app_opening(const App *app)
{
    return openings_classify(app->openings, &app->file->document.game, app->file->document.node);
}

void app_ring(App *app)
{
    app->wants_bell |= app->options.bell && app->front_end != FRONT_SCRIPT;
}

void app_check_hand(App *app)
{
    const Position *position = &app->file->document.position;
    if (app->in_hand != NO_SQUARE &&
        !bitboard_has(position->by_color[position->turn], app->in_hand)) {
        app->in_hand = NO_SQUARE;
    }
}

void app_set_focus(App *app, Focus focus)
{
    app->hides_cursor = false;
    app->focus = focus;
    app->sketch.is_started = false;
    app->in_hand = NO_SQUARE;
}

const char *app_encoding(const App *app)
{
    return app->options.encoding[0] != '\0' ? app->options.encoding : NULL;
}

Notation app_notation(const App *app)
{
    return (Notation){app_language(app), (Coords)app->options.coords};
}

ParseOptions app_parse_options(const App *app)
{
    const Options *options = &app->options;
    return (ParseOptions){
        .language = (Language)options->language,
        .language_is_preferred = options->language_is_set,
        .is_for_board = true,
    };
}

bool app_check_fair_play(const App *app, Error *error)
{
    return !app->is_playing_online ||
           FAIL(error, "fair play: no engine, tree or book while your game on Lichess is running");
}

bool app_check_editable(const App *app, Error *error)
{
    return app->file->document.state != GAME_UNREADABLE ||
           FAIL(error, "this game could not be read, so it is left as it is");
}

void app_ask_for_move(App *app, const char *initial)
{
    app->autoplay_at = NEVER;
    app->hides_cursor = app->in_hand == NO_SQUARE;
    question_ask(&app->question, PROMPT_MOVE, "Move: ", "", initial);
}
