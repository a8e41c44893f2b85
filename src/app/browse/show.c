/* Commands that show something as text. */
#include <stdlib.h>

#include "app/arguments.h"
#include "app/command.h"
#include "app/play/play.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "draw/describe.h"
#include "draw/diagram.h"
#include "pgn/writer.h"

static bool run_fen(App *app, Slice arguments, Error *error)
{
    if (arguments.length == 0) {
        buffer_printf(&app->output, "%s\n", fen_format(&app->file->document.position).text);
        return true;
    }

    Slice fen = argument_unquoted(arguments);
    Position start;
    bool is_read = fen_parse(fen, false, &start, error);
    if (!is_read && app->file->document.position.chess960) {
        /* A FEN alone may not show that it is Chess960, but the game on the board suggests it. */
        is_read = fen_parse(fen, true, &start, error);
    }
    if (!is_read) {
        return FAIL(error, "bad FEN: %s", error->message);
    }
    play_new_game(app, &start);
    return true;
}

static bool run_pgn(App *app, Slice arguments UNUSED, Error *error)
{
    if (!app_check_editable(app, error)) {
        return false;
    }
    pgn_write(&app->file->document.game, (Omissions){0}, &app->output);
    return true;
}

static bool run_board(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    diagram_write(&app->file->document.position, app->flipped, app_notation(app), &app->output);
    return true;
}

static bool run_describe(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    const Document *document = &app->file->document;
    if (document->node != ROOT_NODE) {
        describe_move(&document->game, document->node, &app->output);
    }
    describe_position(&document->position, &app->output);
    play_describe(app, &app->output);
    buffer_add_char(&app->output, '\n');
    return true;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(((const MoveText *)a)->text, ((const MoveText *)b)->text);
}

static bool run_moves(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    MoveList list;
    MoveText texts[MOST_MOVES];
    movegen_legal(&app->file->document.position, &list);
    for (size_t i = 0; i < list.count; i++) {
        texts[i] = san_format(&app->file->document.position, list.moves[i], app_language(app));
    }

    qsort(texts, list.count, sizeof *texts, compare_texts);
    for (size_t i = 0; i < list.count; i++) {
        buffer_printf(&app->output, "%s%s", i > 0 ? " " : "", texts[i].text);
    }
    buffer_add_char(&app->output, '\n');
    return true;
}

static bool run_opening(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    const Opening *opening = app_opening(app);
    if (opening != NULL) {
        buffer_printf(&app->output, "%s %s\n", opening->eco, opening->name);
    } else {
        buffer_add(&app->output, "No named opening\n");
    }
    return true;
}

/* clang-format off */
const Command SHOW_COMMANDS[] = {
    {"fen", "[FEN]", "", GROUP_SHOW, 0, run_fen,
     "Show the position's FEN, or add a game from one"},
    {"pgn", "", "", GROUP_SHOW, ONLY_LOOKS, run_pgn,
     "Show the game as PGN"},
    {"board", "", "", GROUP_SHOW, ONLY_LOOKS, run_board,
     "Show the board as text"},
    {"describe", "", "", GROUP_SHOW, ONLY_LOOKS, run_describe,
     "Say the last move and the position in words"},
    {"moves", "", "", GROUP_SHOW, ONLY_LOOKS, run_moves,
     "Show the legal moves"},
    {"opening", "", "", GROUP_SHOW, ONLY_LOOKS, run_opening,
     "Show the opening's ECO code and name"},
    {0},
};
/* clang-format on */
