/* UTF-8. */
#include "base/utf8.h"

#include "support/unit.h"

TEST(every_character_survives_encoding_and_decoding)
{
    Buffer buffer = {0};
    for (Codepoint character = 0; character <= 0x10FFFF; character++) {
        if (character < 0xD800 || character > 0xDFFF) {
            buffer_clear(&buffer);
            utf8_add(&buffer, character);
            Slice text = buffer_slice(&buffer);
            assert_that(utf8_take(&text) == character && text.length == 0, "U+%X", character);
        }
    }
    buffer_free(&buffer);
}

TEST(malformed_sequences_are_found_at_any_offset)
{
    static const char *const MALFORMED[] = {
        "\x80",     "\xC0\xAF",  "\xE0\x80\xAF",     "\xED\xA0\x80",
        "\xE2\x99", "\xE2\x99x", "\xF4\x90\x80\x80", "\xF0\x8F\xBF\xBF",
    };
    Buffer text = {0};
    for (size_t offset = 0; offset < 70; offset++) {
        for (size_t i = 0; i < COUNT_OF(MALFORMED); i++) {
            buffer_clear(&text);
            buffer_add_repeated(&text, 'a', offset);
            buffer_add(&text, "♞");
            assert_true(utf8_is_valid(buffer_slice(&text)));
            buffer_add(&text, MALFORMED[i]);
            buffer_add_repeated(&text, 'a', offset);
            assert_that(!utf8_is_valid(buffer_slice(&text)), "sequence %zu at %zu", i, offset);
        }
    }
    buffer_free(&text);
}

TEST(text_is_counted_and_cut_by_characters)
{
    assert_int_equal(utf8_count(slice_of("Réti ♞\xFF")), 7);
    assert_slice_equal(utf8_prefix(slice_of("Réti"), 2), "Ré");
    assert_slice_equal(utf8_prefix(slice_of("Réti"), 9), "Réti");
}

TEST(printable_text_cannot_drive_the_terminal)
{
    Buffer out = {0};
    utf8_add_printable(&out, slice_of("\x1B[2J\t\x7F\xC2\x9B\xFF\né"));
    assert_string_equal(buffer_text(&out), "␛[2J ␡��\né");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_encoding_and_decoding),
        cmocka_unit_test(malformed_sequences_are_found_at_any_offset),
        cmocka_unit_test(text_is_counted_and_cut_by_characters),
        cmocka_unit_test(printable_text_cannot_drive_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
