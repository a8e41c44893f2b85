/* Reading each kind of condition's argument. */
#include <limits.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/fold.h"
#include "base/memory.h"
#include "base/words.h"
#include "chess/fen.h"
#include "chess/move_input.h"
#include "game/tags.h"
#include "pgn/lexer.h"
#include "query/condition.h"
#include "query/prefilter.h"

const FilterInfo FILTER_INFO[FILTER_KIND_COUNT] = {
    [FILTER_PLAYER] = {"--player", "NAME", "Either player's name contains NAME"},
    [FILTER_WHITE] = {"--white", "NAME", "White's name contains NAME"},
    [FILTER_BLACK] = {"--black", "NAME", "Black's name contains NAME"},
    [FILTER_EVENT] = {"--event", "NAME", "The event contains NAME"},
    [FILTER_SITE] = {"--site", "NAME", "The site contains NAME"},
    [FILTER_RESULT] = {"--result", "RESULT", "1-0, 0-1, 1/2-1/2 or *"},
    [FILTER_ECO] = {"--eco", "RANGE", "The ECO tag, as in B90..B99"},
    [FILTER_DATE] = {"--date", "RANGE", "The date, as in 1990..1999 or 2024.03.09"},
    [FILTER_ELO] = {"--elo", "RANGE", "Both ratings, as in 2600.."},
    [FILTER_ELO_DIFF] = {"--elo-diff", "RANGE", "White's rating less Black's, as in ..-200"},
    [FILTER_RATING] = {"--rating", "RANGE", "A puzzle's rating, as in 1500..1600"},
    [FILTER_THEME] = {"--theme", "NAME", "A puzzle has this theme, as in fork or mateIn2"},
    [FILTER_TAG] = {"--tag", "TEST", "Any tag, as in 'Round>=5', by = != < <= > >= ~ or !~"},
    [FILTER_GAMES] = {"--games", "RANGES", "Numbers in the file, as in 3,7..9"},
    [FILTER_PLIES] = {"--plies", "RANGE", "The length of the main line, as in 20..60"},
    [FILTER_FEN] = {"--fen", "FEN", "The main line reaches this position"},
    [FILTER_MOVES] = {"--moves", "MOVES", "It reaches the position after MOVES, in any order"},
    [FILTER_PATTERN] = {"--pattern", "WORDS", "It reaches a position with these, as in 'Nd5 iqp'"},
    [FILTER_MATERIAL] = {"--material", "PIECES", "It reaches this material, as in 'KRP* v KR'"},
    [FILTER_PLAYED] = {"--played", "MOVES", "These moves follow one another, as in 'Bxh7+ Kxh7'"},
    [FILTER_HAS] = {"--has", "WHAT", "Anywhere: underpromotion, repetition or fifty"},
    [FILTER_ENDS] = {"--ends", "HOW", "checkmate, stalemate, repetition, fifty or material"},
    [FILTER_SCORE] = {"--score", "RANGE", "A move's score, in pawns for White, as in ..-2.5"},
    [FILTER_COMMENT] = {"--comment", "TEXT", "A comment contains TEXT"},
    [FILTER_OR] = {"--or", NULL, "The filters before this hold, or those after it"},
    [FILTER_NOT] = {"--not", NULL, "The next filter or group does not hold"},
    [FILTER_OPEN] = {"(", NULL, "Start a group; in a shell, write '('"},
    [FILTER_CLOSE] = {")", NULL, "End it"},
    [FILTER_FOR] = {"--for", "N", "The pattern or material before it lasts N positions"},
    [FILTER_EITHER_COLOUR] = {"--either-colour", NULL,
                              "Patterns, positions and moves match for either side"},
    [FILTER_IN_VARIATIONS] = {"--in-variations", NULL, "Look for them in variations too"},
    [FILTER_UNIQUE] = {"--unique", NULL, "Only the first of games with the same players and moves"},
    [FILTER_FIRST] = {"--first", "N", "Stop after N games"},
};

void condition_free(Condition *condition)
{
    free(condition->source);
    free(condition->tags[0]);
    free(condition->tags[1]);
    free(condition->text);
    free(condition->ranges);
    free(condition->targets);
}

/* What a range is made of. */
typedef struct {
    bool (*read_bound)(Slice text, Range *bound);
    const char *name;
    const char *example;
} Scale;

/* A date has dots of its own, so the range's are the first two together. */
static bool split_range(Slice text, Slice *first, Slice *last)
{
    *first = text;
    *last = text;
    for (size_t i = 0; i + 1 < text.length; i++) {
        if (slice_starts_with(slice_drop(text, i), "..")) {
            *first = slice_trim((Slice){text.data, i});
            *last = slice_trim(slice_drop(text, i + 2));
            break;
        }
    }
    return first->length > 0 || last->length > 0;
}

