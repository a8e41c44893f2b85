/* Glickman's update for one game, and the table of ratings. */
#include "train/progress/rating.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/tags.h"
#include "query/tag_value.h"

enum {
    FIRST_RATING = 1500,
    FIRST_DEVIATION = 350,
    THEME_DEVIATION = 150,
    LEAST_DEVIATION = 70, /* so that the rating can still follow a player who improves */
    PUZZLE_DEVIATION = 80,
    LEAST_RATING = 100,
    POINTS_FOR_TENFOLD_ODDS = 400,
};

Rating rating_initial(void)
{
    return (Rating){FIRST_RATING, FIRST_DEVIATION, 0};
}

Rating rating_after(Rating rating, int opponent, bool is_solved)
{
    double scale = M_LN10 / POINTS_FOR_TENFOLD_ODDS;
    double weight = 1 / sqrt(1 + 3 * pow(scale * PUZZLE_DEVIATION / M_PI, 2));
    double expected = 1 / (1 + exp(-scale * weight * (rating.value - opponent)));
    double information = pow(scale * weight, 2) * expected * (1 - expected);
    double variance = 1 / (1 / pow(rating.deviation, 2) + information);
    double change = scale * variance * weight * ((is_solved ? 1 : 0) - expected);
    return (Rating){fmax(rating.value + change, LEAST_RATING),
                    fmax(sqrt(variance), LEAST_DEVIATION), rating.puzzles + 1};
}

int rating_points(Rating rating)
{
    return (int)lround(rating.value);
}

static void read_rating(void *context, const SqlValue *row)
{
    Ratings *ratings = context;
    StringId id = intern(&ratings->themes, row[0].text);
    ratings->items = memory_grow(ratings->items, &ratings->capacity, id + 1, sizeof(Rating));
    ratings->items[id] = (Rating){row[1].real, row[2].real, (int)row[3].integer};
}

bool ratings_read(Sql *sql, Ratings *ratings, Error *error)
{
    return sql_query(sql, "SELECT theme, rating, deviation, puzzles FROM ratings ORDER BY theme",
                     NULL, read_rating, ratings, error);
}

void ratings_free(Ratings *ratings)
{
    intern_free(&ratings->themes);
    free(ratings->items);
    *ratings = (Ratings){0};
}

Rating ratings_find(const Ratings *ratings, Slice theme)
{
    StringId id = 0;
    if (intern_find(&ratings->themes, theme, &id)) {
        return ratings->items[id];
    }
    if (intern_find(&ratings->themes, slice_of(""), &id)) {
        Rating overall = ratings->items[id];
        return (Rating){overall.value, fmax(overall.deviation, THEME_DEVIATION), 0};
    }
    return rating_initial();
}

static bool write_rating(Sql *sql, Slice theme, Rating rating, Error *error)
{
    char *name = slice_clone(theme);
    const SqlValue values[] = {sql_text(name), sql_real(rating.value), sql_real(rating.deviation),
                               sql_integer(rating.puzzles)};
    bool is_written =
        sql_run(sql, "REPLACE INTO ratings (theme, rating, deviation, puzzles) VALUES (?, ?, ?, ?)",
                values, error);
    free(name);
    return is_written;
}

int puzzle_rating(const Game *puzzle)
{
    return tag_value_rating(game_tag(puzzle, "Rating"));
}

Slice puzzle_themes(const Game *puzzle)
{
    const char *themes = game_tag(puzzle, "Themes");
    return slice_trim(slice_of(themes != NULL ? themes : ""));
}

bool ratings_count(Sql *sql, const Game *puzzle, bool is_solved, Error *error)
{
    Ratings ratings = {0};
    Slice themes = puzzle_themes(puzzle);
    bool is_well = ratings_read(sql, &ratings, error);
    for (bool is_last = false; is_well && !is_last;) {
        Slice theme = slice_take_word(&themes);
        Rating old = ratings_find(&ratings, theme);
        is_well =
            write_rating(sql, theme, rating_after(old, puzzle_rating(puzzle), is_solved), error);
        is_last = theme.length == 0; /* which is the overall one */
    }
    ratings_free(&ratings);
    return is_well;
}
