/* The application's life cycle, messages and timers. */
#include "app/app.h"

#include "app/background.h"
#include "app/reading.h"
#include "base/ascii.h"

void app_init(App *app, FrontEnd front_end)
{
    *app = (App){
        .front_end = front_end,
        .cursor = square_at(FILE_E, RANK_2),
        .in_hand = NO_SQUARE,
        .autoplay_at = NEVER,
    };
    app->openings = openings_builtin();
    options_init(&app->options);
    keymap_init(&app->keymap);
    document_init(&app->document, database_new());
}

void app_free(App *app)
{
    engines_free(&app->engines);
    opponent_free(&app->opponent);
    review_free(&app->reviewing.review);
    document_free(&app->document);
    game_list_free(&app->list);
    folds_clear(&app->folds);
    buffer_free(&app->search);
    explorer_free(&app->explorer);
    keymap_free(&app->keymap);
    options_free(&app->options);
    openings_free(app->openings);
    timing_free(&app->timing);
    position_editor_free(&app->position_editor);
    lesson_free(&app->training.lesson);
    new_game_form_free(&app->new_game);
    menu_close(&app->menu);
    question_clear(&app->question);
    buffer_free(&app->message);
    buffer_free(&app->output);
    buffer_free(&app->wants_copied);
}

/* Only the screen has time between keys to read the rest. */
static Database *begin_reading(const App *app, const char *path, Error *error)
{
    ParseOptions options = reading_options(&app->options);
    return app->front_end == FRONT_SCREEN ? database_begin(path, app_encoding(app), options, error)
                                          : database_open(path, app_encoding(app), options, error);
}

void app_show(App *app, Database *database)
{
    reviewing_cancel(app);
    bool has_games = database_count(database) > 0;
    recovery_leave_document(app);
    document_free(&app->document);
    timing_free(&app->timing);
    opponent_free(&app->opponent);
    document_init(&app->document, database);
    game_list_free(&app->list);
    folds_clear(&app->folds);
    explorer_forget_games(&app->explorer);
    app->focus = has_games ? FOCUS_MOVES : FOCUS_BOARD;
    if (!database->stamp.exists) {
        app_say(app, MESSAGE_NOTE, "%s is a new file: saving will create it.", database->name);
    }
    app_greet_game(app);
}

bool app_open(App *app, const char *path, Error *error)
{
    Database *database = begin_reading(app, path, error);
    if (database != NULL) {
        app_show(app, database);
    }
    return database != NULL;
}

void app_greet_game(App *app)
{
    const Document *document = &app->document;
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
static bool starts_with_plain_word(const char *message)
{
    return message[strspn(message, "abcdefghijklmnopqrstuvwxyz")] == ' ';
}

void app_complain(App *app, const Error *error)
{
    app_say(app, MESSAGE_ERROR, "%s.", error->message);
    if (starts_with_plain_word(error->message)) {
        app->message.data[0] = ascii_to_upper(app->message.data[0]);
    }
}

const Opening *app_opening(const App *app)
{
    return openings_classify(app->openings, &app->document.game, app->document.node);
}

void app_set_focus(App *app, Focus focus)
{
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

Milliseconds app_deadline(const App *app)
{
    if (background_has_work(app)) {
        return 0;
    }
    Milliseconds deadline = earlier_of(app->autoplay_at, timing_deadline(app));
    deadline = earlier_of(deadline, recovery_deadline(app));
    deadline = earlier_of(deadline, opponent_deadline(app));
    deadline = earlier_of(deadline, training_deadline(app));
    return earlier_of(deadline, engines_deadline(&app->engines));
}

static void autoplay_step(App *app, Milliseconds now)
{
    Document *document = &app->document;
    if (document_node(document)->child != NO_NODE) {
        document_go_to(document, document_node(document)->child);
    }
    app->autoplay_at =
        document_node(document)->child != NO_NODE ? now + app->options.autoplay : NEVER;
}

void app_describe_loading(const App *app, Buffer *out)
{
    Key cancel = keymap_key(&app->keymap, "cancel");
    if (app->mode != NULL) { /* which has its own use for `cancel` */
        buffer_add(out, "The engine is loading.");
    } else if (app->front_end == FRONT_SCREEN && cancel != NO_KEY) {
        buffer_printf(out, "The engine is loading; %s gives up.", name_of_key(cancel).text);
    } else {
        buffer_add(out, "The engine is loading; `cancel` gives up.");
    }
}

void app_interrupt(App *app)
{
    if (!engines_give_up_loading(&app->engines)) {
        reviewing_cancel(app);
    }
}

/* The screen's status line says it for as long as it lasts, unless a note is in the way. */
static void tell_of_loading(App *app)
{
    if (app->front_end == FRONT_PLAIN) {
        app_describe_loading(app, &app->output);
        buffer_add_char(&app->output, '\n');
    } else if (app->message_kind == MESSAGE_NOTE) {
        buffer_clear(&app->message);
    }
}

void app_tick(App *app, Milliseconds now)
{
    bool was_loading = engines_are_loading(&app->engines);
    engines_poll(&app->engines, now);
    if (!was_loading && engines_are_loading(&app->engines)) {
        tell_of_loading(app);
    }
    timing_tick(app, now);
    reviewing_tick(app);
    if (now >= app->autoplay_at) {
        autoplay_step(app, now);
    }
    training_tick(app, now);
    advice_tick(app);
    opponent_tick(app, now);
    analysis_tick(app); /* after all that may change the position */
    recovery_tick(app, now);
    background_work(app); /* last, since the tree follows the board */
}

bool app_is_busy(const App *app)
{
    return engines_are_searching(&app->engines) || opponent_is_thinking(app);
}