static bool parse_range(Slice text, const Scale *scale, Range *range, Error *error)
{
    Slice first;
    Slice last;
    Range low = {INT_MIN, INT_MIN};
    Range high = {INT_MAX, INT_MAX};
    if (!split_range(text, &first, &last) ||
        (first.length > 0 && !scale->read_bound(first, &low)) ||
        (last.length > 0 && !scale->read_bound(last, &high))) {
        return FAIL(error, "'%.*s' is not a range of %s, such as %s", SLICE_ARGS(text), scale->name,
                    scale->example);
    }
    *range = (Range){low.least, high.most};
    return range->least <= range->most ||
           FAIL(error, "the range '%.*s' runs backwards", SLICE_ARGS(text));
}

/* Ranges may be listed, with commas between. */
static bool parse_ranges(Condition *condition, Slice text, const Scale *scale, Error *error)
{
    size_t capacity = 0;
    do {
        condition->ranges =
            memory_grow(condition->ranges, &capacity, condition->range_count + 1, sizeof(Range));
        if (!parse_range(slice_trim(slice_take_until(&text, ',')), scale,
                         &condition->ranges[condition->range_count++], error)) {
            return false;
        }
    } while (text.length > 0);
    return true;
}

/* A bound must be just what it seems, or "B20-B99" would pass for B20 with a suffix. */
static bool read_eco_bound(Slice text, Range *codes)
{
    return text.length <= strlen("A00") && tag_value_eco(text, codes);
}

static bool read_difference(Slice text, Range *points)
{
    int sign = slice_take_prefix(&text, "-") ? -1 : 1;
    if (!tag_value_number(text, points)) {
        return false;
    }
    *points = (Range){sign * points->least, sign * points->least};
    return true;
}

static bool read_pawns(Slice text, Range *centipawns)
{
    enum { MOST_PAWNS = 1000 };
    char *copy = slice_clone(text);
    char *end = NULL;
    double pawns = strtod(copy, &end);
    bool is_number = *end == '\0' && pawns >= -MOST_PAWNS && pawns <= MOST_PAWNS;
    free(copy);
    int rounded = is_number ? (int)(pawns * 100 + (pawns < 0 ? -0.5 : 0.5)) : 0;
    *centipawns = (Range){rounded, rounded};
    return is_number;
}

static const Scale CODES = {read_eco_bound, "codes from A00 to E99", "B20..B99, C.., ..A3 or B90"};
static const Scale DATES = {tag_value_exact_date, "dates",
                            "1960..1969, 2001.05.., ..1900 or 1972.07.11"};
static const Scale NUMBERS = {tag_value_number, "numbers", "20..40, 20.., ..40 or 30"};
static const Scale DIFFERENCES = {read_difference, "rating points", "200.., ..-200 or -50..50"};
static const Scale PAWNS = {read_pawns, "pawns", "3.., ..-2.5 or -0.3..0.3"};

static bool parse_result(Condition *condition, Slice text, Error *error)
{
    Result result = RESULT_DRAW;
    if (!slice_is(text, "draw") &&
        (text.length == 0 || lexer_match_result(text, &result) != text.length)) {
        return FAIL(error, "'%.*s' is not 1-0, 0-1, 1/2-1/2 or *", SLICE_ARGS(text));
    }
    string_replace(&condition->text, result_text(result));
    return true;
}

static bool parse_theme(Condition *condition, Slice text, Error *error)
{
    if (text.length == 0 || slice_has(text, ' ') || slice_has(text, ',')) {
        return FAIL(error, "'%.*s' is not one theme, such as mateIn2; give --theme once for each",
                    SLICE_ARGS(text));
    }
    free(condition->text);
    condition->text = fold_clone(text);
    return true;
}

static bool starts_with_operator(Slice text)
{
    return text.length > 0 && slice_has(slice_of("!<>=~"), text.data[0]);
}

/* `value` is as it was typed: in quotes, an @ is only a character. */
static bool parse_bound(Condition *condition, Slice value, Error *error)
{
    free(condition->text);
    condition->text = fold_clone(word_unquoted(value, QUOTING_DOUBLE));
    if (slice_take_prefix(&value, "@") && value.length > 0) {
        condition->tags[1] = slice_clone(tag_standard_name(value));
        return true;
    }
    const char *example = tag_order_check_bound(condition->order, condition->text);
    return !relation_is_order(condition->relation) || example == NULL ||
           FAIL(error, "%s cannot be compared with '%s'; give a value such as %s",
                condition->tags[0], condition->text, example);
}

