/* The formats that give a game, or one of its positions, on a line. */
#include "chess/fen.h"
#include "chess/san.h"
#include "export/formats.h"
#include "game/replay.h"
#include "game/tags.h"

static NodeId first_move(const Game *game)
{
    return game_node(game, ROOT_NODE)->child;
}

/* `start_suffix` follows the starting position, if that is written. */
static void write_positions(const Game *game, bool every_ply, FenText (*format)(const Position *),
                            const char *start_suffix, Buffer *out)
{
    Replay replay = replay_main_line(game);
    do {
        if (every_ply || replay_next_node(&replay) == NO_NODE) {
            buffer_add(out, format(&replay.position).text);
            if (replay.node == ROOT_NODE && start_suffix != NULL) {
                buffer_printf(out, " %s", start_suffix);
            }
            buffer_add_char(out, '\n');
        }
    } while (replay_step(&replay));
}

void export_fen(const Game *game, const ExportOptions *options, Buffer *out)
{
    write_positions(game, options->every_ply, fen_format, NULL, out);
}

/* A game that was read from an EPD line keeps its operations in a tag. */
void export_epd(const Game *game, const ExportOptions *options, Buffer *out)
{
    write_positions(game, options->every_ply, fen_format_epd,
                    options->omit.tags ? NULL : game_known_tag(game, "EPD"), out);
}

static void write_moves(const Game *game, bool as_uci, Omissions omit, Buffer *out)
{
    Position position = game->start;
    for (NodeId node = first_move(game); node != NO_NODE; node = game_node(game, node)->child) {
        Move move = game_node(game, node)->move;
        MoveText text = as_uci ? uci_format(move, position.chess960)
                               : san_format_and_play(&position, move, LANGUAGE_ENGLISH);
        if (omit.checks) {
            san_drop_check(&text);
        }
        if (node != first_move(game)) {
            buffer_add_char(out, ' ');
        }
        buffer_add_slice(out, (Slice){text.text, text.length});
    }
    buffer_add_char(out, '\n');
}

void export_san(const Game *game, const ExportOptions *options, Buffer *out)
{
    write_moves(game, false, options->omit, out);
}

void export_uci(const Game *game, const ExportOptions *options, Buffer *out)
{
    write_moves(game, true, options->omit, out);
}
