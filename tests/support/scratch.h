/* An empty working folder for each test that needs files. */
#ifndef TABIYA_TESTS_SCRATCH_H
#define TABIYA_TESTS_SCRATCH_H

#include "support/unit.h"

/* In place of cmocka_unit_test(): the test runs inside a new folder, which is then removed. */
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

#define assert_file_holds(path, text) scratch_assert_holds(path, text, __FILE__, __LINE__)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);
void scratch_assert_holds(const char *path, const char *text, const char *file, int line);

/* The entries in a folder, hidden ones included. */
size_t scratch_count_files(const char *folder);

#endif
