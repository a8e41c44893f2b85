# Scripts that run the real program in tmux. See tests/support/screen.sh.
script_tests +=
