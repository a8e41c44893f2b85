/* Showing a table whose rows lead somewhere. */
#ifndef TABIYA_APP_REPORT_H
#define TABIYA_APP_REPORT_H

#include "app/app.h"
#include "export/table.h"

/* On the screen it is a menu, in which a row runs "COMMAND N", counting from 1. Elsewhere it is
 * printed, with those numbers. */
void report_show(App *app, const char *title, const Table *table, const char *command,
                 size_t selected);

/* Whether the arguments are a number; if so `*index` is that row's, or SIZE_MAX if there is none.
 */
bool report_read_row(Slice arguments, size_t row_count, size_t *index);

#endif
