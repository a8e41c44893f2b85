/* Gathering a player's games. */
#include "report/stats.h"

#include <math.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/fold.h"
#include "game/line.h"
#include "game/tags.h"
#include "query/player_name.h"
#include "report/namesakes.h"
#include "review/breakdown.h"
#include "review/time_trouble.h"

Stats stats_new(const char *name, const Openings *openings)
{
    Stats stats = {.openings = openings};
    if (name != NULL) {
        stats.name = string_clone(name);
        stats.folded_name = fold_clone(slice_of(name));
    }
    return stats;
}

void stats_free(Stats *stats)
{
    free(stats->name);
    free(stats->folded_name);
    free(stats->games);
    players_free(&stats->own_names);
    players_free(&stats->opponents);
    intern_free(&stats->opening_names);
    buffer_free(&stats->title);
    buffer_free(&stats->warning);
    *stats = (Stats){0};
}

static const char *name_of(const Game *game, Color side)
{
    const char *name = game_known_tag(game, tag_name_of_player(side));
    return name != NULL ? name : "?";
}

bool stats_wants(const Stats *stats, const char *white, const char *black)
{
    return player_name_matches(stats->folded_name, white) ||
           player_name_matches(stats->folded_name, black);
}

/* Where both have the name, whole words decide: "Tal" is White in Tal against Talvik. */
void stats_add_by_name(Stats *stats, GameId id, const Game *game)
{
    const char *white = name_of(game, WHITE);
    const char *black = name_of(game, BLACK);
    bool is_white = player_name_matches(stats->folded_name, white);
    bool is_black = player_name_matches(stats->folded_name, black);
    Color side = is_white ? WHITE : BLACK;
    if (is_white && is_black && !player_name_find_side(stats->name, white, black, &side)) {
        stats->between_namesakes++;
    } else if (is_white || is_black) {
        stats_add(stats, id, game, side);
    }
}

/* "Sicilian Defence" and "Sicilian: Najdorf" are one family. The English Defence and the English
 * Opening are not. */
static Slice family_of(const char *opening)
{
    static const char *const ENDINGS[] = {" Defence", " Defense", " Opening"};
    Slice family = {opening, strcspn(opening, ":,")};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (slice_ends_with(family, ENDINGS[i]) && !slice_starts_with(family, "English Def")) {
            family.length -= strlen(ENDINGS[i]);
        }
    }
    return family;
}

static void note_opening(Stats *stats, const Game *game, PlayedGame *played)
{
    const Opening *opening = openings_classify(stats->openings, game, line_end(game, ROOT_NODE));
    const char *name = opening != NULL ? opening->name : game_known_tag(game, "Opening");
    name = name != NULL ? name : "unknown";
    played->variation = intern(&stats->opening_names, name);
    played->opening = intern_bytes(&stats->opening_names, family_of(name));
}

/* Lichess says "Time forfeit", and chess.com "NAME won on time". */
static bool ended_on_time(const Game *game)
{
    const char *ending = game_tag(game, "Termination");
    return ending != NULL &&
           (fold_contains(ending, "time forfeit") || fold_contains(ending, "on time"));
}

/* A flag can fall in one long think, with no move made in time trouble. */
static void note_clock(const Game *game, PlayedGame *played)
{
    Milliseconds limit = 0;
    played->is_lost_on_time = played->points == POINTS_LOSS && ended_on_time(game);
    if (time_trouble_find_limit(game, played->side, &limit)) {
        bool is_short =
            played->is_lost_on_time || time_trouble_was_reached(game, played->side, limit);
        played->clock_use = is_short ? CLOCK_IN_TROUBLE : CLOCK_COMFORTABLE;
    }
}

static float accuracy_in(const ReviewSummary *summary, Color side)
{
    return summary != NULL && summary->accuracy[side] >= 0 ? (float)summary->accuracy[side] : NAN;
}

static void note_accuracy(const Game *game, PlayedGame *played)
{
    Breakdown breakdown;
    bool has_scores = breakdown_make(game, &breakdown);
    played->accuracy = accuracy_in(has_scores ? &breakdown.whole : NULL, played->side);
    for (GamePhase phase = PHASE_OPENING; phase <= PHASE_ENDING; phase++) {
        played->phase_accuracy[phase] =
            accuracy_in(has_scores ? &breakdown.phases[phase] : NULL, played->side);
    }
    if (has_scores) {
        breakdown_free(&breakdown);
    }
}

void stats_add(Stats *stats, GameId id, const Game *game, Color side)
{
    Scoring scoring = scoring_of(game);
    if (scoring.kind != SCORING_PLAYED) {
        stats->unfinished += scoring.kind == SCORING_UNFINISHED;
        stats->unplayed += scoring.kind != SCORING_UNFINISHED;
        return;
    }
    PlayedGame played = {
        .id = id,
        .name = players_add(&stats->own_names, name_of(game, side)),
        .opponent = players_add(&stats->opponents, name_of(game, opponent_of(side))),
        .date = occasion_days(game),
        .moment = occasion_moment(game),
        .rating = scoring_rating(game, side),
        .opponent_rating = scoring_rating(game, opponent_of(side)),
        .side = side,
        .points = scoring.points[side],
        .speed = speed_of(game),
    };
    note_opening(stats, game, &played);
    note_clock(game, &played);
    note_accuracy(game, &played);
    stats->games = memory_grow(stats->games, &stats->capacity, stats->count + 1, sizeof played);
    stats->games[stats->count++] = played;
}

static int compare_by_time(const void *first, const void *second)
{
    const PlayedGame *a = first;
    const PlayedGame *b = second;
    int order = compare_numbers(a->date.least, b->date.least);
    order = order != 0 ? order : compare_numbers(a->moment, b->moment);
    return order != 0 ? order : compare_numbers(a->id, b->id);
}

static void keep_own_games(Stats *stats, const Namesakes *namesakes)
{
    size_t kept = 0;
    for (size_t i = 0; i < stats->count; i++) {
        if (namesakes_is_meant(namesakes, stats->games[i].name)) {
            stats->games[kept++] = stats->games[i];
        }
    }
    stats->count = kept;
}

void stats_finish(Stats *stats)
{
    if (stats->count == 0) {
        return;
    }
    size_t *games = memory_new(players_count(&stats->own_names), sizeof(size_t));
    for (size_t i = 0; i < stats->count; i++) {
        games[stats->games[i].name]++;
    }
    Namesakes namesakes = namesakes_find(&stats->own_names, games, stats->name);
    namesakes_write_title(&namesakes, &stats->title);
    namesakes_write_warning(&namesakes, &stats->warning);
    keep_own_games(stats, &namesakes);
    namesakes_free(&namesakes);
    free(games);
    qsort(stats->games, stats->count, sizeof(PlayedGame), compare_by_time);
}

bool stats_check_games(const Stats *stats, const char *user, Error *error)
{
    const char *name = stats->name != NULL ? stats->name : user;
    if (stats->count > 0) {
        return true;
    }
    if (stats->between_namesakes > 0) {
        return FAIL(error, "'%s' fits both players of every finished game that has it", name);
    }
    return FAIL(error, "'%s' has played no finished game", name);
}
