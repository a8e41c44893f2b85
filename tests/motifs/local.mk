# Compares the review's motifs with the themes of Lichess's puzzles: `make motifs PUZZLES=FILE`.
check_PROGRAMS += tests/motifs/motifs
tests_motifs_motifs_SOURCES = tests/motifs/motifs.c
tests_motifs_motifs_LDADD = libtabiya.a

script_tests += tests/motifs/motifs_test.sh

.PHONY: motifs
motifs: tests/motifs/motifs$(EXEEXT)
	@tests/motifs/motifs$(EXEEXT) '$(PUZZLES)'
