# shellcheck shell=sh
# Keeps tests and benchmarks from every real service. tests/monkey/sandbox.c sets the same.

# Nothing can listen on port 0.
export TABIYA_LICHESS_URL=http://127.0.0.1:0 TABIYA_CHESSCOM_URL=http://127.0.0.1:0
export BROWSER=true
unset LICHESS_TOKEN

# libcurl refuses a proxy of an unknown scheme before it looks up a name or connects.
export http_proxy=none://none https_proxy=none://none all_proxy=none://none
export HTTP_PROXY=none://none HTTPS_PROXY=none://none ALL_PROXY=none://none
export no_proxy=127.0.0.1 NO_PROXY=127.0.0.1
