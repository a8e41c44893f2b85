/* Another game against the same opponent, with the colours changed. */
#ifndef TABIYA_APP_PLAY_REMATCH_H
#define TABIYA_APP_PLAY_REMATCH_H

#include "app/open_file.h"

/* For the file's game, which was played on Lichess: the arguments of `lichess` that offer another.
 */
void rematch_set_online(OpenFile *file, const char *line);

#endif