static bool parse_tag_test(Condition *condition, Slice text, Error *error)
{
    static const struct {
        const char *symbol;
        unsigned relation;
    } OPERATORS[] = {
        {"!=", LESS | GREATER},
        {"<=", LESS | EQUAL | LEVEL},
        {">=", GREATER | EQUAL | LEVEL},
        {"==", EQUAL},
        {"=", EQUAL},
        {"<", LESS},
        {">", GREATER},
        {"~", CONTAINS},
        {"!~", LACKS},
    };
    Slice rest = text;
    while (rest.length > 0 && !starts_with_operator(rest)) {
        rest = slice_drop(rest, 1);
    }
    Slice name = slice_trim(slice_between(text.data, rest.data));

    for (size_t i = 0; i < COUNT_OF(OPERATORS) && name.length > 0; i++) {
        Slice value = rest;
        if (slice_take_prefix(&value, OPERATORS[i].symbol) && !starts_with_operator(value)) {
            condition->tags[0] = slice_clone(tag_standard_name(name));
            condition->relation = OPERATORS[i].relation;
            condition->order = tag_order_of(condition->tags[0]);
            return parse_bound(condition, slice_trim(value), error);
        }
    }
    return FAIL(error, "'%.*s' is not a name, one of = != < <= > >= ~ !~, and a value",
                SLICE_ARGS(text));
}

static Target *add_target(Condition *condition, TargetKind kind)
{
    condition->targets = memory_new(MOST_TARGETS, sizeof(Target));
    condition->target_count = 1;
    condition->targets->kind = kind;
    return condition->targets;
}

void condition_allow_mirror(Condition *condition)
{
    if (condition->target_count == 1 && condition->kind != FILTER_HAS) {
        condition->targets[condition->target_count++] = target_mirrored(condition->targets);
    }
}

static bool parse_fen(ExactPosition *sought, Slice text, Error *error)
{
    Setup setup;
    for (Slice rest = text; slice_take_word(&rest).length > 0;) {
        sought->fields++;
    }
    if (!fen_parse_setup(text, false, &setup, error)) {
        return FAIL(error, "bad FEN: %s", error->message);
    }
    if (setup_to_position(&setup, &sought->position, error)) {
        return true;
    }

    /* With no side to move given, the position need be legal for only one of them. */
    setup.turn = BLACK;
    Error ignored;
    return (sought->fields == 1 && setup_to_position(&setup, &sought->position, &ignored)) ||
           fen_parse(text, true, &sought->position, &ignored) ||
           FAIL(error, "bad FEN: %s", error->message);
}

/* Whether the token is one that may stand beside moves without changing them. */
static bool may_pass_over(const Token *token, const Position *position)
{
    switch (token->kind) {
    case TOKEN_WORD:
    case TOKEN_OPEN:
    case TOKEN_CLOSE:
        return false;
    case TOKEN_NUMBER: /* "44" is more likely a mistyped move */
        return token->number == position->move_number ||
               !ascii_is_digit(slice_end(token->text)[-1]);
    default:
        return token->flaw != FLAW_UNCLOSED;
    }
}

static bool parse_moves(ExactPosition *sought, Slice text, Error *error)
{
    Position *position = &sought->position;
    *sought = exact_position_of(position_initial());

    Lexer lexer = lexer_new(text);
    for (Token token = lexer_next(&lexer); token.kind != TOKEN_END; token = lexer_next(&lexer)) {
        if (may_pass_over(&token, position)) {
            continue;
        }
        if (token.kind != TOKEN_WORD) {
            return FAIL(error, "%.*s: that is not a move", SLICE_ARGS(token.text));
        }
        Move move = NO_MOVE;
        if (move_input_read(position, token.text, (Notation){0}, &move, error) != INPUT_LEGAL) {
            return FAIL(error, "%.*s: %s", SLICE_ARGS(token.text), error->message);
        }
        position_play(position, move);
    }
    return true;
}

/* Either side may have either set. */
static bool parse_material(Condition *condition, Slice text, Error *error)
{
    if (!pattern_parse_material(&add_target(condition, TARGET_PATTERN)->pattern, text, error)) {
        return false;
    }
    condition_allow_mirror(condition);
    return true;
}

