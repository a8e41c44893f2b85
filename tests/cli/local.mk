# Scripts that run the real program without a terminal. See tests/support/tap.sh.
script_tests +=
