/* Following a game through a repertoire, and the report. */
#include "train/repertoire/deviations.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/memory.h"
#include "game/line.h"
#include "game/replay.h"
#include "game/tags.h"
#include "query/player_name.h"
#include "query/tag_value.h"
#include "train/fingerprint.h"

static const TableColumn COLUMNS[] = {
    {"game", .is_number = true},
    {"ply", .is_number = true},
    {.name = "who"},
    {.name = "played"},
    {"prepared", .widest = 14},
    {"score", .is_number = true},
    {"opponent", .widest = 16},
    {.name = "date"},
    {.name = "side"},
    {.name = "file"},
    {0},
};

static const char *player_of(const Game *game, Color side)
{
    const char *name = game_tag(game, tag_name_of_player(side));
    return name != NULL ? name : "";
}

static bool is_played_by(const Game *game, Color side, const char *name)
{
    Color found = WHITE;
    return player_name_find_side(name, player_of(game, WHITE), player_of(game, BLACK), &found) &&
           found == side;
}

bool deviation_find_side(const Game *game, const char *name, Color *side)
{
    if (player_name_find_side(name, player_of(game, WHITE), player_of(game, BLACK), side)) {
        return true;
    }
    char *folded = fold_clone(slice_of(name));
    bool is_white = player_name_matches(folded, player_of(game, WHITE));
    bool is_black = player_name_matches(folded, player_of(game, BLACK));
    free(folded);
    *side = is_white ? WHITE : BLACK;
    return is_white != is_black;
}

static Leaver leaver_at(const Place *place)
{
    if (place->first_link == NO_LINK) {
        return LEFT_AT_END;
    }
    return place_is_question(place) ? LEFT_BY_PLAYER : LEFT_BY_OPPONENT;
}

bool deviation_find(const Repertoire *repertoire, const Game *game, Color side,
                    Deviation *deviation)
{
    deviation->node = NO_NODE;
    Replay replay = replay_main_line(game);
    do {
        PlaceId place = repertoire_find(repertoire, &replay.position, side);
        if (place != NO_PLACE) {
            *deviation = (Deviation){place, replay_next_node(&replay),
                                     leaver_at(&repertoire->places[place])};
        }
    } while (replay_step(&replay) && repertoire_may_follow(repertoire, &replay.position));
    return deviation->node != NO_NODE;
}

DeviationReport deviation_report_new(const Repertoire *repertoire, const char *user,
                                     Language language)
{
    return (DeviationReport){repertoire, user, language, .table = {.columns = COLUMNS}};
}

void deviation_report_free(DeviationReport *report)
{
    table_free(&report->table);
    free(report->lapses);
}

static void write_prepared(const DeviationReport *report, const Place *place, const char *separator,
                           Buffer *out)
{
    const Link *links = report->repertoire->links;
    for (LinkId id = place->first_link; id != NO_LINK; id = links[id].next) {
        buffer_printf(out, "%s%s", id != place->first_link ? separator : "",
                      san_format(&place->position, links[id].move, report->language).text);
    }
}

static void add_prepared(DeviationReport *report, const Place *place)
{
    Buffer moves = {0};
    write_prepared(report, place, " ", &moves);
    table_add(&report->table, "%s", buffer_text(&moves));
    buffer_free(&moves);
}

static void add_score(DeviationReport *report, Result result, Color side, Leaver who)
{
    if (result == RESULT_UNKNOWN) {
        table_add(&report->table, "%s", "");
        return;
    }
    double points = result == RESULT_DRAW ? 0.5 : result == result_win_for(side);
    table_add(&report->table, "%g", points);
    report->points[who] += points;
    report->finished[who]++;
}

static void add_lapse(DeviationReport *report, PlaceId place, Move played, const Game *game)
{
    const char *date = game_tag(game, "Date");
    Range days;
    bool is_dated = date != NULL && tag_value_date(slice_of(date), &days);
    size_t count = report->lapse_count++;
    report->lapses = memory_grow(report->lapses, &report->lapse_capacity, count + 1, sizeof(Lapse));
    report->lapses[count] = (Lapse){place, played, game_fingerprint(game),
                                    is_dated ? calendar_day_of(days.most) : calendar_today()};
}

void deviation_report_add(DeviationReport *report, const char *file_name, size_t number,
                          const Game *game, Deviation deviation)
{
    static const char *const LEAVERS[] = {
        [LEFT_BY_PLAYER] = "player", [LEFT_BY_OPPONENT] = "opponent", [LEFT_AT_END] = "end"};
    const Place *place = &report->repertoire->places[deviation.place];
    const char *date = game_known_tag(game, "Date");
    Move played = game_node(game, deviation.node)->move;
    Table *table = &report->table;

    table_add(table, "%zu", number);
    table_add(table, "%zu", (size_t)position_ply(&game->start) + line_length(game, deviation.node));
    table_add(table, "%s", LEAVERS[deviation.who]);
    table_add(table, "%s", san_format(&place->position, played, report->language).text);
    add_prepared(report, place);
    add_score(report, game_result(game), place->student, deviation.who);
    table_add(table, "%s", player_of(game, opponent_of(place->student)));
    table_add(table, "%s", date != NULL ? date : "");
    table_add(table, "%s", place->student == WHITE ? "white" : "black");
    table_add(table, "%s", file_name);

    if (deviation.who == LEFT_BY_PLAYER && is_played_by(game, place->student, report->user)) {
        add_lapse(report, deviation.place, played, game);
    }
    report->counts[deviation.who]++;
}

void deviation_explain(const DeviationReport *report, const Game *game, Deviation deviation,
                       Buffer *out)
{
    NumberedMove played = line_numbered_move(game, deviation.node, report->language);
    if (deviation.who == LEFT_AT_END) {
        buffer_printf(out, "Your repertoire ends before %s.", played.text);
        return;
    }
    if (deviation.who == LEFT_BY_PLAYER) {
        buffer_printf(out, "You played %s, but had prepared ", played.text);
    } else {
        buffer_printf(out, "Your opponent played %s; you had prepared for ", played.text);
    }
    write_prepared(report, &report->repertoire->places[deviation.place], " or ", out);
    buffer_add_char(out, '.');
}

void deviation_report_summarise(const DeviationReport *report, size_t new_lapses, Buffer *out)
{
    static const char *const LEADS[] = {[LEFT_BY_PLAYER] = "You left the book in",
                                        [LEFT_BY_OPPONENT] = "; opponents in",
                                        [LEFT_AT_END] = "; it ran out in"};
    for (Leaver who = LEFT_BY_PLAYER; who <= LEFT_AT_END; who++) {
        buffer_printf(out, "%s %zu", LEADS[who], report->counts[who]);
        if (who == LEFT_BY_PLAYER) {
            buffer_add(out, report->counts[who] == 1 ? " game" : " games");
        }
        if (report->finished[who] > 0) {
            buffer_printf(out, " (score %.0f%%)",
                          100 * report->points[who] / (double)report->finished[who]);
        }
    }
    buffer_add(out, new_lapses > 0 ? ". What you forgot is now due." : ".");
}
