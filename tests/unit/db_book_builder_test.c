/* A book is the same however little of it fits in memory. */
#include "base/buffer.h"
#include "base/memory.h"
#include "chess/polyglot.h"
#include "db/book_builder.h"
#include "support/unit.h"

enum { ENTRIES = 20000, KEYS = 3000, MOVES = 4 };

static bool keep(void *book, Slice bytes, Error *error UNUSED)
{
    buffer_add_slice(book, bytes);
    return true;
}

static Buffer build(size_t run_entries)
{
    BookBuilder *builder = book_builder_new(run_entries);
    Random random = {1};
    Buffer book = {0};
    Error error;
    for (size_t i = 0; i < ENTRIES; i++) {
        uint64_t key = UINT64_MAX / KEYS * random_below(&random, KEYS);
        BookEntry entry = {key, (uint32_t)random_below(&random, MOVES), 1};
        assert_true(book_builder_add(builder, (Slice){(const char *)&entry, sizeof entry}, &error));
    }
    assert_true(book_builder_finish(builder, keep, &book, &error));
    book_builder_free(builder);
    return book;
}

static void runs_of_any_size_give_one_book(void **state UNUSED)
{
    enum { ENTRY_SIZE = 16, LOW_BYTE_OF_WEIGHT = 11 };
    Buffer whole = build(ENTRIES + 1);
    size_t weight = 0;
    for (size_t i = 0; i < whole.length; i += ENTRY_SIZE) {
        weight += (unsigned char)whole.data[i + LOW_BYTE_OF_WEIGHT];
    }
    assert_int_equal(weight, ENTRIES);

    static const size_t SIZES[] = {1, 7, 1000, ENTRIES - 1};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Buffer merged = build(SIZES[i]);
        assert_true(slice_same(buffer_slice(&merged), buffer_slice(&whole)));
        buffer_free(&merged);
    }
    buffer_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(runs_of_any_size_give_one_book)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
