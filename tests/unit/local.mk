# cmocka programs, each built from the .c file of its name. The TAP driver allows one group in each.
unit_tests += \
	tests/unit/base_safe_file_test
