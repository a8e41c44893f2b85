/* A row of Lichess's puzzle CSV as a game. */
#include "chess/move_input.h"
#include "game/tags.h"
#include "io/csv.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"
#include "pgn/writer.h"

typedef struct {
    Slice line;                       /* without its end */
    Slice texts[PUZZLE_COLUMN_COUNT]; /* a missing one is empty, at the end of the line */
    size_t field_count;
    CsvField last; /* the first with a flaw, if any has one */
} PuzzleRow;

static PuzzleRow split_row(Slice text, const PuzzleLayout *layout)
{
    CsvRow fields = csv_row(csv_take_line(&text), layout->separator);
    PuzzleRow row = {.line = fields.rest};
    for (size_t column = 0; column < PUZZLE_COLUMN_COUNT; column++) {
        row.texts[column] = slice_drop(row.line, row.line.length);
    }
    while (csv_take_field(&fields, &row.last) && row.last.flaw == CSV_SOUND) {
        for (size_t column = 0; column < PUZZLE_COLUMN_COUNT; column++) {
            if (layout->fields[column] == row.field_count) {
                row.texts[column] = row.last.text;
            }
        }
        row.field_count++;
    }
    return row;
}

static void report_short_row(Parser *parser, const PuzzleRow *row, PuzzleColumn missing)
{
    parse_report(parser, SEVERITY_ERROR, slice_end(row->line),
                 "too few fields for a puzzle: the line has %zu, and %s should be field %zu",
                 row->field_count, PUZZLE_HEADINGS[missing],
                 parser->raw.puzzle_layout->fields[missing] + 1);
}

/* For a column without which there is no puzzle. */
static bool check_column(Parser *parser, const PuzzleRow *row, PuzzleColumn column)
{
    size_t place = parser->raw.puzzle_layout->fields[column];
    if (place == NO_FIELD) {
        parse_report(parser, SEVERITY_ERROR, row->line.data, "the header has no %s column",
                     PUZZLE_HEADINGS[column]);
    } else if (place >= row->field_count) {
        report_short_row(parser, row, column);
    } else if (row->texts[column].length == 0) {
        parse_report(parser, SEVERITY_ERROR, row->texts[column].data, "the %s field is empty",
                     PUZZLE_HEADINGS[column]);
    }
    return row->texts[column].length > 0;
}

static bool check_row(Parser *parser, const PuzzleRow *row)
{
    if (row->last.flaw == CSV_UNCLOSED_QUOTE) {
        parse_report(parser, SEVERITY_ERROR, row->last.start, "this quote is never closed");
    } else if (row->last.flaw == CSV_TEXT_AFTER_QUOTE) {
        parse_report(parser, SEVERITY_ERROR, row->last.start,
                     "this field goes on after its closing quote: is a quote missing?");
    }
    return row->last.flaw == CSV_SOUND && check_column(parser, row, PUZZLE_FEN) &&
           check_column(parser, row, PUZZLE_MOVES);
}

static void add_tag(Parser *parser, const char *name, Slice field)
{
    if (field.length > 0) {
        buffer_clear(&parser->scratch);
        csv_add_unquoted(&parser->scratch, field);
        game_append_tag(&parser->game, slice_of(name), buffer_slice(&parser->scratch));
    }
}

/* Also as a spreadsheet formats it: "1500.00", "1,500" or "1.500". No rating has a fraction, so
 * none of these is in doubt. */
static bool read_rating(Slice text, int *rating)
{
    static const char *const GROUP_MARKS[] = {",", ".", " ", "'", "\u2019", "\u00A0", "\u202F"};
    static const char *const NO_FRACTION[] = {".00", ",00", ".0", ",0"};
    enum { THOUSAND = 1000, GROUP_DIGITS = 3, HIGHEST_RATING = 9999 };
    Slice digits = slice_take_digits(&text);
    if (!slice_to_int(digits, 0, HIGHEST_RATING, rating)) {
        return false;
    }

    Slice after_group = slice_drop(text, MATCH_ANY(text, GROUP_MARKS));
    Slice group = slice_take_digits(&after_group);
    int units = 0;
    if (digits.length == 1 && group.length == GROUP_DIGITS &&
        slice_to_int(group, 0, THOUSAND, &units)) {
        *rating = *rating * THOUSAND + units;
        text = after_group;
    }
    return MATCH_ANY(text, NO_FRACTION) == text.length;
}

