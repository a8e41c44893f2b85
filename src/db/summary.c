/* A game's line in a list. */
#include "db/summary.h"

#include "base/width.h"
#include "game/line.h"
#include "game/tags.h"

enum { NUMBER_WIDTH = 6, PLIES_WIDTH = 3 };

const char *const COLUMN_TAGS[COLUMN_COUNT] = {"White", "Black", "Result", "Date",     "ECO",
                                               "Event", "Site",  "Round",  "WhiteElo", "BlackElo"};

static const char *tag_or_empty(const Game *game, const char *name)
{
    const char *value = game_tag(game, name);
    return value != NULL ? value : "";
}

Summary summary_of(const Game *game)
{
    Summary summary = {.plies = line_main_length(game)};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        summary.values[i] = tag_or_empty(game, COLUMN_TAGS[i]);
    }
    summary.values[COLUMN_RESULT] = result_text(game_result(game));
    return summary;
}

Summary summary_of_puzzle(const Game *game)
{
    Summary summary = summary_of(game);
    summary.is_puzzle =
        game_known_tag(game, "White") == NULL && game_known_tag(game, "Black") == NULL;
    summary.rating = tag_or_empty(game, "Rating");
    summary.themes = tag_or_empty(game, "Themes");
    return summary;
}

static const char *or_unknown(const char *value)
{
    return value[strspn(value, "?.")] != '\0' ? value : "?";
}

static void write_columns(const Summary *summary, size_t number, bool aligned, Buffer *out)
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

/* The themes come last, since they are long. */
static void write_aligned_puzzle(const Summary *summary, size_t number, Buffer *out)
{
    enum { ID_WIDTH = 8, RATING_WIDTH = 4 };
    buffer_printf(out, "%*zu ", NUMBER_WIDTH + 1, number);
    text_add_padded(out, slice_of(or_unknown(summary->values[COLUMN_EVENT])), ID_WIDTH);
    buffer_add_char(out, ' ');
    text_add_padded(out, slice_of(or_unknown(summary->rating)), RATING_WIDTH);
    buffer_printf(out, " %*zu ", PLIES_WIDTH, summary->plies);
    utf8_add_without_direction_controls(out, slice_of(summary->themes));
    buffer_add_char(out, '\n');
}

void summary_write(const Summary *summary, size_t number, bool aligned, Buffer *out)
{
    if (!summary->is_puzzle) {
        write_columns(summary, number, aligned, out);
    } else if (aligned) {
        write_aligned_puzzle(summary, number, out);
    } else {
        Summary shown = *summary;
        shown.values[COLUMN_WHITE] = summary->rating;
        shown.values[COLUMN_BLACK] = summary->themes;
        write_columns(&shown, number, false, out);
    }
}
