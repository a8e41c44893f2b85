/* Games are grouped by sorting them on a key. */
#include "report/groups.h"

#include <math.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/fold.h"
#include "base/memory.h"

void mean_add(Mean *mean, double value)
{
    if (!isnan(value)) {
        mean->sum += value;
        mean->count++;
    }
}

double mean_of(Mean mean)
{
    return mean.count > 0 ? mean.sum / (double)mean.count : NAN;
}

/* What holds for all the groups. */
typedef struct {
    const Stats *stats;
    Grouping by;
    bool names_variations; /* since all the games are of one opening */
    double unrated_score;
} Rules;

static Rules rules_for(const Stats *stats, Grouping by)
{
    Rules rules = {stats, by, .names_variations = true};
    Mean unrated = {0};
    for (size_t i = 0; i < stats->count; i++) {
        const PlayedGame *game = &stats->games[i];
        rules.names_variations &= game->opening == stats->games[0].opening;
        mean_add(&unrated, played_game_is_rated(game) ? NAN : game->points / 2.0);
    }
    rules.unrated_score = mean_of(unrated);
    return rules;
}

static StringId opening_of(const Rules *rules, const PlayedGame *game)
{
    return rules->names_variations ? game->variation : game->opening;
}

static uint32_t key_of(const Rules *rules, const PlayedGame *game)
{
    switch (rules->by) {
    case BY_COLOUR:
        return game->side;
    case BY_OPENING:
        return opening_of(rules, game) * COLOR_COUNT + game->side;
    case BY_SPEED:
        return game->speed;
    case BY_YEAR:
        return game->date.least > 0 ? (uint32_t)date_year(game->date) : UINT32_MAX;
    case BY_OPPONENT:
        return game->opponent;
    case BY_CLOCK_USE:
        return game->clock_use;
    default:
        return 0;
    }
}

static const char *name_of(const Rules *rules, const PlayedGame *game)
{
    switch (rules->by) {
    case BY_COLOUR:
        return game->side == WHITE ? "white" : "black";
    case BY_OPENING:
        return interned(&rules->stats->opening_names, opening_of(rules, game));
    case BY_SPEED:
        return speed_name(game->speed);
    case BY_YEAR:
        return game->date.least > 0 ? NULL : "unknown";
    case BY_OPPONENT:
        return players_name(&rules->stats->opponents, game->opponent);
    case BY_CLOCK_USE:
        return game->clock_use == CLOCK_IN_TROUBLE ? "time trouble" : "no time trouble";
    default:
        return "all";
    }
}

static void add_game(Group *group, const PlayedGame *game, const Rules *rules)
{
    bool is_rated = played_game_is_rated(game);
    group->count++;
    results_add(&group->results, game->points, game->opponent_rating);
    group->rated_games += is_rated;
    group->expected +=
        is_rated ? expected_score(game->rating, game->opponent_rating) : rules->unrated_score;
    mean_add(&group->rating, game->rating > 0 ? (double)game->rating : NAN);
    mean_add(&group->accuracy, game->accuracy);
}

static int compare_members(const void *first, const void *second)
{
    const Member *a = first;
    const Member *b = second;
    int order = compare_numbers(a->key, b->key);
    return order != 0 ? order : compare_numbers(a->game->id, b->game->id);
}

static int compare_by_games(const void *first, const void *second)
{
    const Group *a = first;
    const Group *b = second;
    int order = compare_numbers((double)b->count, (double)a->count);
    order = order != 0 ? order : fold_compare(a->name, b->name);
    return order != 0 ? order : compare_members(a->members, b->members);
}

static int compare_by_side(const void *first, const void *second)
{
    int order = compare_numbers(group_sample(first)->side, group_sample(second)->side);
    return order != 0 ? order : compare_by_games(first, second);
}

static const char *variation_of(const Rules *rules, const PlayedGame *game)
{
    if (rules->by != BY_OPENING || !rules->names_variations) {
        return NULL;
    }
    const char *colon = strstr(name_of(rules, game), ": ");
    return colon != NULL ? colon + strlen(": ") : NULL;
}

static Member *sorted_members(const Rules *rules)
{
    const Stats *stats = rules->stats;
    Member *members = memory_new(stats->count, sizeof(Member));
    for (size_t i = 0; i < stats->count; i++) {
        members[i] = (Member){key_of(rules, &stats->games[i]), &stats->games[i]};
    }
    qsort(members, stats->count, sizeof(Member), compare_members);
    return members;
}

Groups groups_make(const Stats *stats, Grouping by)
{
    Rules rules = rules_for(stats, by);
    Groups groups = {by, .members = sorted_members(&rules)};
    size_t capacity = 0;
    for (size_t i = 0; i < stats->count; i++) {
        const Member *member = &groups.members[i];
        if (i == 0 || member->key != member[-1].key) {
            groups.items = memory_grow(groups.items, &capacity, groups.count + 1, sizeof(Group));
            groups.items[groups.count++] = (Group){.name = name_of(&rules, member->game),
                                                   .variation = variation_of(&rules, member->game),
                                                   .members = member};
        }
        add_game(&groups.items[groups.count - 1], member->game, &rules);
    }
    if (groups.count > 0 && (by == BY_OPENING || by == BY_OPPONENT)) {
        qsort(groups.items, groups.count, sizeof(Group),
              by == BY_OPENING ? compare_by_side : compare_by_games);
    }
    return groups;
}

void groups_free(Groups *groups)
{
    free(groups->items);
    free(groups->members);
}
