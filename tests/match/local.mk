# Plays two UCI engines against each other: `make match FIRST=... SECOND=...`.
check_PROGRAMS += tests/match/match
tests_match_match_SOURCES = tests/match/match.c
tests_match_match_LDADD = libtabiya.a

script_tests += tests/match/match_test.sh

GAMES = 100
MS = 50
FIRST = ./tabiya uci
SECOND = ./tabiya uci
FIRST_LIMIT = movetime $(MS)
SECOND_LIMIT = movetime $(MS)

.PHONY: match
match: tabiya$(EXEEXT) tests/match/match$(EXEEXT)
	@tests/match/match$(EXEEXT) '$(GAMES)' \
		'$(FIRST)' '$(FIRST_OPTIONS)' '$(FIRST_LIMIT)' \
		'$(SECOND)' '$(SECOND_OPTIONS)' '$(SECOND_LIMIT)'
