/* A row has a wrong and a right spelling. Only under a header may it have more, or another order.
 */
#include "tidy/spellings_csv.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "io/csv.h"
#include "pgn/limits.h"

enum { WRONG, RIGHT, COLUMN_COUNT };

/* Names hold commas, so that is the last to be tried. */
static const char SEPARATORS[] = {'\t', ';', '|', ','};

typedef struct {
    char separator;
    bool has_header;
    size_t places[COLUMN_COUNT];
    size_t width; /* of the header, up to its last heading */
} Layout;

/* What a row holds. */
typedef struct {
    Slice names[COLUMN_COUNT]; /* either may be empty */
    size_t fields;
    size_t filled; /* fields that are not empty */
    size_t width;  /* up to the last of those */
    CsvFlaw flaw;
} Row;

/* "Wrong", "wrong spelling" or "WRONG_NAME". */
static bool is_heading(Slice text, size_t column)
{
    static const char *const WORDS[COLUMN_COUNT] = {"wrong incorrect old from",
                                                    "right correct new to"};
    static const char *const NOUNS[] = {"", "name", "names", "spelling", "spellings"};
    for (Slice words = slice_of(WORDS[column]); words.length > 0;) {
        Slice word = slice_take_word(&words);
        if (text.length < word.length ||
            !slice_same_ignoring_case((Slice){text.data, word.length}, word)) {
            continue;
        }
        Slice noun = slice_trim(slice_drop(text, word.length));
        slice_take_prefix(&noun, "_");
        for (size_t i = 0; i < COUNT_OF(NOUNS); i++) {
            if (slice_is_ignoring_case(noun, NOUNS[i])) {
                return true;
            }
        }
    }
    return false;
}

/* Changes `*layout` only if the line is a header. */
static bool read_header(Slice line, char separator, Layout *layout)
{
    Layout found = {.separator = separator, .has_header = true};
    bool has[COLUMN_COUNT] = {false, false};
    CsvRow row = csv_row(line, separator);
    CsvField field;
    for (size_t place = 0; csv_take_field(&row, &field); place++) {
        found.width = field.text.length > 0 ? place + 1 : found.width;
        for (size_t column = 0; column < COLUMN_COUNT; column++) {
            if (!has[column] && is_heading(field.text, column)) {
                has[column] = true;
                found.places[column] = place;
            }
        }
    }
    if (has[WRONG] && has[RIGHT]) {
        *layout = found;
    }
    return has[WRONG] && has[RIGHT];
}

static Row split_row(Slice line, const Layout *layout)
{
    Row row = {.names = {slice_of(""), slice_of("")}};
    CsvRow rest = csv_row(line, layout->separator);
    for (CsvField field; csv_take_field(&rest, &field); row.fields++) {
        row.flaw = row.flaw != CSV_SOUND ? row.flaw : field.flaw;
        if (field.text.length == 0) {
            continue;
        }
        for (size_t column = 0; column < COLUMN_COUNT; column++) {
            if (layout->has_header ? layout->places[column] == row.fields : column == row.filled) {
                row.names[column] = field.text;
            }
        }
        row.filled++;
        row.width = row.fields + 1;
    }
    return row;
}

static bool is_remark(Slice line)
{
    slice_take_prefix(&line, "\uFEFF");
    return csv_is_blank(line) || slice_starts_with(slice_trim(line), "#");
}

/* Whether it parts at least half of the rows. */
static bool is_separator(Slice text, char separator)
{
    size_t rows = 0;
    size_t parted = 0;
    while (text.length > 0) {
        Slice line = csv_take_line(&text);
        if (!is_remark(line)) {
            Row row = split_row(line, &(Layout){.separator = separator});
            rows++;
            parted += row.fields > 1 && row.flaw == CSV_SOUND;
        }
    }
    return parted > 0 && parted * 2 >= rows;
}

/* Finds the separator, and the first header if there is one. */
static Layout find_layout(Slice text)
{
    Layout layout = {0};
    for (Slice rest = text; rest.length > 0;) {
        Slice line = csv_take_line(&rest);
        for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
            if (read_header(line, SEPARATORS[i], &layout)) {
                return layout;
            }
        }
    }
    size_t i = 0;
    while (i + 1 < COUNT_OF(SEPARATORS) && !is_separator(text, SEPARATORS[i])) {
        i++;
    }
    return (Layout){.separator = SEPARATORS[i]};
}

static bool check_row(const Row *row, const Layout *layout, Error *error)
{
    if (row->flaw != CSV_SOUND) {
        return FAIL(error, row->flaw == CSV_UNCLOSED_QUOTE ? "a quote is never closed"
                                                           : "there is text after a closing quote");
    }
    if (row->fields == 1) {
        return FAIL(error, "expected a wrong and a right spelling, with '%c' between them",
                    layout->separator);
    }
    if (layout->has_header && row->width > layout->width) {
        return FAIL(error, "the row has more fields than the header: put quotes round a name "
                           "that holds a comma");
    }
    if (!layout->has_header && row->filled > COLUMN_COUNT) {
        return FAIL(error,
                    "the row has %zu fields: put quotes round a name that holds a comma, or "
                    "head two columns 'wrong' and 'right'",
                    row->filled);
    }
    return row->names[RIGHT].length <= PGN_LARGEST_TAG ||
           FAIL(error, "the name is over the limit of %d KiB", PGN_LARGEST_TAG / 1024);
}

/* With single plain spaces, as a tag has them. Pasted cells often hold non-breaking ones. */
static void add_name(Buffer *out, Slice field)
{
    Buffer text = {0};
    csv_add_unquoted(&text, field);
    bool needs_space = false;
    for (Slice rest = buffer_slice(&text); rest.length > 0;) {
        Codepoint character = utf8_take(&rest);
        if (character == ' ' || character == '\t' || character == U'\u00A0') {
            needs_space = out->length > 0;
        } else {
            buffer_add(out, needs_space ? " " : "");
            utf8_add(out, character);
            needs_space = false;
        }
    }
    buffer_free(&text);
}

/* A row with an empty cell corrects nothing, as in a list of all names with some filled in. */
static bool add_row(Spellings *spellings, const Row *row, size_t *count, Error *error)
{
    Buffer wrong = {0};
    Buffer right = {0};
    add_name(&wrong, row->names[WRONG]);
    add_name(&right, row->names[RIGHT]);
    bool is_pair = wrong.length > 0 && right.length > 0;
    bool added =
        !is_pair || spellings_add(spellings, buffer_slice(&wrong), buffer_slice(&right), error);
    *count += is_pair;
    buffer_free(&wrong);
    buffer_free(&right);
    return added;
}

bool spellings_read_csv(Spellings *spellings, Slice text, const char *file_name, Error *error)
{
    Layout first = find_layout(text);
    Layout layout = {.separator = first.separator};
    size_t count = 0;
    for (size_t number = 1; text.length > 0; number++) {
        Slice line = csv_take_line(&text);
        if (is_remark(line) || read_header(line, layout.separator, &layout)) {
            continue;
        }
        Row row = split_row(line, &layout);
        bool is_sound = check_row(&row, &layout, error);
        bool is_title = first.has_header ? !layout.has_header : count == 0 && row.fields == 1;
        if (!is_sound && is_title) {
            continue;
        }
        if (!is_sound || !add_row(spellings, &row, &count, error)) {
            return FAIL(error, "%s:%zu: %s", file_name, number, error->message);
        }
    }
    return count > 0 || FAIL(error, "%s has no row with a wrong and a right spelling", file_name);
}