static void add_rating(Parser *parser, const PuzzleRow *row)
{
    Slice text = row->texts[PUZZLE_RATING];
    int rating = 0;
    if (parser->raw.puzzle_layout->fields[PUZZLE_RATING] == NO_FIELD ||
        !check_column(parser, row, PUZZLE_RATING)) {
        return;
    }
    if (!read_rating(text, &rating)) {
        parse_report(parser, SEVERITY_ERROR, text.data,
                     "the rating '%.*s' is not a whole number from 0 to 9999",
                     SLICE_ARGS(parse_quote(text)));
        add_tag(parser, "Rating", text);
        return;
    }
    buffer_clear(&parser->scratch);
    buffer_printf(&parser->scratch, "%d", rating);
    game_append_tag(&parser->game, slice_of("Rating"), buffer_slice(&parser->scratch));
}

/* A row that ends with its rating may be in the short form, and so is not an error. */
static void add_themes(Parser *parser, const PuzzleRow *row)
{
    const PuzzleLayout *layout = parser->raw.puzzle_layout;
    add_tag(parser, "Themes", row->texts[PUZZLE_THEMES]);
    if (!layout->has_themes || layout->fields[PUZZLE_THEMES] < row->field_count ||
        parser->state != GAME_WHOLE) {
        return;
    }
    if (layout->fields[PUZZLE_RATING] == row->field_count - 1) {
        parse_report(parser, SEVERITY_GUESS, slice_end(row->line),
                     "the line ends after the rating, so the puzzle has no themes");
    } else {
        report_short_row(parser, row, PUZZLE_THEMES);
    }
}

static void keep_unread(Parser *parser, NodeId node, Slice text)
{
    buffer_clear(&parser->scratch);
    buffer_printf(&parser->scratch, "Unread: %.*s", SLICE_ARGS(text));
    parse_keep_comment(parser, node, COMMENT_AFTER, buffer_slice(&parser->scratch));
}

/* An export copies the text of an unreadable game, and a row of CSV would run into the games beside
 * it. So that text becomes a PGN game with the row as its comment. */
static void give_up(Parser *parser, const PuzzleRow *row)
{
    parser->state = GAME_UNREADABLE;
    keep_unread(parser, ROOT_NODE, utf8_prefix(row->line, PGN_LARGEST_TAG));
    buffer_clear(&parser->scratch);
    pgn_write(&parser->game, (Omissions){0}, &parser->scratch);
    parser->source.text = buffer_slice(&parser->scratch);
}

static bool read_start(Parser *parser, const PuzzleRow *row)
{
    if (row->line.length > PGN_LARGEST_TAG) {
        parse_report(parser, SEVERITY_ERROR, row->line.data, "this line is too long for a puzzle");
        return false;
    }
    add_tag(parser, "Event", row->texts[PUZZLE_ID]);
    add_tag(parser, "Site", row->texts[PUZZLE_URL]);
    if (!check_row(parser, row)) {
        return false;
    }
    Slice fen = row->texts[PUZZLE_FEN];
    parse_start_from_fen(parser, fen, false, fen.data);
    return parser->state != GAME_UNREADABLE;
}

void parse_puzzle_tags(Parser *parser)
{
    PuzzleRow row = split_row(parser->source.text, parser->raw.puzzle_layout);
    parser->lexer.at = parser->lexer.end; /* none of the text is PGN */
    if (!read_start(parser, &row)) {
        give_up(parser, &row);
        return;
    }
    add_rating(parser, &row);
    add_themes(parser, &row);
    add_tag(parser, "Opening", row.texts[PUZZLE_OPENING]);

    /* The first move is the opponent's. */
    add_tag(parser, "Orientation", slice_of(parser->game.start.turn == WHITE ? "black" : "white"));
    parser->puzzle_moves = row.texts[PUZZLE_MOVES];
}

static void refuse_move(Parser *parser, Slice word)
{
    const Position *position = &parser->final_position;
    Move move = NO_MOVE;
    Error reason;
    InputVerdict verdict = move_input_read(position, word, (Notation){0}, &move, &reason);
    if (verdict == INPUT_LEGAL || verdict == INPUT_NOT_A_MOVE) {
        error_set(&reason, "a puzzle's moves are written as e2e4 or e7e8q");
    }
    parse_report(parser, SEVERITY_ERROR, word.data, "%d%s %.*s: %s", position->move_number,
                 move_number_dots(position->turn), SLICE_ARGS(parse_quote(word)), reason.message);
}

void parse_puzzle_moves(Parser *parser)
{
    NodeId node = ROOT_NODE;
    for (Slice rest = parser->puzzle_moves; rest.length > 0;) {
        Slice word = slice_take_word(&rest);
        Move move = NO_MOVE;
        if (!uci_parse(&parser->final_position, word, &move)) {
            refuse_move(parser, word);
            parser->problem_node = node;
            keep_unread(parser, node, slice_between(word.data, slice_end(rest)));
            return;
        }
        node = game_add_move(&parser->game, node, move);
        position_play(&parser->final_position, move);
    }
}
