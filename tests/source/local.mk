# Scripts that test the source tree and the test libraries.
script_tests += \
	tests/source/harness_test.sh \
	tests/source/layout_test.sh
