/* Playing moves on the board, and keeping the result in step with them. */
#ifndef TABIYA_APP_PLAY_PLAY_H
#define TABIYA_APP_PLAY_PLAY_H

#include "app/app.h"

/* Adds a game from `start`, in place of the current one if that is empty. It gets the clock
 * and the opponent that were last chosen, except in a reserved file. */
void play_new_game(App *app, const Position *start);

/* Whether the file is no place to play a game: the reference file on a visit, one that is being
 * watched, or a repertoire, where the game would become a chapter. A script may play in that. */
bool play_file_is_reserved(const App *app);

/* From a reserved file, goes back to the user's own or shows a new one, and returns true. */
bool play_leave_reserved_file(App *app);

/* Starts an edit that adds a copy of `game`, one of several from elsewhere. Only the first may take
 * the place of an empty game, since one that has no moves looks empty itself. */
void play_import_game(App *app, const Game *game, bool is_first);

/* Gives the board the focus, with the cursor on the near side. */
void play_focus_board(App *app);

/* Fails in a game that has a result. */
bool play_check_unfinished(const App *app, Error *error);

/* Fails where no new move may be added: the game is over there, or could not be read. */
bool play_check_open(const App *app, Error *error);

/* A game that is over, or is being played, must not be lengthened by moves from elsewhere.
 * Gives the end of such a game, and NO_NODE for any other. */
NodeId play_fixed_end(const App *app);

/* Adds a move that the line lacks, whoever's turn it is. */
bool play_add_move(App *app, Move move, Error *error);

/* Follows the line if it has the move, and otherwise adds the move. */
bool play_move(App *app, Move move, Error *error);

/* Reads the text as a move and plays it. On the screen, a bare promotion opens the picker. */
bool play_typed_move(App *app, Slice text, Error *error);

void play_ask_for_promotion(App *app, Move move);

/* Call after an edit to the tree, with the end that the main line had before. A result that came
 * from that end is withdrawn, and one that the new end forces is set. Any other result, such as
 * that of a game resigned long ago, stays. */
void play_update_result(App *app, NodeId old_end);

/* Ends the game at the end of its main line, and announces that. */
void play_conclude(App *app, Verdict verdict, Result result);

/* Ends it against the side to move there. The board stays on its move, which may be having a
 * comment typed for it. */
void play_lose_on_time(App *app);

/* Whose move it is, or how the game ended, as a sentence or two. */
void play_describe(const App *app, Buffer *out);

#endif
