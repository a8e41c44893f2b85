/* A position drawn in plain text. */
#ifndef TABIYA_DRAW_DIAGRAM_H
#define TABIYA_DRAW_DIAGRAM_H

#include "base/buffer.h"
#include "chess/move_input.h"
#include "chess/setup.h"

/* Eight rows of letters, capitals for White, with the ranks and files labelled. */
void diagram_write(const Position *position, bool flipped, Notation notation, Buffer *out);
void diagram_write_setup(const Setup *setup, bool flipped, Notation notation, Buffer *out);

/* The label of a file or a rank, counted from 0, as `coords` has them. */
char diagram_file_label(int file, Coords coords);
char diagram_rank_label(int rank, Coords coords);

#endif
