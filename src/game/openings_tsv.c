/* Reads tables of openings in Lichess's tab-separated format. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/file.h"
#include "base/utf8.h"
#include "game/openings_build.h"

enum { COLUMN_ECO, COLUMN_NAME, COLUMN_MOVES, COLUMN_COUNT };

static const char *const HEADINGS[COLUMN_COUNT] = {"eco", "name", "pgn"};

/* Which cell of a row holds each column. */
typedef struct {
    size_t cells[COLUMN_COUNT];
} Columns;

/* A spreadsheet puts quotes round a cell, and doubles those inside it. Those stay doubled here. */
static Slice take_cell(Slice *row)
{
    Slice cell = slice_trim(slice_take_until(row, '\t'));
    if (cell.length > 1 && slice_starts_with(cell, "\"") && slice_ends_with(cell, "\"")) {
        return slice_trim((Slice){cell.data + 1, cell.length - 2});
    }
    return cell;
}

static void add_undoubled(Buffer *out, Slice cell)
{
    while (cell.length > 0) {
        buffer_add_char(out, cell.data[0]);
        cell = slice_drop(cell, slice_starts_with(cell, "\"\"") ? 2 : 1);
    }
}

/* Lines end in LF, CRLF or CR. */
static Slice take_row(Slice *text)
{
    Slice row = {text->data, 0};
    while (row.length < text->length && !ascii_is_line_end(text->data[row.length])) {
        row.length++;
    }
    *text = slice_drop(*text, row.length);
    slice_take_prefix(text, "\r");
    slice_take_prefix(text, "\n");
    return row;
}

/* Empty if the row is too short. */
static Slice cell_at(Slice row, size_t index)
{
    for (; index > 0 && row.length > 0; index--) {
        take_cell(&row);
    }
    return take_cell(&row);
}

static bool find_cell(Slice row, const char *text, size_t *index)
{
    for (*index = 0; row.length > 0; ++*index) {
        if (slice_is_ignoring_case(take_cell(&row), text)) {
            return true;
        }
    }
    return false;
}

/* If the row has all three headings, notes their places. */
static bool read_header(Slice row, Columns *columns)
{
    Columns found;
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!find_cell(row, HEADINGS[i], &found.cells[i])) {
            return false;
        }
    }
    *columns = found;
    return true;
}

static bool is_eco_code(Slice text)
{
    return text.length == 3 && text.data[0] >= 'A' && text.data[0] <= 'E' &&
           ascii_is_digit(text.data[1]) && ascii_is_digit(text.data[2]);
}

static bool has_control_character(Slice text)
{
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (utf8_storable(character) != character) {
            return true;
        }
    }
    return false;
}

static bool read_row(Openings *openings, Slice row, const Columns *columns, Error *error)
{
    enum { MOST_QUOTED = 20 };
    Slice eco = cell_at(row, columns->cells[COLUMN_ECO]);
    Slice name = cell_at(row, columns->cells[COLUMN_NAME]);

    if (slice_has(row, '\0') || !utf8_is_valid(row)) {
        return FAIL(error, "the row is not UTF-8 text");
    }
    if (!slice_has(row, '\t')) {
        return FAIL(error, "expected a code, a name and moves, with tabs between them");
    }
    if (!is_eco_code(eco)) {
        Slice quoted = utf8_prefix(eco, MOST_QUOTED);
        return FAIL(error, "\"%.*s\" is not a code from A00 to E99", SLICE_ARGS(quoted));
    }
    if (name.length == 0) {
        return FAIL(error, "the row has no name");
    }
    if (has_control_character(name)) {
        return FAIL(error, "the name has a control character");
    }

    Buffer plain_name = {0};
    add_undoubled(&plain_name, name);
    bool added = openings_add(openings, eco, buffer_slice(&plain_name),
                              cell_at(row, columns->cells[COLUMN_MOVES]), error);
    buffer_free(&plain_name);
    return added;
}

/* Files may have been joined, so a byte-order mark or a header can come on any line. */
static bool read_rows(Openings *openings, const char *path, Slice text, Error *error)
{
    Columns columns = {{COLUMN_ECO, COLUMN_NAME, COLUMN_MOVES}};
    for (size_t line = 1; text.length > 0; line++) {
        Slice row = take_row(&text);
        slice_take_prefix(&row, "\xEF\xBB\xBF");
        if (slice_trim(row).length == 0 || read_header(row, &columns)) {
            continue;
        }
        if (!read_row(openings, row, &columns, error)) {
            return FAIL(error, "%s:%zu: %s", path, line, error->message);
        }
    }
    return true;
}

static bool read_file(Openings *openings, const char *path, Error *error)
{
    Buffer text = {0};
    bool ok =
        file_read_all(path, &text, error) && read_rows(openings, path, buffer_slice(&text), error);
    buffer_free(&text);
    return ok;
}

static int is_tsv_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && slice_ends_with(slice_of(entry->d_name), ".tsv");
}

static bool read_folder(Openings *openings, const char *folder, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_tsv_file, alphasort);
    if (count < 0) {
        return FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    }

    const char *slash = slice_ends_with(slice_of(folder), "/") ? "" : "/";
    bool ok = count > 0 || FAIL(error, "%s has no .tsv files", folder);
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s%s%s", folder, slash, entries[i]->d_name);
        ok = ok && read_file(openings, buffer_text(&path), error);
        buffer_free(&path);
        free(entries[i]);
    }
    free((void *)entries);
    return ok;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Openings *openings_load(const char *path, Error *error)
{
    Openings *openings = openings_new();
    bool ok =
        is_folder(path) ? read_folder(openings, path, error) : read_file(openings, path, error);
    if (ok && openings_count(openings) == 0) {
        ok = FAIL(error, "%s has no openings", path);
    }
    if (!ok) {
        openings_free(openings);
        return NULL;
    }
    return openings;
}
