# Plays two UCI engines against each other: `make match FIRST=... SECOND=...`.
check_PROGRAMS += tests/match/match
tests_match_match_SOURCES = tests/match/match.c
tests_match_match_LDADD = libtabiya.a

script_tests += tests/match/match_test.sh

GAMES = 100
MS = 50
FIRST = ./tabiya uci
SECOND = ./tabiya uci

.PHONY: match
match: tabiya$(EXEEXT) tests/match/match$(EXEEXT)
	@tests/match/match$(EXEEXT) '$(GAMES)' '$(MS)' \
		'$(FIRST)' '$(FIRST_OPTIONS)' '$(SECOND)' '$(SECOND_OPTIONS)'
