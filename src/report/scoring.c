/* PGN has no result for a forfeit, so each pairing program marks one in its own way. */
#include "report/scoring.h"

#include <math.h>

#include "base/fold.h"
#include "game/line.h"
#include "game/tags.h"
#include "query/tag_value.h"

enum {
    ELO_SCALE = 400,
    WIDEST_DIFFERENCE = 800,   /* for a score of nothing or everything, as FIDE has it */
    MOST_PLIES_OF_FORFEIT = 1, /* White may have moved before Black failed to come */
};

/* Without spaces, or the F of "1F-0F" and "1-0 ff". */
static const struct {
    const char *text;
    Points white;
    Points black;
} ODD_RESULTS[] = {
    {"+/-", POINTS_WIN, POINTS_LOSS},  {"-/+", POINTS_LOSS, POINTS_WIN},
    {"+:-", POINTS_WIN, POINTS_LOSS},  {"-:+", POINTS_LOSS, POINTS_WIN},
    {"+--", POINTS_WIN, POINTS_LOSS},  {"--+", POINTS_LOSS, POINTS_WIN},
    {"+-", POINTS_WIN, POINTS_LOSS},   {"-+", POINTS_LOSS, POINTS_WIN},
    {"1-0", POINTS_WIN, POINTS_LOSS},  {"0-1", POINTS_LOSS, POINTS_WIN},
    {"-/-", POINTS_LOSS, POINTS_LOSS}, {"-:-", POINTS_LOSS, POINTS_LOSS},
    {"---", POINTS_LOSS, POINTS_LOSS}, {"0-0", POINTS_LOSS, POINTS_LOSS},
    {"0:0", POINTS_LOSS, POINTS_LOSS},
};

/* The reader keeps a result that PGN does not allow as a paragraph of the last comment. */
static Slice find_odd_result(const char *comment)
{
    for (Slice rest = slice_of(comment); rest.length > 0;) {
        Slice paragraph = slice_take_until(&rest, '\n');
        if (slice_take_prefix(&paragraph, "Result: ")) {
            return paragraph;
        }
    }
    return slice_of("");
}

static bool read_odd_result(Slice text, Scoring *scoring)
{
    Buffer bare = {0};
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_repeated(&bare, text.data[i], !slice_has(slice_of(" Ff"), text.data[i]));
    }
    size_t row = 0;
    while (row < COUNT_OF(ODD_RESULTS) && !slice_is(buffer_slice(&bare), ODD_RESULTS[row].text)) {
        row++;
    }
    buffer_free(&bare);
    if (row == COUNT_OF(ODD_RESULTS)) {
        return false;
    }
    *scoring = (Scoring){SCORING_FORFEIT, {ODD_RESULTS[row].white, ODD_RESULTS[row].black}};
    return true;
}

static bool tells_of_forfeit(const char *text)
{
    static const char *const WORDS[] = {"forfeit", "default", "unplayed", "abandoned", "walkover"};
    for (size_t i = 0; i < COUNT_OF(WORDS) && text != NULL; i++) {
        if (fold_contains(text, WORDS[i])) {
            return true;
        }
    }
    return false;
}

/* Moves may be missing only because nobody typed them in, so that alone makes no forfeit. */
static bool is_marked_unplayed(const Game *game, NodeId last)
{
    return line_length(game, last) <= MOST_PLIES_OF_FORFEIT &&
           (tells_of_forfeit(game_tag(game, "Termination")) ||
            tells_of_forfeit(game_comment(game, last, COMMENT_AFTER)));
}

static Points points_of(Result result, Color player)
{
    if (result == RESULT_DRAW) {
        return POINTS_DRAW;
    }
    return result == result_win_for(player) ? POINTS_WIN : POINTS_LOSS;
}

Scoring scoring_of(const Game *game)
{
    NodeId last = line_end(game, ROOT_NODE);
    Result result = game_result(game);
    Scoring scoring = {result == RESULT_UNKNOWN ? SCORING_UNFINISHED : SCORING_PLAYED,
                       {points_of(result, WHITE), points_of(result, BLACK)}};
    if (!read_odd_result(find_odd_result(game_comment(game, last, COMMENT_AFTER)), &scoring) &&
        result != RESULT_UNKNOWN && is_marked_unplayed(game, last)) {
        scoring.kind = SCORING_FORFEIT;
    }
    if (scoring_is_bye(game_tag(game, "White")) || scoring_is_bye(game_tag(game, "Black"))) {
        scoring.kind = SCORING_BYE;
    }
    return scoring;
}

bool scoring_is_bye(const char *name)
{
    return name != NULL && slice_is_ignoring_case(slice_of(name), "bye");
}

uint16_t scoring_rating(const Game *game, Color player)
{
    return tag_value_rating(game_tag(game, tag_name_of_rating(player)));
}

void results_add(Results *results, Points points, int opponent_rating)
{
    results->counts[points]++;
    if (opponent_rating > 0) {
        results->rated_games++;
        results->rated_points += points / 2.0;
        results->opponent_ratings += opponent_rating;
    }
}

size_t results_games(const Results *results)
{
    return results->counts[POINTS_WIN] + results->counts[POINTS_DRAW] +
           results->counts[POINTS_LOSS];
}

double results_points(const Results *results)
{
    return (double)results->counts[POINTS_WIN] + (double)results->counts[POINTS_DRAW] / 2;
}

double results_performance(const Results *results)
{
    if (results->rated_games == 0) {
        return NAN;
    }
    double games = (double)results->rated_games;
    double difference =
        ELO_SCALE * (log10(results->rated_points) - log10(games - results->rated_points));
    return results->opponent_ratings / games +
           fmax(fmin(difference, WIDEST_DIFFERENCE), -WIDEST_DIFFERENCE);
}

double expected_score(int rating, int opponent_rating)
{
    return 1 / (1 + pow(10, (double)(opponent_rating - rating) / ELO_SCALE));
}
