/* A sheet as a menu, or as text. */
#include "app/reports/shown_sheet.h"

#include "app/report.h"
#include "base/memory.h"

SheetStyle shown_sheet_style(const App *app)
{
    return sheet_text_style(app->options.ascii);
}

void shown_sheet_replace(ShownSheet *shown, Sheet *sheet)
{
    sheet_free(shown->sheet);
    *shown = (ShownSheet){.sheet = sheet};
}

static void print_sheet(App *app, const Sheet *sheet, const char *command)
{
    buffer_printf(&app->output, "%s\n%s", buffer_text(&sheet->title), buffer_text(&sheet->preface));
    if (sheet->is_numbered) {
        table_write(&sheet->table, TABLE_TEXT, &app->output);
    } else {
        report_show(app, "", &sheet->table, command, 0);
    }
}

void shown_sheet_show(App *app, const ShownSheet *shown, const char *command)
{
    const Sheet *sheet = shown->sheet;
    if (app->front_end == FRONT_SCREEN) {
        report_show(app, buffer_text(&sheet->title), &sheet->table, command, shown->selected);
        app->menu.preface = string_clone(buffer_text(&sheet->preface));
        app->menu.fixed_columns = sheet->fixed_columns;
    } else {
        print_sheet(app, sheet, command);
    }
    app_say(app, MESSAGE_NEWS, "%s", buffer_text(&sheet->summary));
}

bool shown_sheet_read_row(const ShownSheet *shown, Slice arguments, size_t *row)
{
    return report_read_row(arguments, shown->sheet != NULL ? shown->sheet->row_count : 0, row);
}

bool shown_sheet_list_games(App *app, ShownSheet *shown, size_t row, const char *player,
                            ListOrigin *go_back, Error *error)
{
    size_t count = 0;
    const GameId *games = sheet_games_of(shown->sheet, row, &count);
    shown->selected = row;
    Buffer title = {0};
    if (player != NULL) {
        buffer_printf(&title, "%s, ", player);
    }
    buffer_add(&title, shown->sheet->rows[row].title);
    bool is_listed =
        list_show_games(app, id_set_of(games, count), buffer_text(&title), go_back, error);
    buffer_free(&title);
    return is_listed;
}
