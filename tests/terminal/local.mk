# Images, on a pseudo-terminal that answers as real ones do. `make bench` uses it too.
check_PROGRAMS += tests/terminal/fake_terminal
tests_terminal_fake_terminal_SOURCES = tests/terminal/fake_terminal.c
tests_terminal_fake_terminal_LDADD = libtabiya.a

script_tests += tests/terminal/images_test.sh
