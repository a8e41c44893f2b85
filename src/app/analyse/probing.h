/* The tablebases' word on the position shown. */
#ifndef TABIYA_APP_ANALYSE_PROBING_H
#define TABIYA_APP_ANALYSE_PROBING_H

#include "app/app.h"
#include "tablebase/probe.h"

/* Opens the folders of the option `syzygy`, for the board and for the engines that are running. */
bool probing_apply_option(App *app, Error *error);

/* Looks the position shown up, unless that is done already. */
void probing_follow(App *app);

/* What that found, if it is about the position shown; or NULL. */
const Probe *probing_result(const App *app);

#endif
