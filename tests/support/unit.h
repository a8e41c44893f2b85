/* What every unit test includes: cmocka, the headers that it needs first, and text assertions. */
#ifndef TABIYA_TESTS_UNIT_H
#define TABIYA_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"
#include "base/slice.h"

/* Defines a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails the test with a printf message. Unlike fail_msg(), analysers know that it ends there. */
#define fail_because(...) unit_fail(__FILE__, __LINE__, __VA_ARGS__)

/* The same, unless `condition` holds. For tables, where a line number does not name the row. */
#define assert_that(condition, ...) ((condition) ? (void)0 : fail_because(__VA_ARGS__))

#define assert_contains(text, part) unit_assert_contains(text, part, __FILE__, __LINE__)
#define assert_slice_equal(slice, text) unit_assert_slice_equal(slice, text, __FILE__, __LINE__)

_Noreturn void unit_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void unit_assert_contains(const char *text, const char *part, const char *file, int line);
void unit_assert_slice_equal(Slice slice, const char *text, const char *file, int line);

#endif
