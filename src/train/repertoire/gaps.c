/* Counting replies, and following their chances through a repertoire. */
#include "train/repertoire/gaps.h"

#include <math.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "game/replay.h"

/* A repertoire that repeats a position could be followed for ever. */
enum { MOST_PLIES = 200 };

GapSurvey gap_survey_new(const Repertoire *repertoire)
{
    size_t count = repertoire->place_count + 1;
    return (GapSurvey){
        .repertoire = repertoire,
        .visits = memory_new(count, sizeof(size_t)),
        .entries = memory_new(count, sizeof(size_t)),
        .last_visitor = memory_new(count, sizeof(size_t)),
        .first_reply = memory_new(count, sizeof(uint32_t)),
    };
}

void gap_survey_free(GapSurvey *survey)
{
    free(survey->visits);
    free(survey->entries);
    free(survey->last_visitor);
    free(survey->first_reply);
    free(survey->replies);
    *survey = (GapSurvey){0};
}

static void count_move(GapSurvey *survey, PlaceId place, Move move)
{
    if (move == NULL_MOVE || survey->last_visitor[place] == survey->games) {
        return;
    }
    survey->last_visitor[place] = survey->games;
    survey->visits[place]++;

    uint32_t number = survey->first_reply[place];
    while (number != 0 && survey->replies[number - 1].move != move) {
        number = survey->replies[number - 1].next;
    }
    if (number == 0) {
        survey->replies = memory_grow(survey->replies, &survey->reply_capacity,
                                      survey->reply_count + 1, sizeof(Reply));
        survey->replies[survey->reply_count++] =
            (Reply){place, move, .next = survey->first_reply[place]};
        number = survey->first_reply[place] = (uint32_t)survey->reply_count;
    }
    survey->replies[number - 1].games++;
}

static void follow_game(GapSurvey *survey, const Game *game, Color student)
{
    const Repertoire *repertoire = survey->repertoire;
    bool has_entered = false;
    for (Replay replay = replay_main_line(game);
         replay_next_move(&replay) != NO_MOVE &&
         repertoire_may_follow(repertoire, &replay.position);
         replay_step(&replay)) {
        PlaceId place = repertoire_find(repertoire, &replay.position, student);
        if (place != NO_PLACE) {
            survey->entries[place] += !has_entered;
            has_entered = true;
            count_move(survey, place, replay_next_move(&replay));
        }
    }
}

void gap_survey_add_game(GapSurvey *survey, const Game *game)
{
    survey->games++;
    for (Color side = WHITE; side <= BLACK; side++) {
        if (survey->repertoire->has_side[side]) {
            follow_game(survey, game, side);
        }
    }
}

/* The share of games at each place after some number of plies, and after one more. */
typedef struct {
    double *now;
    double *next;
} Shares;

static void enter(GapSurvey *survey, double *shares)
{
    for (PlaceId id = 0; id < survey->repertoire->place_count; id++) {
        shares[id] = (double)survey->entries[id] / (double)survey->games;
        survey->entered += shares[id];
    }
}

/* The number of the student's move that follows a reply from there, as an index of `lost`. */
static int answer_number(const Position *position)
{
    int number = position->move_number + (position->turn == BLACK);
    return number <= COVERAGE_MOVES ? number : 0;
}

/* A student with several moves is taken to play each as often. */
static void follow_student(const Repertoire *repertoire, PlaceId place, Shares shares)
{
    const Link *links = repertoire->links;
    int count = 0;
    for (LinkId id = repertoire->places[place].first_link; id != NO_LINK; id = links[id].next) {
        count++;
    }
    for (LinkId id = repertoire->places[place].first_link; id != NO_LINK; id = links[id].next) {
        shares.next[links[id].target] += shares.now[place] / count;
    }
}

/* A reply that the file lacks is still met if it transposes. */
static void follow_opponent(GapSurvey *survey, PlaceId place, Shares shares)
{
    const Repertoire *repertoire = survey->repertoire;
    const Place *from = &repertoire->places[place];
    if (survey->visits[place] == 0) {
        survey->unknown[answer_number(&from->position)] += shares.now[place];
    }
    for (uint32_t i = survey->first_reply[place]; i != 0; i = survey->replies[i - 1].next) {
        Reply *reply = &survey->replies[i - 1];
        double share = shares.now[place] * (double)reply->games / (double)survey->visits[place];
        Position after = from->position;
        position_play(&after, reply->move);
        PlaceId target = repertoire_find(repertoire, &after, from->student);
        if (target != NO_PLACE && place_is_question(&repertoire->places[target])) {
            shares.next[target] += share;
        } else if (movegen_count(&after) > 0) {
            reply->share += share;
            survey->lost[answer_number(&from->position)] += share;
        }
    }
}

