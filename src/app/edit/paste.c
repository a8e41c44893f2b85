/* Pasting and copying positions and games. */
#include "app/edit/paste.h"

#include "app/command.h"
#include "app/play/move_run.h"
#include "app/play/play.h"
#include "base/plural.h"
#include "chess/fen.h"
#include "online/fetch/source.h"
#include "online/token.h"
#include "pgn/writer.h"

typedef struct {
    size_t count;
    GameId first;
    Error problem; /* the first error in the text, or "" */
} PasteResult;

static bool is_one_source(Slice text)
{
    Slice word = slice_take_word(&text);
    return slice_trim(text).length == 0 && source_is_remote(word);
}

bool paste_looks_like_games(Slice line)
{
    line = slice_trim(line);
    if (fen_looks_like(line) || slice_starts_with(line, "[") || is_one_source(line)) {
        return true;
    }
    /* "1. e4" alone is a move. */
    bool is_numbered = slice_take_prefix(&line, "1.");
    slice_take_word(&line);
    return is_numbered && line.length > 0;
}

static void note_problem(PasteResult *result, const Parser *parser)
{
    const Diagnostic *worst = diagnostics_worst(&parser->diagnostics);
    if (parser->state != GAME_WHOLE && worst != NULL && result->problem.message[0] == '\0') {
        error_set(&result->problem, "line %zu: %s", (size_t)worst->place.line, worst->message);
    }
}

/* A game with a bad move is kept, as it is in a file, unless nothing of it could be read. */
static bool is_worth_adding(const Parser *parser)
{
    const Game *game = &parser->game;
    bool has_moves = game_node(game, ROOT_NODE)->child != NO_NODE;
    return parser->state == GAME_WHOLE || (parser->state == GAME_DAMAGED && has_moves);
}

static void add_game(App *app, const Game *pasted, PasteResult *result)
{
    Document *document = &app->file->document;
    play_import_game(app, pasted, result->count == 0);
    document_commit(document, result->count > 0);
    if (result->count++ == 0) {
        result->first = document->id;
    }
}

static bool add_games(App *app, Slice text, PasteResult *result, Error *error)
{
    Reader *reader = reader_open(stream_from_memory(text), NULL, error);
    if (reader == NULL) {
        return false;
    }

    Parser parser = parser_new((ParseOptions){0});
    RawGame raw;
    while (reader_next(reader, &raw, error) == READ_GAME && raw.is_game) {
        parser_read(&parser, &raw);
        note_problem(result, &parser);
        if (is_worth_adding(&parser)) {
            add_game(app, &parser.game, result);
        }
    }
    parser_free(&parser);
    reader_close(reader);

    bool has_problem = result->problem.message[0] != '\0';
    return result->count > 0 ||
           FAIL(error, "%s", has_problem ? result->problem.message : "it is neither a FEN nor PGN");
}

static bool paste_games(App *app, Slice text, Error *error)
{
    PasteResult result = {0};
    if (!add_games(app, text, &result, error) ||
        !document_show_game(&app->file->document, result.first, error)) {
        return false;
    }

    bool has_problem = result.problem.message[0] != '\0';
    bool has_moves = document_node(&app->file->document)->child != NO_NODE;
    app_set_focus(app, has_moves ? FOCUS_MOVES : FOCUS_BOARD);
    app->autoplay_at = NEVER;
    app_say(app, has_problem ? MESSAGE_ERROR : MESSAGE_NOTE, "Pasted %zu game%s%s%s.", result.count,
            plural(result.count), has_problem ? ", with an error on " : "", result.problem.message);
    return true;
}

/* A line with EPD operations is left to the PGN reader, which keeps them. */
static bool is_one_fen(Slice text)
{
    return fen_looks_like(text) && !slice_has(text, '\n') && !slice_has(text, ';');
}

/* Runs `command` with the text after it, and says `note` if that says nothing itself. */
static bool paste_as_line(App *app, const char *command, Slice text, const char *note, Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%.*s", command, SLICE_ARGS(text));
    bool done = command_run(app, buffer_text(&line), error);
    if (done && app->message.length == 0) {
        app_say(app, MESSAGE_NOTE, "%s", note);
    }
    buffer_free(&line);
    return done;
}

static bool paste(App *app, Slice text, Error *error)
{
    if (is_one_fen(slice_trim(text))) {
        return paste_as_line(app, "fen ", slice_trim(text), "Pasted a position.", error);
    }
    if (!mode_check_none(app, error)) {
        return false;
    }
    if (is_one_source(text)) {
        return paste_as_line(app, "open-also ", slice_trim(text), "Pasted an address.", error);
    }

    /* Moves from White's first are a game of their own. */
    const Position *position = &app->file->document.position;
    bool is_under_way = position->move_number > 1 || position->turn == BLACK;
    if (is_under_way && move_run_continues_game(app, text)) {
        return paste_as_line(app, "", text, "Pasted the moves.", error);
    }
    return paste_games(app, text, error);
}

void paste_text(App *app, Slice text)
{
    Error error;
    if (!token_check_absent(text, &error) || !paste(app, text, &error)) {
        app_say(app, MESSAGE_ERROR, "Not pasted: %s.", error.message);
    }
}

void paste_copy_fen(App *app, const Position *position)
{
    buffer_add(&app->wants_copied, fen_format(position).text);
    app_say(app, MESSAGE_NOTE, "Copied the FEN.");
}

static bool run_copy_fen(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    paste_copy_fen(app, &app->file->document.position);
    return true;
}

static bool run_copy_pgn(App *app, Slice arguments UNUSED, Error *error)
{
    if (!app_check_editable(app, error)) {
        return false;
    }
    pgn_write(&app->file->document.game, (Omissions){0}, &app->wants_copied);
    app_say(app, MESSAGE_NOTE, "Copied the game as PGN.");
    return true;
}

/* clang-format off */
const Command PASTE_COMMANDS[] = {
    {"copy-fen", "", "y", GROUP_SHOW, SCREEN_ONLY | ONLY_LOOKS, run_copy_fen,
     "Copy the position's FEN to the clipboard"},
    {"copy-pgn", "", "Y", GROUP_SHOW, SCREEN_ONLY | ONLY_LOOKS, run_copy_pgn,
     "Copy the game to the clipboard, as PGN"},
    {0},
};
/* clang-format on */
