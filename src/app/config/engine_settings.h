/* What the option table calls when a setting for engines changes. An engine that it concerns is
 * closed, and its job starts another at the next tick. */
#ifndef TABIYA_APP_CONFIG_ENGINE_SETTINGS_H
#define TABIYA_APP_CONFIG_ENGINE_SETTINGS_H

#include "app/app.h"

bool apply_analysis_engine(App *app, Error *error);
bool apply_analysis_limits(App *app, Error *error);
bool apply_book(App *app, Error *error);
bool apply_engine(App *app, Error *error);
bool apply_players(App *app, Error *error);

/* Whether an engine's command could be just that name: it is on PATH, or in /usr/games. */
bool engine_is_installed(const char *name);

#endif
