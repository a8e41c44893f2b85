/* A report that has been shown, and is kept so that its rows can be chosen. */
#ifndef TABIYA_APP_REPORTS_SHOWN_SHEET_H
#define TABIYA_APP_REPORTS_SHOWN_SHEET_H

#include "app/browse/list.h"
#include "report/sheet.h"

/* A zeroed ShownSheet has none. */
typedef struct {
    Sheet *sheet;
    size_t selected;
} ShownSheet;

SheetStyle shown_sheet_style(const App *app);

/* Takes the sheet over, which may be NULL, in place of the last. */
void shown_sheet_replace(ShownSheet *shown, Sheet *sheet);

/* As report_show() does, with the text around the table. */
void shown_sheet_show(App *app, const ShownSheet *shown, const char *command);

/* Whether the arguments are a number. If so, `*row` is as report_read_row() leaves it. */
bool shown_sheet_read_row(const ShownSheet *shown, Slice arguments, size_t *row);

/* Lists the games of a row, under the name of `player` unless that is NULL. Esc there calls
 * `go_back`. */
bool shown_sheet_list_games(App *app, ShownSheet *shown, size_t row, const char *player,
                            ListOrigin *go_back, Error *error);

#endif
