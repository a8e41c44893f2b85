/* CSV: a row of tags for each game. The columns are fixed, so that rows can be streamed. */
#include "base/memory.h"
#include "export/formats.h"
#include "game/line.h"
#include "game/tags.h"

static const char *const COLUMNS[] = {
    "Event",    "Site",     "Date", "Round",   "White",       "Black",       "Result",
    "WhiteElo", "BlackElo", "ECO",  "Opening", "TimeControl", "Termination", "FEN",
};

/* Spreadsheets in much of Europe split at semicolons, so those are quoted too. */
static void add_cell(Buffer *out, const char *text)
{
    bool is_quoted = strpbrk(text, ",;\"") != NULL;
    buffer_add(out, is_quoted ? "\"" : "");
    if (text[0] != '\0' && strchr("=+-@", text[0]) != NULL) {
        buffer_add_char(out, '\''); /* or a spreadsheet would run it as a formula */
    }
    for (; *text != '\0'; text++) {
        buffer_add_repeated(out, *text, *text == '"' ? 2 : 1);
    }
    buffer_add(out, is_quoted ? "\"," : ",");
}

void export_csv_header(Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        add_cell(out, COLUMNS[i]);
    }
    buffer_add(out, "Plies\n");
}

void export_csv(const Game *game, const ExportOptions *options UNUSED, Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        const char *value = strcmp(COLUMNS[i], "Result") == 0 ? result_text(game_result(game))
                                                              : game_tag(game, COLUMNS[i]);
        add_cell(out, value != NULL ? value : "");
    }
    buffer_printf(out, "%zu\n", line_length(game, line_end(game, ROOT_NODE)));
}
