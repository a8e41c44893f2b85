/* The files in tests/data/wild, each against its entry in expected.txt: alone, saved in other
 * ways, and joined to one another. */
#include <stdlib.h>

#include "base/file.h"
#include "base/utf8.h"
#include "chess/chess.h"
#include "io/transcode.h"
#include "support/reread.h"
#include "support/unit.h"

enum { MOST_SAMPLES = 128 };

typedef struct {
    char *name;
    Buffer bytes;
    Buffer outlines;
    Slice entry; /* its lines in expected.txt */
} Sample;

static Buffer expected;
static Sample samples[MOST_SAMPLES];
static size_t sample_count;

static void read_data(const char *name, Buffer *out)
{
    const char *root = getenv("SOURCE_ROOT");
    Buffer path = {0};
    Error error;
    buffer_printf(&path, "%s/tests/data/wild/%s", root != NULL ? root : ".", name);
    assert_that(file_read_all(buffer_text(&path), out, &error), "%s", error.message);
    buffer_free(&path);
}

static int load_samples(void **state UNUSED)
{
    chess_init();
    read_data("expected.txt", &expected);
    Sample *sample = NULL;
    for (Slice rest = buffer_slice(&expected); rest.length > 0;) {
        Slice line = slice_take_until(&rest, '\n');
        if (slice_take_prefix(&line, "file ")) {
            assert_true(sample_count < MOST_SAMPLES);
            sample = &samples[sample_count++];
            sample->name = slice_clone(slice_take_until(&line, ':'));
            sample->entry.data = rest.data;
            read_data(sample->name, &sample->bytes);
        } else if (sample != NULL) {
            sample->entry = slice_between(sample->entry.data, slice_end(line));
            if (slice_starts_with(line, "game ") || slice_is(line, "broken")) {
                buffer_printf(&sample->outlines, "%.*s\n", SLICE_ARGS(line));
            }
        }
    }
    return sample_count == 0;
}

static int free_samples(void **state UNUSED)
{
    for (size_t i = 0; i < sample_count; i++) {
        free(samples[i].name);
        buffer_free(&samples[i].bytes);
        buffer_free(&samples[i].outlines);
    }
    buffer_free(&expected);
    return 0;
}

static void join_lines(Buffer *text)
{
    for (size_t i = 0; i < text->length; i++) {
        text->data[i] = (char)(text->data[i] == '\n' ? ' ' : text->data[i]);
    }
}

/* The glyphs of an export, in the form of a "nags" line. */
static bool has_nags(const char *pgn, Slice wanted)
{
    size_t counts[UINT8_MAX + 1] = {0};
    for (const char *at = strchr(pgn, '$'); at != NULL; at = strchr(at + 1, '$')) {
        counts[strtol(at + 1, NULL, 10) & UINT8_MAX]++;
    }
    Buffer found = {0};
    for (size_t nag = 0; nag <= UINT8_MAX; nag++) {
        for (size_t i = 0; i < counts[nag]; i++) {
            buffer_printf(&found, "%zu ", nag);
        }
    }
    bool is_same = slice_same(slice_trim(buffer_slice(&found)), wanted);
    buffer_free(&found);
    return is_same;
}

static bool has_error_on(const Reread *result, Slice line_number)
{
    for (Slice rest = buffer_slice(&result->problems); rest.length > 0;) {
        Slice problem = slice_take_until(&rest, '\n');
        slice_take_prefix(&problem, "f:");
        Slice number = slice_take_until(&problem, ':');
        slice_take_until(&problem, ':');
        if (slice_starts_with(problem, " error:")) {
            return slice_same(number, line_number);
        }
    }
    return false;
}

static bool bears_out(const Reread *result, Slice claim)
{
    if (slice_take_prefix(&claim, "error ")) {
        return has_error_on(result, claim);
    }
    if (slice_take_prefix(&claim, "nags ")) {
        return has_nags(buffer_text(&result->pgn), claim);
    }
    if (!slice_take_prefix(&claim, "has ")) {
        return true;
    }
    char *text = slice_clone(claim);
    bool is_found = strstr(buffer_text(&result->pgn), text) != NULL;
    free(text);
    return is_found;
}

static void assert_read_as(const Sample *sample, Slice bytes, const char *form)
{
    Reread result = reread(bytes);
    assert_that(slice_same(buffer_slice(&result.outlines), buffer_slice(&sample->outlines)),
                "%s, %s, is read as\n%s%s", sample->name, form, buffer_text(&result.outlines),
                buffer_text(&result.problems));
    join_lines(&result.pgn);
    for (Slice claims = sample->entry; claims.length > 0;) {
        Slice claim = slice_take_until(&claims, '\n');
        assert_that(bears_out(&result, claim), "%s, %s, fails '%.*s'", sample->name, form,
                    SLICE_ARGS(claim));
    }
    reread_free(&result);

    const char *fault = reread_fault(bytes);
    assert_that(fault == NULL, "%s, %s: %s", sample->name, form, fault);
}

