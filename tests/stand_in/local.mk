# The stand-in for Lichess and chess.com, which tests/support/stand_in.sh drives.
script_tests += tests/stand_in/stand_in_test.sh

EXTRA_DIST += \
	tests/stand_in/archive.py \
	tests/stand_in/board.py \
	tests/stand_in/checks.py \
	tests/stand_in/chesscom.py \
	tests/stand_in/control.py \
	tests/stand_in/downloads.py \
	tests/stand_in/explorer.py \
	tests/stand_in/faults.py \
	tests/stand_in/files.py \
	tests/stand_in/game.py \
	tests/stand_in/lobby.py \
	tests/stand_in/login.py \
	tests/stand_in/main.py \
	tests/stand_in/opponent.py \
	tests/stand_in/pgn.py \
	tests/stand_in/rules.py \
	tests/stand_in/server.py \
	tests/stand_in/shapes.py \
	tests/stand_in/state.py \
	tests/stand_in/studies.py \
	tests/stand_in/terms.py \
	tests/stand_in/watch.py \
	tests/stand_in/web.py
