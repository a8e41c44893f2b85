/* Strict reading: tags that PGN can hold, but that cannot be true. */
#include <limits.h>

#include "base/calendar.h"
#include "chess/setup.h"
#include "game/line.h"
#include "game/replay.h"
#include "game/tags.h"
#include "pgn/boundary.h"
#include "pgn/parse_steps.h"

enum { FIRST_YEAR = 1400, LOWEST_RATING = 100, HIGHEST_RATING = 4000 };

/* A game this long has had time to reach the opening that its code names. */
enum { OPENING_PLIES = 20 };

/* Where the tag's value stands. Only a problem needs that, so the header is read again. */
static const char *find_value(const Parser *parser, Slice name)
{
    const char *place = parser->source.text.data;
    Lexer lexer = lexer_new(parser->source.text);
    Token token = lexer_next_outside(&lexer);
    while (token_is_remark(token.kind)) {
        token = lexer_next_outside(&lexer);
    }
    for (; token.kind == TOKEN_TAG || token_is_remark(token.kind);
         token = boundary_next_in_header(&lexer)) {
        if (token.kind == TOKEN_TAG && slice_same_ignoring_case(token.name, name)) {
            place = token.value.data;
        }
    }
    return place;
}

/* Each is 0 where it is unknown. */
typedef struct {
    int year;
    int month;
    int day;
} Date;

/* Digits, of which the last or all may be question marks. */
static bool read_date_part(Slice text, size_t length, int *part, bool *is_zero)
{
    Slice rest = text;
    slice_take_digits(&rest);
    while (slice_take_prefix(&rest, "?")) {
    }
    *is_zero |= slice_to_int(text, 0, INT_MAX, part) && *part == 0;
    return text.length == length && rest.length == 0;
}