/* Returns whether any games are still inside the repertoire. */
static bool follow_one_ply(GapSurvey *survey, Shares shares)
{
    const Repertoire *repertoire = survey->repertoire;
    bool has_any = false;
    for (PlaceId id = 0; id < repertoire->place_count; id++) {
        if (shares.now[id] <= 0) {
            continue;
        }
        if (repertoire->places[id].position.turn == repertoire->places[id].student) {
            follow_student(repertoire, id, shares);
        } else {
            follow_opponent(survey, id, shares);
        }
        shares.now[id] = 0;
        has_any = true;
    }
    return has_any;
}

static int compare_replies(const void *first, const void *second)
{
    const Reply *a = first;
    const Reply *b = second;
    if (a->share != b->share) {
        return a->share > b->share ? -1 : 1;
    }
    if (a->place != b->place) {
        return a->place < b->place ? -1 : 1;
    }
    return a->move - b->move;
}

void gap_survey_finish(GapSurvey *survey)
{
    if (survey->reply_count == 0) {
        return;
    }
    size_t count = survey->repertoire->place_count;
    Shares shares = {memory_new(count, sizeof(double)), memory_new(count, sizeof(double))};
    enter(survey, shares.now);
    for (int ply = 0; ply < MOST_PLIES && follow_one_ply(survey, shares); ply++) {
        shares = (Shares){shares.next, shares.now};
    }
    free(shares.now);
    free(shares.next);

    qsort(survey->replies, survey->reply_count, sizeof(Reply), compare_replies);
    while (survey->reply_count > 0 && survey->replies[survey->reply_count - 1].share <= 0) {
        survey->reply_count--;
    }
}

Table gap_survey_table(const GapSurvey *survey, size_t most, Language language)
{
    static const TableColumn COLUMNS[] = {
        {"percent", .is_number = true},
        {"games", .is_number = true},
        {"ply", .is_number = true},
        {.name = "reply"},
        {.name = "after"},
        {0},
    };
    Table table = {.columns = COLUMNS};
    for (size_t i = 0; i < survey->reply_count && i < most; i++) {
        const Reply *reply = &survey->replies[i];
        const Position *position = &survey->repertoire->places[reply->place].position;
        Game line = repertoire_line_to(survey->repertoire, reply->place);
        Buffer moves = {0};
        line_write_moves(&line, ROOT_NODE, line_end(&line, ROOT_NODE), language, &moves);

        table_add(&table, "%.2f", 100 * reply->share);
        table_add(&table, "%zu", reply->games);
        table_add(&table, "%d", position_ply(position) + 1);
        table_add(&table, "%s", san_format(position, reply->move, language).text);
        table_add(&table, "%s", buffer_text(&moves));
        buffer_free(&moves);
        game_free(&line);
    }
    return table;
}

/* Games that the reference file cannot follow are taken to fare as the others do. Returns the last
 * move that it follows any to. */
static int find_coverage(const GapSurvey *survey, double covered[COVERAGE_MOVES + 1])
{
    static const double NEGLIGIBLE = 1e-9;
    double followed = survey->entered;
    covered[0] = 1;
    for (int number = 1; number <= COVERAGE_MOVES; number++) {
        followed -= survey->unknown[number];
        if (followed < NEGLIGIBLE) {
            return number - 1;
        }
        covered[number] = covered[number - 1] * fmax(1 - survey->lost[number] / followed, 0);
        followed -= survey->lost[number];
    }
    return COVERAGE_MOVES;
}

void gap_survey_summarise(const GapSurvey *survey, Buffer *out)
{
    static const int MOVES[] = {2, 5, COVERAGE_MOVES};
    double covered[COVERAGE_MOVES + 1] = {0};
    int last = find_coverage(survey, covered);
    if (last < MOVES[0] && covered[last] >= 1) {
        buffer_add(out, "No reference game follows this repertoire.");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(MOVES) && (i == 0 || MOVES[i - 1] < last); i++) {
        int number = smaller(MOVES[i], last);
        buffer_printf(out, i == 0 ? "Covered: %.0f%% of games to move %d" : ", %.0f%% to move %d",
                      100 * covered[number], number);
    }
    buffer_add_char(out, '.');
}
