/* One short search of the position shown, for a hint or to answer the offer of a draw. Leaving the
 * position drops the question. */
#ifndef TABIYA_APP_PLAY_ADVICE_H
#define TABIYA_APP_PLAY_ADVICE_H

#include "app/app.h"
#include "base/error.h"
#include "chess/position.h"

typedef enum { ADVICE_NONE, ADVICE_HINT, ADVICE_DRAW } AdviceRequest;

bool advice_ask(App *app, AdviceRequest request, Error *error);

/* The hint that was given for the position shown, or NO_MOVE. */
Move advice_hint(const App *app);

bool advice_is_awaited(const App *app);
bool advice_is_weighing_draw(const App *app);

/* Drops any question, and the hint. */
void advice_forget(App *app);

#endif
