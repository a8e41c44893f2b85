/* Gathering the games of events. */
#include "report/events.h"

#include <limits.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "game/tags.h"

void events_free(Events *events)
{
    players_free(&events->players);
    intern_free(&events->texts);
    free(events->pairings);
    free(events->items);
    *events = (Events){0};
}

static const char *tag_or_empty(const Game *game, const char *name)
{
    const char *value = game_known_tag(game, name);
    return value != NULL ? value : "";
}

static StringId add_event_name(Events *events, const Game *game)
{
    Buffer name = {0};
    const char *section = game_known_tag(game, "Section");
    buffer_add_slice(&name, slice_trim(slice_of(tag_or_empty(game, "Event"))));
    if (section != NULL) {
        buffer_printf(&name, "%s%s", name.length > 0 ? ", " : "", section);
    }
    StringId id = intern(&events->texts, name.length > 0 ? name.data : "Unnamed event");
    buffer_free(&name);
    return id;
}

static int round_of(const Game *game)
{
    Slice text = slice_trim(slice_of(tag_or_empty(game, "Round")));
    int round = 0;
    return slice_to_int(slice_take_digits(&text), 1, INT_MAX, &round) ? round : 0;
}

/* The same short draw in an unknown round may well be another game. */
static uint32_t fingerprint_of(const Game *game)
{
    NodeId first = game_node(game, ROOT_NODE)->child;
    if (first == NO_NODE || round_of(game) == 0) {
        return 0;
    }
    uint64_t sum = checksum_of(slice_of(tag_or_empty(game, "Round")));
    for (NodeId node = first; node != NO_NODE; node = game_node(game, node)->child) {
        sum = checksum_add(sum, game_node(game, node)->move);
    }
    return (uint32_t)checksum_add(sum, game_result(game)) | 1U;
}

static bool add_players(Events *events, const Game *game, Pairing *pairing)
{
    for (Color side = WHITE; side <= BLACK; side++) {
        const char *name = game_known_tag(game, tag_name_of_player(side));
        if (name == NULL) {
            return false;
        }
        pairing->players[side] =
            scoring_is_bye(name) ? NO_PLAYER : players_add(&events->players, name);
        pairing->ratings[side] = scoring_rating(game, side);
    }
    return pairing->players[WHITE] != pairing->players[BLACK];
}

bool events_add_game(Events *events, GameId id, const Game *game, Error *error)
{
    if (events->pairing_count == EVENTS_MOST_GAMES) {
        return FAIL(error, "crosstables are made of at most %d games; choose some, as with --event",
                    EVENTS_MOST_GAMES);
    }
    const char *site = tag_or_empty(game, "Site");
    Pairing pairing = {
        .id = id,
        .event = add_event_name(events, game),
        .site = intern(&events->texts, strstr(site, "://") == NULL ? site : ""),
        .date = occasion_days(game),
        .round = round_of(game),
        .fingerprint = fingerprint_of(game),
        .scoring = scoring_of(game),
    };
    if (!add_players(events, game, &pairing)) {
        events->nameless_games++;
        return true;
    }
    events->pairings = memory_grow(events->pairings, &events->pairing_capacity,
                                   events->pairing_count + 1, sizeof pairing);
    events->pairings[events->pairing_count++] = pairing;
    return true;
}

const char *event_name(const Events *events, const Event *event)
{
    return interned(&events->texts, event->pairings[0].event);
}

const char *event_site(const Events *events, const Event *event)
{
    return interned(&events->texts, event->pairings[0].site);
}

void event_write_dates(const Event *event, Buffer *out)
{
    size_t first = 0;
    while (first + 1 < event->count && event->pairings[first].date.least == 0) {
        first++;
    }
    date_write_span(event->pairings[first].date, event->pairings[event->count - 1].date, out);
}
