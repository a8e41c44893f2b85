# Files as a release wrote or documented them. Every later release must read them: change none.
script_tests += tests/formats/formats_test.sh

EXTRA_DIST += \
	tests/formats/lichess-token-1 \
	tests/formats/progress-1.db \
	tests/formats/recent-1 \
	tests/formats/recovery-1.pgn \
	tests/formats/recovery-1-places.pgn \
	tests/formats/review-1.pgn \
	tests/formats/review-2.pgn \
	tests/formats/tabiyarc-1
