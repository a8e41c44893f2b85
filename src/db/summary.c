/* A game's line in a list. */
#include "db/summary.h"

#include "base/width.h"
#include "game/line.h"
#include "game/tags.h"

enum { NUMBER_WIDTH = 6, PLIES_WIDTH = 3 };

const char *const COLUMN_TAGS[COLUMN_COUNT] = {"White", "Black", "Result",   "Date",    "ECO",
                                               "Event", "Site",  "WhiteElo", "BlackElo"};

Summary summary_of(const Game *game)
{
    Summary summary = {.plies = line_length(game, line_end(game, ROOT_NODE))};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const char *value = game_tag(game, COLUMN_TAGS[i]);
        summary.values[i] = value != NULL ? value : "";
    }
    summary.values[COLUMN_RESULT] = result_text(game_result(game));
    return summary;
}

static const char *or_unknown(const char *value)
{
    return value[strspn(value, "?.")] != '\0' ? value : "?";
}

void summary_write(const Summary *summary, size_t number, bool aligned, Buffer *out)
{
    static const size_t WIDTHS[] = {[COLUMN_WHITE] = 20,
                                    [COLUMN_BLACK] = 20,
                                    [COLUMN_RESULT] = 7,
                                    [COLUMN_DATE] = 10,
                                    [COLUMN_ECO] = 3};
    char separator = aligned ? ' ' : '\t';

    buffer_printf(out, "%*zu%c", aligned ? NUMBER_WIDTH : 0, number, separator);
    for (Column column = COLUMN_WHITE; column <= COLUMN_ECO; column++) {
        Slice value = slice_of(or_unknown(summary->values[column]));
        if (aligned) {
            text_add_padded(out, value, WIDTHS[column]);
        } else {
            utf8_add_without_direction_controls(out, value);
        }
        buffer_add_char(out, separator);
    }
    buffer_printf(out, "%*zu%c", aligned ? PLIES_WIDTH : 0, summary->plies, separator);
    utf8_add_without_direction_controls(out, slice_of(or_unknown(summary->values[COLUMN_EVENT])));
    buffer_add_char(out, '\n');
}
