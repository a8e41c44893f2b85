/* The output of plain mode and of scripts. */
#ifndef TABIYA_CLI_PRINT_H
#define TABIYA_CLI_PRINT_H

#include "app/app.h"

/* Prints the output and the message that the last command left, and clears them. */
void print_results(App *app);

void print_menu(const Menu *menu);

/* Flushes standard output. Returns the errno of the first write to it that failed, or 0. */
int print_flush(void);

#endif