static int days_in_month(Date date)
{
    static const int DAYS[] = {31, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool may_be_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return DAYS[date.month] + (date.month == 2 && may_be_leap);
}

static bool read_date(Slice text, Date *date, Error *problem)
{
    bool has_zero = false;
    *date = (Date){0};
    if (!read_date_part(slice_take_until(&text, '.'), 4, &date->year, &has_zero) ||
        !read_date_part(slice_take_until(&text, '.'), 2, &date->month, &has_zero) ||
        !read_date_part(text, 2, &date->day, &has_zero)) {
        return FAIL(problem, "is not written as YYYY.MM.DD, with ? for what is unknown");
    }
    return (!has_zero && date->month <= 12 && date->day <= days_in_month(*date)) ||
           FAIL(problem, "is not in the calendar");
}

/* As YYYYMMDD, with the given month and day for those that are unknown. */
static int date_number(Date date, int month, int day)
{
    return date.year * 10000 + (date.month != 0 ? date.month : month) * 100 +
           (date.day != 0 ? date.day : day);
}

static bool starts_after_game(const Game *game, Date start)
{
    const char *text = game_tag(game, "Date");
    Date played;
    Error ignored;
    return text != NULL && read_date(slice_of(text), &played, &ignored) && played.year != 0 &&
           date_number(start, 1, 1) > date_number(played, 12, 31);
}

static bool check_date(const Parser *parser, Slice name, Slice value, Error *problem)
{
    Date date;
    if (!read_date(value, &date, problem)) {
        return false;
    }
    if (date.year == 0) {
        return true;
    }
    if (date.year < FIRST_YEAR) {
        return FAIL(problem, "is before modern chess");
    }
    /* It may be tomorrow in another time zone, and a game without moves may be yet to come. */
    if (game_node(&parser->game, ROOT_NODE)->child != NO_NODE &&
        calendar_day_of(date_number(date, 1, 1)) > parser->options.today + 1) {
        return FAIL(problem, "is in the future");
    }
    return !slice_is(name, "EventDate") || !starts_after_game(&parser->game, date) ||
           FAIL(problem, "is after the game's Date");
}

/* "-" and 0 are how programs say that there is none. */
static bool check_rating(Slice value, Error *problem)
{
    int rating = 0;
    return slice_is(value, "-") || slice_is(value, "0") ||
           slice_to_int(value, LOWEST_RATING, HIGHEST_RATING, &rating) ||
           FAIL(problem, "is not a rating from %d to %d", LOWEST_RATING, HIGHEST_RATING);
}

/* Openings transpose in surprising ways, such as 1. c4 c5 into a Caro-Kann. So this asks only that
 * the pawns which define an opening have left home. */
static bool check_eco_against_moves(const Game *game, Slice code, Error *problem)
{
    static const struct {
        const char *first;
        const char *last;
        const char *square;
    } PAWNS[] = {
        {"B00", "C99", "e2"},
        {"B10", "B99", "c7"},
        {"C00", "C99", "e7"},
        {"D00", "D99", "d7"},
    };
    Replay replay = replay_main_line(game);
    size_t plies = 0;
    while (plies < OPENING_PLIES && replay_step(&replay)) {
        plies++;
    }
    if (plies < OPENING_PLIES || !position_is_initial(&game->start)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(PAWNS); i++) {
        Square home = square_from_name(slice_of(PAWNS[i].square));
        if (memcmp(code.data, PAWNS[i].first, code.length) >= 0 &&
            memcmp(code.data, PAWNS[i].last, code.length) <= 0 &&
            position_type_at(&replay.position, home) == PAWN) {
            return FAIL(problem,
                        "does not fit the moves: after %d of them, there is still a pawn on %s",
                        OPENING_PLIES / 2, PAWNS[i].square);
        }
    }
    return true;
}

/* A code may go on, as in the standard's "B90/12" and Scid's "B90a". */
static bool check_eco(const Parser *parser, Slice value, Error *problem)
{
    Slice rest = slice_drop(value, 1);
    if (value.data[0] < 'A' || value.data[0] > 'E' || slice_take_digits(&rest).length != 2 ||
        (rest.length > 0 && rest.data[0] != '/' && !ascii_is_lower(rest.data[0]))) {
        return FAIL(problem, "is not a code from A00 to E99");
    }
    return parser->state != GAME_WHOLE ||
           check_eco_against_moves(&parser->game, slice_between(value.data, rest.data), problem);
}

static bool check_ply_count(const Parser *parser, Slice value, Error *problem)
{
    int count = 0;
    if (!slice_to_int(value, 0, INT_MAX, &count)) {
        return FAIL(problem, "is not a number of plies");
    }
    size_t plies = line_length(&parser->game, line_end(&parser->game, ROOT_NODE));
    return parser->state != GAME_WHOLE || (size_t)count == plies ||
           FAIL(problem, "does not fit the main line, which has %zu", plies);
}

static bool check_tag(const Parser *parser, Slice name, Slice value, Error *problem)
{
    if (slice_ends_with(name, "Date")) {
        return check_date(parser, name, value, problem);
    }
    if (slice_is(name, "WhiteElo") || slice_is(name, "BlackElo")) {
        return check_rating(value, problem);
    }
    if (slice_is(name, "ECO")) {
        return check_eco(parser, value, problem);
    }
    return !slice_is(name, "PlyCount") || check_ply_count(parser, value, problem);
}

void parse_check_strictly(Parser *parser)
{
    for (size_t i = 0; i < parser->game.tag_count; i++) {
        Slice name = game_tag_name(&parser->game, i);
        Slice value = slice_of(game_tag_value(&parser->game, i));
        Error problem;
        if (value.length > 0 && !slice_is(value, "?") &&
            !check_tag(parser, name, value, &problem)) {
            parse_report(parser, SEVERITY_WARNING, find_value(parser, name), "the %.*s '%.*s' %s",
                         SLICE_ARGS(name), SLICE_ARGS(parse_quote(value)), problem.message);
        }
    }
}
