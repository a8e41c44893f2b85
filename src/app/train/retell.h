/* Saying in plain mode and in scripts what the screen shows in its panels. */
#ifndef TABIYA_APP_TRAIN_RETELL_H
#define TABIYA_APP_TRAIN_RETELL_H

#include "app/app.h"

/* The line that has just begun, and its task. */
void retell_task(App *app);

/* The comments and moves that the end of a line has brought into view, and how it went. */
void retell_line(App *app);

#endif
