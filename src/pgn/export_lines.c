/* One-line formats. */
#include "pgn/export_lines.h"

#include "chess/fen.h"

static void add_fen(const Position *position, Buffer *out)
{
    buffer_add(out, fen_format(position).text);
    buffer_add_char(out, '\n');
}

void export_fen(const Game *game, const ExportOptions *options, Buffer *out)
{
    Position position = game->start;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        if (options->every_ply) {
            add_fen(&position, out);
        }
        position_play(&position, game_node(game, node)->move);
    }
    add_fen(&position, out);
}
