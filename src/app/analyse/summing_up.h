/* Showing the summary of the game on the board. */
#ifndef TABIYA_APP_ANALYSE_SUMMING_UP_H
#define TABIYA_APP_ANALYSE_SUMMING_UP_H

#include "app/app.h"

/* The screen keeps it up until it is hidden, and the other front ends print it. Fails if too few of
 * the moves have scores. */
bool summing_up_show(App *app, Error *error);

bool summing_up_is_shown(const App *app);
void summing_up_hide(App *app);

/* Appends the table, in `most_lines` if it can be. False, again, for too few scores. */
bool summing_up_write(const App *app, size_t most_lines, Buffer *out);

#endif
