/* A column is the mean rating of an equal share of the games, so that a pause takes no room. */
#include "report/rating_graph.h"

#include <math.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"

enum { ROWS = 3, COLUMNS = 42, LEVELS_IN_A_ROW = 8 };

typedef struct {
    Speed speed;
    int *ratings;
    size_t count;
    int lowest; /* of the columns, so that one mistyped rating does not flatten the graph */
    int highest;
    Range first_date;
    Range last_date;
} Series;

static Speed commonest_speed(const Stats *stats)
{
    size_t counts[SPEED_COUNT] = {0};
    Speed commonest = SPEED_UNKNOWN;
    for (size_t i = 0; i < stats->count; i++) {
        Speed speed = stats->games[i].speed;
        counts[speed] += stats->games[i].rating > 0;
        commonest = counts[speed] > counts[commonest] ? speed : commonest;
    }
    return commonest;
}

/* With few games, one fills several columns. */
static int rating_at(const Series *series, size_t column)
{
    size_t first = column * series->count / COLUMNS;
    size_t end = (column + 1) * series->count / COLUMNS;
    end = end > first ? end : first + 1;
    double sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += series->ratings[i];
    }
    return (int)lround(sum / (double)(end - first));
}

/* Games with no date are sorted first, and have no place among those that have one. */
static Series series_of(const Stats *stats)
{
    Series series = {commonest_speed(stats), .ratings = memory_new(stats->count, sizeof(int))};
    bool has_dates = stats->count > 0 && stats->games[stats->count - 1].date.least > 0;
    for (size_t i = 0; i < stats->count; i++) {
        const PlayedGame *game = &stats->games[i];
        if (game->speed != series.speed || game->rating == 0 ||
            (has_dates && game->date.least == 0)) {
            continue;
        }
        series.first_date = series.count == 0 ? game->date : series.first_date;
        series.ratings[series.count++] = game->rating;
        series.highest = larger(series.highest, game->rating);
        series.last_date = game->date;
    }
    series.lowest = series.highest;
    for (size_t column = 0; column < COLUMNS && series.count > 0; column++) {
        series.lowest = smaller(series.lowest, rating_at(&series, column));
    }
    return series;
}

/* From 1 to the height of the graph. */
static int level_at(const Series *series, size_t column)
{
    double share =
        (double)(rating_at(series, column) - series->lowest) / (series->highest - series->lowest);
    return 1 + (int)lround(share * (ROWS * LEVELS_IN_A_ROW - 1));
}

static void write_bars(const Series *series, int row, bool is_ascii, Buffer *out)
{
    static const char *const BARS[2][LEVELS_IN_A_ROW + 1] = {
        {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
        {" ", "_", "_", ".", ".", ":", ":", "#", "#"},
    };
    int base = (ROWS - 1 - row) * LEVELS_IN_A_ROW;
    for (size_t column = 0; column < COLUMNS; column++) {
        int level = clamped(level_at(series, column) - base, 0, LEVELS_IN_A_ROW);
        buffer_add(out, BARS[is_ascii][level]);
    }
}

static void write_row(const Series *series, int row, bool is_ascii, Buffer *out)
{
    if (row == 0 || row == ROWS - 1) {
        buffer_printf(out, "%4d ", row == 0 ? series->highest : series->lowest);
    } else {
        buffer_printf(out, "%4s ", "");
    }
    write_bars(series, row, is_ascii, out);
    buffer_add(out, "  ");
}

void rating_graph_write(const Stats *stats, bool is_ascii, Buffer *out)
{
    Series series = series_of(stats);
    if (series.lowest < series.highest) {
        write_row(&series, 0, is_ascii, out);
        if (series.speed == SPEED_UNKNOWN) {
            buffer_add(out, "Rating\n");
        } else {
            buffer_printf(out, "Rating in %s\n", speed_name(series.speed));
        }
        write_row(&series, 1, is_ascii, out);
        buffer_printf(out, "from %d to %d\n", series.ratings[0], series.ratings[series.count - 1]);
        write_row(&series, 2, is_ascii, out);
        date_write_span(series.first_date, series.last_date, out);
        buffer_add_char(out, '\n');
    }
    free(series.ratings);
}
