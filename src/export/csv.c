/* CSV: a row of tags for each game. The columns are fixed, so that rows can be streamed. */
#include "base/memory.h"
#include "export/formats.h"
#include "export/quote.h"
#include "game/line.h"
#include "game/tags.h"

static const char *const COLUMNS[] = {
    "Event",    "Site",     "Date", "Round",   "White",       "Black",       "Result",
    "WhiteElo", "BlackElo", "ECO",  "Opening", "TimeControl", "Termination", "FEN",
};

void export_csv_header(Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        csv_add_cell(out, COLUMNS[i]);
        buffer_add_char(out, ',');
    }
    buffer_add(out, "Plies\n");
}

void export_csv(const Game *game, const ExportOptions *options UNUSED, Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        const char *value = strcmp(COLUMNS[i], "Result") == 0 ? result_text(game_result(game))
                                                              : game_tag(game, COLUMNS[i]);
        csv_add_cell(out, value != NULL ? value : "");
        buffer_add_char(out, ',');
    }
    buffer_printf(out, "%zu\n", line_main_length(game));
}
