/* Which glyphs and diagrams a score for people has, and what stands under a diagram. */
#ifndef TABIYA_EXPORT_MARKS_H
#define TABIYA_EXPORT_MARKS_H

#include "game/walk.h"
#include "pgn/writer.h"

/* Whether the glyph is printed: it has a symbol, and is no request for a diagram. */
bool marks_show_glyph(Nag nag);

/* Whether the annotator asked for a diagram at the move, in a way that is not omitted. */
bool marks_ask_for_diagram(const Game *game, NodeId node, Omissions omit);

/* On a page, a review's blunders in the main line get one too. */
bool marks_call_for_diagram(const Walk *walk, Omissions omit);

/* "12...Nf6?!": the move that the walk has reached, with the glyphs that judge it. */
void marks_add_move(const Walk *walk, Omissions omit, bool has_number, Buffer *out);

/* "After 12...Nf6: White to move", or "After 30.Qh7#: checkmate". `move` is the name of the move
 * that led to `position`, with its number; if it is empty, the caption is "White to move". */
void marks_add_caption(const Position *position, Slice move, Buffer *out);

#endif