static bool is_utf16(const Sample *sample)
{
    return transcode_detect(buffer_slice(&sample->bytes)) != NULL;
}

TEST(every_file_is_read_as_expected)
{
    for (size_t i = 0; i < sample_count; i++) {
        assert_read_as(&samples[i], buffer_slice(&samples[i].bytes), "as it is");
    }
}

static void add_with_line_ends(Buffer *out, Slice text, const char *line_end)
{
    while (text.length > 0) {
        if (slice_take_prefix(&text, "\r\n") || slice_take_prefix(&text, "\r") ||
            slice_take_prefix(&text, "\n")) {
            buffer_add(out, line_end);
        } else {
            buffer_add_char(out, text.data[0]);
            text = slice_drop(text, 1);
        }
    }
}

TEST(every_file_is_read_alike_with_any_line_ends)
{
    static const char *const LINE_ENDS[][2] = {
        {"\n", "with LF"}, {"\r\n", "with CRLF"}, {"\r", "with CR"}, {" \t\r\n", "padded"}};
    for (size_t i = 0; i < sample_count; i++) {
        for (size_t end = 0; end < COUNT_OF(LINE_ENDS) && !is_utf16(&samples[i]); end++) {
            Buffer text = {0};
            add_with_line_ends(&text, buffer_slice(&samples[i].bytes), LINE_ENDS[end][0]);
            assert_read_as(&samples[i], buffer_slice(&text), LINE_ENDS[end][1]);
            buffer_free(&text);
        }
    }
}

TEST(every_utf8_file_is_read_alike_in_any_form_of_unicode)
{
    static const char *const FORMS[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    for (size_t i = 0; i < sample_count; i++) {
        Slice bytes = buffer_slice(&samples[i].bytes);
        slice_take_prefix(&bytes, "\uFEFF");
        for (size_t form = 0; form < COUNT_OF(FORMS) && utf8_is_valid(bytes); form++) {
            Buffer text = {0};
            Error error;
            assert_true(transcode_from_utf8(slice_of("\uFEFF"), FORMS[form], &text, &error));
            assert_true(transcode_from_utf8(bytes, FORMS[form], &text, &error));
            assert_read_as(&samples[i], buffer_slice(&text), FORMS[form]);
            buffer_free(&text);
        }
    }
}

static void assert_read_as_both(const Sample *first, const Sample *second)
{
    Buffer text = buffer_clone(&first->bytes);
    buffer_add(&text, "\n\n");
    buffer_add_slice(&text, buffer_slice(&second->bytes));
    Buffer outlines = buffer_clone(&first->outlines);
    buffer_add_slice(&outlines, buffer_slice(&second->outlines));

    Reread result = reread(buffer_slice(&text));
    assert_that(slice_same(buffer_slice(&result.outlines), buffer_slice(&outlines)),
                "%s and then %s are read as\n%s%s", first->name, second->name,
                buffer_text(&result.outlines), buffer_text(&result.problems));
    reread_free(&result);
    buffer_free(&outlines);
    buffer_free(&text);
}

static bool starts_with_event(const Sample *sample)
{
    Lexer lexer = lexer_new(buffer_slice(&sample->bytes));
    Token first = lexer_next(&lexer);
    return first.kind == TOKEN_TAG && slice_is(first.name, "Event");
}

/* Only another game's first tag can end an open comment, or a game that has only tags. */
static bool is_left_open(const Sample *sample)
{
    return strstr(sample->name, "truncated") != NULL || strstr(sample->name, "fen-only") != NULL;
}

TEST(any_two_files_joined_are_read_as_both)
{
    for (size_t i = 0; i < sample_count * sample_count; i++) {
        const Sample *first = &samples[i / sample_count];
        const Sample *second = &samples[i % sample_count];
        if (!is_utf16(first) && !is_utf16(second) &&
            (!is_left_open(first) || starts_with_event(second))) {
            assert_read_as_both(first, second);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_read_as_expected),
        cmocka_unit_test(every_file_is_read_alike_with_any_line_ends),
        cmocka_unit_test(every_utf8_file_is_read_alike_in_any_form_of_unicode),
        cmocka_unit_test(any_two_files_joined_are_read_as_both),
    };
    return cmocka_run_group_tests(tests, load_samples, free_samples);
}
