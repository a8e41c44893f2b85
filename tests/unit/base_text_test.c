/* Slices, buffers, errors, allocation and seeded numbers. */
#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"
#include "support/unit.h"

TEST(a_slice_is_compared_only_up_to_its_length)
{
    Slice white = {"White wins", 5};
    assert_true(slice_is(white, "White"));
    assert_false(slice_starts_with(white, "White w"));
    assert_true(slice_ends_with(white, "ite"));
    assert_false(slice_ends_with(white, "Off-White"));
    assert_false(slice_has(white, 's'));
    assert_true(slice_is_ignoring_case(white, "wHITE"));
    assert_false(slice_is_ignoring_case(white, "whale"));
}

TEST(words_are_taken_across_any_white_space)
{
    Slice rest = slice_of(" \te4\r\n e5 ");
    assert_slice_equal(slice_trim(rest), "e4\r\n e5");
    assert_slice_equal(slice_take_word(&rest), "e4");
    assert_slice_equal(slice_take_word(&rest), "e5");
    assert_slice_equal(slice_take_word(&rest), "");
}

TEST(fields_are_taken_up_to_a_separator_and_may_be_empty)
{
    Slice rest = slice_of("$a//b");
    assert_false(slice_take_prefix(&rest, "a"));
    assert_true(slice_take_prefix(&rest, "$"));
    assert_slice_equal(slice_take_until(&rest, '/'), "a");
    assert_slice_equal(slice_take_until(&rest, '/'), "");
    assert_slice_equal(slice_take_until(&rest, '/'), "b");
    assert_int_equal(rest.length, 0);
}

TEST(a_number_must_be_whole_and_in_range)
{
    int value = 0;
    assert_true(slice_to_int(slice_of("-2147483648"), INT_MIN, INT_MAX, &value));
    assert_true(value == INT_MIN);
    assert_true(slice_to_int(slice_of("007"), 7, 7, &value));

    static const char *const REFUSED[] = {"",   "-",  "11",         "-1",
                                          "1x", " 1", "4294967297", "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_that(!slice_to_int(slice_of(REFUSED[i]), 0, 10, &value), "took '%s'", REFUSED[i]);
    }
    assert_int_equal(value, 7);
}

TEST(a_zeroed_buffer_is_an_empty_string)
{
    Buffer buffer = {0};
    buffer_clear(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    char *released = buffer_release(&buffer);
    assert_string_equal(released, "");
    free(released);
}

TEST(a_buffer_stays_terminated_as_it_grows_and_shrinks)
{
    Buffer buffer = {0};
    for (size_t i = 1; i <= 300; i++) {
        buffer_printf(&buffer, "%zu", i % 10);
        assert_int_equal(strlen(buffer_text(&buffer)), i);
    }
    buffer_truncate(&buffer, 3);
    buffer_truncate(&buffer, 50);
    buffer_add_repeated(&buffer, '.', 2);
    buffer_add(&buffer, " e5");

    Buffer copy = buffer_clone(&buffer);
    buffer_free(&buffer);
    assert_string_equal(buffer_text(&copy), "123.. e5");
    buffer_free(&copy);
}

TEST(an_error_can_build_on_its_own_message)
{
    Error error;
    error_set(&error, "no king");
    error_set(&error, "line %d: %s", 3, error.message);
    assert_string_equal(error.message, "line 3: no king");
}

TEST(a_string_can_be_replaced_by_a_part_of_itself)
{
    char *text = slice_clone((Slice){"1. e4 e5", 5});
    string_replace(&text, text + 3);
    assert_string_equal(text, "e4");
    string_replace(&text, NULL);
    assert_null(text);
}

TEST(the_generator_gives_the_published_splitmix64_sequence)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    assert_int_equal(random_below(&random, 1000), 0x06C45D188009454FU % 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slice_is_compared_only_up_to_its_length),
        cmocka_unit_test(words_are_taken_across_any_white_space),
        cmocka_unit_test(fields_are_taken_up_to_a_separator_and_may_be_empty),
        cmocka_unit_test(a_number_must_be_whole_and_in_range),
        cmocka_unit_test(a_zeroed_buffer_is_an_empty_string),
        cmocka_unit_test(a_buffer_stays_terminated_as_it_grows_and_shrinks),
        cmocka_unit_test(an_error_can_build_on_its_own_message),
        cmocka_unit_test(a_string_can_be_replaced_by_a_part_of_itself),
        cmocka_unit_test(the_generator_gives_the_published_splitmix64_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
