/* What a page for people calls a game, and which of its positions get a diagram. The web page and
 * the PDF share these. All of it is plain text, which the caller escapes. */
#ifndef TABIYA_EXPORT_TITLES_H
#define TABIYA_EXPORT_TITLES_H

#include "game/game.h"
#include "pgn/writer.h"

/* The players, or else the name of the study's chapter or of the event. Never empty. */
void titles_add_title(const Game *game, Buffer *out);

/* "Moscow, round 6, 1960.03.26, E69, annotated by Tal": what is known and is not in the title. */
void titles_add_subtitle(const Game *game, Buffer *out);

/* Appends the words that introduce the game or ask an exercise's question. False if it has none. */
bool titles_add_preamble(const Game *game, Buffer *out);

/* The comment before the first move, without what belongs to the preamble. */
const char *titles_first_comment(const Game *game);

/* Whether the tags make the game's moves an answer to be found, and if so by which side. */
bool titles_is_exercise(const Game *game, Color *solver);

/* Whether the annotator asked for a diagram after the move, in a way that is not omitted. */
bool titles_has_diagram_mark(const Game *game, NodeId node, Omissions omit);

/* Whether a review called the move a blunder, and its notes are not omitted. */
bool titles_is_blunder(const Game *game, NodeId node, Omissions omit);

/* "After 12...Nf6: White to move", or "After 30.Qh7#: checkmate". `move` is the name of the move
 * that led to `position`, with its number; if it is empty, the caption is "White to move". */
void titles_add_caption(const Position *position, Slice move, Buffer *out);

/* Whether the glyph is printed: it has a symbol, and is no request for a diagram. */
bool titles_shows_glyph(Nag nag);

#endif
