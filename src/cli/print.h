/* The output of plain mode and of scripts. */
#ifndef TABIYA_CLI_PRINT_H
#define TABIYA_CLI_PRINT_H

#include "app/app.h"

/* Prints the output and the message that the last command left, and clears them. */
void print_results(App *app);

void print_menu(const Menu *menu);

#endif
