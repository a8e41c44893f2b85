/* A puzzle file is known by its header, or else by rows in Lichess's order of columns. */
#include "pgn/puzzle_layout.h"

#include "base/memory.h"
#include "chess/fen.h"
#include "chess/names.h"
#include "io/csv.h"
#include "io/file_kind.h"

const char *const PUZZLE_HEADINGS[PUZZLE_COLUMN_COUNT] = {
    "PuzzleId", "FEN", "Moves", "Rating", "Themes", "GameUrl", "OpeningTags"};

static const size_t USUAL_FIELDS[PUZZLE_COLUMN_COUNT] = {0, 1, 2, 3, 7, 8, 9};

static const char SEPARATORS[] = {',', ';', '\t', '|'};

/* "Puzzle ID" and "puzzle_id" are both "PuzzleId". */
static bool is_heading(Slice text, const char *heading)
{
    for (size_t i = 0; i < text.length; i++) {
        if (*heading != '\0' && ascii_to_lower(text.data[i]) == ascii_to_lower(*heading)) {
            heading++;
        } else if (!slice_has(slice_of(" _-"), text.data[i])) {
            return false;
        }
    }
    return *heading == '\0';
}

static size_t find_heading(CsvRow row, const char *heading)
{
    CsvField field;
    for (size_t place = 0; csv_take_field(&row, &field); place++) {
        if (is_heading(field.text, heading)) {
            return place;
        }
    }
    return NO_FIELD;
}

static bool read_header(CsvRow row, PuzzleLayout *layout)
{
    *layout = (PuzzleLayout){.separator = row.separator};
    size_t *fields = layout->fields;
    for (size_t column = 0; column < PUZZLE_COLUMN_COUNT; column++) {
        fields[column] = find_heading(row, PUZZLE_HEADINGS[column]);
    }
    layout->has_themes = fields[PUZZLE_THEMES] != NO_FIELD;

    /* With an id and just one of the two, each row's error will say what is missing. */
    bool has_id = fields[PUZZLE_ID] != NO_FIELD;
    bool has_fen = fields[PUZZLE_FEN] != NO_FIELD;
    bool has_moves = fields[PUZZLE_MOVES] != NO_FIELD;
    if (!has_id) {
        fields[PUZZLE_ID] = find_heading(row, "Id");
    }
    return has_id ? has_fen || has_moves : has_fen && has_moves;
}

static bool starts_with_uci_move(Slice text)
{
    return text.length >= strlen("e2e4") && square_from_name((Slice){text.data, 2}) != NO_SQUARE &&
           square_from_name((Slice){text.data + 2, 2}) != NO_SQUARE;
}

static bool is_number(Slice text)
{
    return slice_take_digits(&text).length > 0 && text.length == 0;
}

/* Two good fields of three will do, so that a row with one fault is still known for a puzzle. */
static bool read_usual_row(CsvRow row, PuzzleLayout *layout)
{
    Slice texts[PUZZLE_THEMES + 1];
    for (size_t column = 0; column < COUNT_OF(texts); column++) {
        texts[column] = slice_of("");
    }
    CsvField field;
    for (size_t place = 0, column = 0; column < COUNT_OF(texts) && csv_take_field(&row, &field);
         place++) {
        if (place == USUAL_FIELDS[column]) {
            texts[column++] = field.text;
        }
    }

    *layout = (PuzzleLayout){.separator = row.separator};
    memcpy(layout->fields, USUAL_FIELDS, sizeof USUAL_FIELDS);
    layout->has_themes = texts[PUZZLE_THEMES].length > 0;
    int good_fields = fen_looks_like(texts[PUZZLE_FEN]) +
                      starts_with_uci_move(texts[PUZZLE_MOVES]) + is_number(texts[PUZZLE_RATING]);
    return slice_has(texts[PUZZLE_FEN], '/') && good_fields >= 2;
}

typedef bool RowReader(CsvRow row, PuzzleLayout *layout);

static bool read_with_any_separator(RowReader *read_row, Slice line, PuzzleLayout *layout)
{
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        if (read_row(csv_row(line, SEPARATORS[i]), layout)) {
            return true;
        }
    }
    return false;
}

static bool starts_as_pgn_or_epd(Slice line)
{
    slice_take_prefix(&line, "\uFEFF");
    line = slice_trim(line);
    return file_kind_starts_as_pgn(line) || fen_looks_like(line) || slice_starts_with(line, "{") ||
           slice_starts_with(line, "%") || slice_starts_with(line, "1. ");
}

/* A PGN file may quote a puzzle in a remark, so rows count only if they start before anything that
 * is PGN, and outnumber it. */
bool puzzle_layout_detect(Slice head, PuzzleLayout *layout)
{
    size_t puzzles = 0;
    size_t pgn_lines = 0;
    for (Slice rest = head; rest.length > 0 && (puzzles > 0 || pgn_lines == 0);) {
        Slice line = csv_take_line(&rest);
        PuzzleLayout later;
        if (starts_as_pgn_or_epd(line)) {
            pgn_lines++;
        } else if (puzzles == 0 && read_with_any_separator(read_header, line, layout)) {
            layout->header_length = head.length - rest.length;
            return true;
        } else if (read_with_any_separator(read_usual_row, line, puzzles == 0 ? layout : &later)) {
            puzzles++;
        }
    }
    return puzzles > pgn_lines;
}

static bool names_separator(Slice line)
{
    slice_take_prefix(&line, "\uFEFF");
    slice_take_prefix(&line, "\"");
    return slice_take_prefix(&line, "sep=") && csv_is_blank(line);
}

/* A header with other columns is not skipped: its error explains those of the rows below it. */
static bool repeats_header(const PuzzleLayout *layout, Slice line)
{
    PuzzleLayout other;
    if (!read_header(csv_row(line, layout->separator), &other)) {
        return false;
    }
    for (size_t column = 0; column < PUZZLE_COLUMN_COUNT; column++) {
        if (other.fields[column] != NO_FIELD && other.fields[column] != layout->fields[column]) {
            return false;
        }
    }
    return true;
}

bool puzzle_layout_skips(const PuzzleLayout *layout, Slice line)
{
    bool may_have_fen = slice_has(line, '/'); /* which spares nearly every line the rest */
    return !may_have_fen &&
           (csv_is_blank(line) || names_separator(line) || repeats_header(layout, line));
}
