/* Analysis of the position shown. The screen reads it as it deepens; plain mode prints it once the
 * engine has had its time. */
#ifndef TABIYA_APP_ANALYSE_ANALYSIS_H
#define TABIYA_APP_ANALYSE_ANALYSIS_H

#include "app/app.h"
#include "chess/names.h"
#include "uci/client.h"

/* Whether it follows every position that is shown. */
bool analysis_is_on(const App *app);
void analysis_stop(App *app);

/* What is known of the position shown, and never of another; or NULL. */
const SearchReport *analysis_report(const App *app);

/* The first move of the best line, unless the tablebases know a better result; or NO_MOVE. */
Move analysis_best_move(const App *app);

/* In the tablebases it is "win", "draw" or "loss" for the mover, or else a mate that they agree
 * with. */
EvaluationText analysis_line_score(const App *app, const EngineLine *line);

/* Appends the line as "14... Nf6 15. e5". With `is_tight`, no space follows a number. */
void analysis_write_line(const SearchReport *report, size_t index, Language language, bool is_tight,
                         Buffer *out);

#endif
