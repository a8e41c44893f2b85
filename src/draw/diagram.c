/* Positions in plain text. */
#include "draw/diagram.h"

#include "base/ascii.h"

char diagram_file_label(int file, Coords coords)
{
    return (char)((coords == COORDS_INDEX ? '0' : 'a') + file);
}

char diagram_rank_label(int rank, Coords coords)
{
    return (char)((coords == COORDS_INDEX ? '0' : '1') + rank);
}

static char symbol_of(Piece piece, Language language)
{
    if (piece.type == NO_PIECE) {
        return '.';
    }
    char letter = piece_letter(piece.type, language);
    return (char)(piece.color == WHITE ? letter : ascii_to_lower(letter));
}

void diagram_write_setup(const Setup *setup, bool flipped, Notation notation, Buffer *out)
{
    for (int row = 0; row < BOARD_SIZE; row++) {
        int rank = flipped ? row : RANK_8 - row;
        buffer_printf(out, "%c ", diagram_rank_label(rank, notation.coords));
        for (int column = 0; column < BOARD_SIZE; column++) {
            Square square = square_at(flipped ? FILE_H - column : column, rank);
            buffer_printf(out, " %c", symbol_of(setup->squares[square], notation.language));
        }
        buffer_add_char(out, '\n');
    }

    buffer_add(out, "  ");
    for (int column = 0; column < BOARD_SIZE; column++) {
        buffer_printf(out, " %c",
                      diagram_file_label(flipped ? FILE_H - column : column, notation.coords));
    }
    buffer_add_char(out, '\n');
}

void diagram_write(const Position *position, bool flipped, Notation notation, Buffer *out)
{
    Setup setup = setup_from_position(position);
    diagram_write_setup(&setup, flipped, notation, out);
}
