/* What makes the computer seem a person, to one who faces it on the screen: it takes its time, and
 * at a weak level it resigns and offers draws. */
#ifndef TABIYA_APP_PLAY_MANNERS_H
#define TABIYA_APP_PLAY_MANNERS_H

#include "app/app.h"
#include "uci/client.h"

/* With a clock, a limit for the built-in engine where a person would not ponder; or else 0. */
Milliseconds manners_longest_search(const App *app);

/* These are for the computer's turn at the end of the main line, once it has found its move. */

/* How long the move should take in all; 0 where it is played at once. */
Milliseconds manners_thinking_time(const App *app, const SearchReport *report);

/* Call once for each turn. True if it resigns in place of moving. */
bool manners_weigh_game(App *app, const SearchReport *report);

/* Call after the move. It may offer a draw with it. */
void manners_offer_draw(App *app);

/* Whether its offer stands at the end of the main line. */
bool manners_offers_draw(const App *app);

#endif
