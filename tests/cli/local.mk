# Scripts that run the real program without a terminal. See tests/support/tap.sh.
script_tests += \
	tests/cli/export_test.sh \
	tests/cli/filter_test.sh