static bool parse_occurrence(Condition *condition, Slice text, Error *error)
{
    static const char *const NAMES[] = {[TARGET_UNDERPROMOTION] = "underpromotion",
                                        [TARGET_REPETITION] = "repetition",
                                        [TARGET_FIFTY_MOVES] = "fifty"};
    for (size_t i = TARGET_UNDERPROMOTION; i < COUNT_OF(NAMES); i++) {
        if (slice_is(text, NAMES[i])) {
            add_target(condition, (TargetKind)i);
            return true;
        }
    }
    return FAIL(error, "'%.*s' is not underpromotion, repetition or fifty", SLICE_ARGS(text));
}

static bool parse_ending(Condition *condition, Slice text, Error *error)
{
    static const char *const NAMES[] = {
        [ENDING_CHECKMATE] = "checkmate",    [ENDING_STALEMATE] = "stalemate",
        [ENDING_DEAD_MATERIAL] = "material", [ENDING_THREEFOLD] = "repetition",
        [ENDING_FIFTY_MOVES] = "fifty",
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i] != NULL && slice_is(text, NAMES[i])) {
            condition->ending = (Ending)i;
            return true;
        }
    }
    return FAIL(error, "'%.*s' is not %s", SLICE_ARGS(text), FILTER_INFO[FILTER_ENDS].help);
}

static bool parse_argument(Condition *condition, Slice text, Error *error)
{
    switch (condition->kind) {
    case FILTER_RESULT:
        return parse_result(condition, text, error);
    case FILTER_ECO:
        return parse_ranges(condition, text, &CODES, error);
    case FILTER_DATE:
        return parse_ranges(condition, text, &DATES, error);
    case FILTER_ELO:
    case FILTER_RATING:
    case FILTER_GAMES:
    case FILTER_PLIES:
        return parse_ranges(condition, text, &NUMBERS, error);
    case FILTER_ELO_DIFF:
        return parse_ranges(condition, text, &DIFFERENCES, error);
    case FILTER_SCORE:
        return parse_ranges(condition, text, &PAWNS, error);
    case FILTER_THEME:
        return parse_theme(condition, text, error);
    case FILTER_TAG:
        return parse_tag_test(condition, text, error);
    case FILTER_FEN:
        return parse_fen(&add_target(condition, TARGET_POSITION)->position, text, error);
    case FILTER_MOVES:
        return parse_moves(&add_target(condition, TARGET_POSITION)->position, text, error);
    case FILTER_PATTERN:
        return pattern_parse(&add_target(condition, TARGET_PATTERN)->pattern, text, error);
    case FILTER_PLAYED:
        return sequence_parse(&add_target(condition, TARGET_SEQUENCE)->sequence, text, error);
    case FILTER_HAS:
        return parse_occurrence(condition, text, error);
    case FILTER_MATERIAL:
        return parse_material(condition, text, error);
    case FILTER_ENDS:
        return parse_ending(condition, text, error);
    default:
        return true;
    }
}

/* A long argument is cut, so that a message has room for the rest. */
static char *source_of(FilterKind kind, Slice argument)
{
    enum { LONGEST_QUOTE = 40 };
    Buffer source = {0};
    Slice shown = utf8_prefix(argument, LONGEST_QUOTE);
    const char *quote = slice_has(shown, ' ') ? "'" : "";
    buffer_printf(&source, "%s %s%.*s%s%s", FILTER_INFO[kind].word, quote, SLICE_ARGS(shown),
                  shown.length < argument.length ? "..." : "", quote);
    return buffer_release(&source);
}

bool condition_parse(Condition *condition, FilterKind kind, Slice argument, Error *error)
{
    static const char *const TAGS[FILTER_KIND_COUNT][2] = {
        [FILTER_PLAYER] = {"White", "Black"},
        [FILTER_WHITE] = {"White"},
        [FILTER_BLACK] = {"Black"},
        [FILTER_EVENT] = {"Event"},
        [FILTER_SITE] = {"Site"},
        [FILTER_RESULT] = {"Result"},
        [FILTER_ECO] = {"ECO"},
        [FILTER_DATE] = {"Date"},
        [FILTER_ELO] = {"WhiteElo", "BlackElo"},
        [FILTER_ELO_DIFF] = {"WhiteElo", "BlackElo"},
        [FILTER_RATING] = {"Rating"},
        [FILTER_THEME] = {"Themes"},
    };
    *condition = (Condition){
        .kind = kind, .source = source_of(kind, argument), .text = fold_clone(argument)};
    string_replace(&condition->tags[0], TAGS[kind][0]);
    string_replace(&condition->tags[1], TAGS[kind][1]);
    if (!parse_argument(condition, slice_trim(argument), error)) {
        condition_free(condition);
        return false;
    }
    prefilter_choose_keywords(condition);
    return true;
}
