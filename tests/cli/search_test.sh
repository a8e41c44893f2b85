#!/usr/bin/env bash
# Searching: expressions, names, patterns, moves and variations.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

write_games() {
    cat >games.pgn <<'END'
[White "Tal, Mikhail"] [Black "Smyslov,V"] [Result "1-0"] [WhiteElo "2700"] [BlackElo "2450"]
1. e4 e6 2. d4 d5 3. Nc3 Nf6 4. e5 Nfd7 5. Nf3 Be7 6. Bd3 O-O 7. h4 c5 {[%eval 3.1]}
8. Bxh7+ Kxh7 9. Ng5+ Kg8 1-0

[White "Smyslov, Vassily"] [Black "Mikhail Tal"] [Result "0-1"] [WhiteElo "2500"] [BlackElo "2700"]
[Event "Blitz"]
1. e3 e5 2. d4 e4 3. Nc3 d5 4. Be2 Bd6 5. Nh3 Nf6 6. O-O h5 7. Nb1 {[%eval #-9]} Bxh3 0-1

[White "Tal,M"] [Black "De Vries, Jan"] [Result "0-1"] [WhiteElo "2600"]
1. d4 d5 2. c4 e6 3. Nc3 c5 4. cxd5 exd5 5. dxc5 (5. Nxd5 {[%eval -5.0]} Qxd5) 5... Bxc5 0-1

[White "Tseshkovsky, Vitaly"] [Black "Chen, Li"] [Result "1/2-1/2"]
1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 1/2-1/2

[FEN "7k/P3p2r/8/8/8/8/8/R3K3 w - - 0 1"]
1. a8=N Rh1+ 2. Kd2 Rxa1 *

[FEN "7k/8/8/8/8/8/P7/KR6 w - - 99 80"]
80. Rb2 Kh7 81. a4 *

[Variant "Atomic"] [White "Tal, Mikhail"]
1. e4 *
END
}

picked() {
    stdout | cut -f1 | xargs
}

# assert_finds 'NUMBERS' FILTER...: in the shell, and in the game list.
assert_finds() {
    local word line=list
    [[ -e games.pgn ]] || write_games
    run "$TABIYA" list "${@:2}" games.pgn
    assert_equal "shell: $(picked)" "shell: $1"
    for word in "${@:2}"; do
        line+=" $word"
    done
    run "$TABIYA" games.pgn <<<"$line"
    assert_equal "list: $(picked)" "list: $1"
}

# assert_refused MESSAGE FILTER...
assert_refused() {
    run "$TABIYA" list "${@:2}" /dev/null
    assert_status 2
    assert_stderr_has "$1"
}

test_not_binds_tightest_and_or_loosest() {
    assert_finds '1 2' --white tal, --result 1-0 --or --black tal --result 0-1
    assert_finds '1' '(' --white tal, --result 1-0 --or --black tal --result 0-1 ')' --not --event blitz
    assert_finds '3 7' --not --result 1-0 --white tal,
    assert_finds '2 3 4 5 6 7' --not '(' --result 1-0 --white tal, ')'
    assert_finds '1' --not --not --result 1-0
    assert_finds '1 4 6' --games 6 --or --result 1-0 --or --result draw
}

test_the_board_takes_brackets_without_spaces_and_names_without_an_option() {
    write_games
    run "$TABIYA" games.pgn <<<'list (Smyslov --or --black "De Vries")--result 0-1'
    assert_equal "$(picked)" '2 3'
    run "$TABIYA" games.pgn <<<'list --result 0-1 (Vries --or Chen)'
    assert_equal "$(picked)" '3'
}

test_a_bracket_in_a_name_is_part_of_it() {
    printf '[Event "%s"]\n\n1. e4 *\n\n' 'Open (rapid)' Open Cup >games.pgn
    run "$TABIYA" games.pgn <<<$'list --event open (rap\nlist (--event open (rapid) --or --event cup)'
    assert_equal "$(picked)" '1 1 3'
}

# This would pass the deadline if each group read the rest of the line.
test_a_line_may_have_very_many_groups() {
    printf '[White "%s"]\n\n1. e4 *\n\n' Tal Euwe >games.pgn
    run "$TABIYA" games.pgn <<<"list --not ( tal ) $(printf '( e ) %.0s' {1..40000})"
    assert_equal "$(picked)" 2
}

test_a_bad_expression_is_refused_with_its_place() {
    assert_refused '--or: a filter must come before it' --or --white tal
    assert_refused 'a filter must follow --or (after --white tal)' --white tal --or
    assert_refused '--or: a filter must follow --not (after --eco B)' --eco B --not --or --eco C
    assert_refused '): there is no ( for it to close (after --eco B)' --eco B ')'
    assert_refused '): a filter must follow (' '(' ')'
    assert_refused 'the ( before --eco C is never closed' --eco B '(' --eco C '(' --eco C2 ')'
    assert_refused 'it cannot follow --not' --not --unique
    assert_refused 'right after a --pattern or a --material' --eco B --for 3
    assert_refused "'0' is not a number" --first 0
}

test_groups_nest_32_deep() {
    local words=(--result 1-0) depth
    for ((depth = 0; depth < 32; depth++)); do
        words=(--not '(' "${words[@]}" ')')
    done
    assert_finds 1 "${words[@]}"
    assert_refused 'groups nest no more than 32 deep' '(' "${words[@]}" ')'
}

test_filters_that_exclude_each_other_get_a_warning() {
    write_games
    run "$TABIYA" list --result 1-0 --result 0-1 --games ..6 games.pgn
    assert_status 0
    assert_stderr_has '--result 1-0 and --result 0-1 cannot both hold; put --or between them'
    run "$TABIYA" list --eco B --date 2000 --eco C games.pgn
    assert_stderr_has '--eco B and --eco C cannot both hold'
    run "$TABIYA" list --tag Round=1 --tag Round=2 games.pgn
    assert_stderr_has 'cannot both hold'
    run "$TABIYA" list --white smyslov --white vitaly games.pgn
    assert_stderr_has '--white smyslov and --white vitaly must both hold; for either, use --or'

    run "$TABIYA" list --games 2 --white smyslov --white vassily --elo 2400.. --elo ..2800 \
        --not --result 1-0 --result 0-1 --or --tag Round=1 --tag Round=1.2 games.pgn
    assert_equal "$(picked)" 2
    assert_stderr ''
}

test_a_name_matches_whatever_its_spacing_and_order() {
    local name
    for name in 'Tal, M' 'Tal,M' 'Tal , M.' 'Mikhail Tal' 'M. Tal' 'tal mikhail' 'Tal,' \
        'Mikhail Nekhemyevich Tal'; do
        assert_finds '1 2 3 7' --player "$name"
    done
    assert_finds '1 2' --player 'Vassily Smyslov'
    assert_finds 3 --player 'Jan DeVries'
    assert_finds 3 --black devries
    assert_finds '' --player 'Boris Tal'
    assert_finds '' --player 'Li, C'
    assert_finds '' --player 'Janine De Vries'
}

test_a_full_name_that_finds_nothing_gets_advice() {
    write_games
    run "$TABIYA" list --player 'Mihail Tal' --result 1/2-1/2 games.pgn
    assert_stderr_has 'no game matches; try the surname alone'
    run "$TABIYA" list --player 'Tal,' --result 1/2-1/2 games.pgn
    assert_stderr_lacks surname
}

test_tags_compare_with_each_other() {
    assert_finds 1 --tag 'WhiteElo>@BlackElo'
    assert_finds 2 --tag 'whiteelo<=@blackelo'
    assert_finds '1 3 4 5 6 7' --tag 'Event!~blitz'
    run "$TABIYA" list --elo-diff -x
    assert_stderr_has "'-x' is not a range of rating points"
    assert_finds 1 --elo-diff 200..
    assert_finds 2 --elo-diff ..-200
    assert_finds '1 2' --elo-diff -200..250
}

test_an_at_sign_that_names_no_tag_is_text() {
    printf '[Annotator "%s"]\n\n1. e4 *\n\n' @coach coach >games.pgn
    assert_finds 1 --tag Annotator=@coach
}

test_a_patterns_words_hold_in_one_position() {
    assert_finds 1 --pattern 'Ng5 kh7'
    assert_finds '' --pattern 'Ng5 Bh7'
    assert_finds 1 --pattern Ng5 --pattern Bh7
    assert_finds '1 5' --pattern '[BN]a-h7-8'
    assert_finds '5 6' --pattern 'Q=0 A<=3'
    assert_finds 3 --pattern '_d1-4=3 !Pc1-8 pd5'
    assert_finds '1 5' --pattern 'black check' --or --pattern 'white check'
    assert_finds '' --pattern mate --or --pattern stalemate
    assert_finds 5 --pattern 'Pa7 white !check' # the first position
}

test_mate_and_stalemate_are_states_of_a_pattern() {
    printf '1. f3 e5 2. g4 Qh4#\n\n[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]\n1. Qf7 *\n' >games.pgn
    assert_finds 1 --pattern 'mate white'
    assert_finds 2 --pattern stalemate
    assert_finds 1 --pattern 'mate black' --either-colour
}

test_a_bad_word_of_a_pattern_is_named() {
    assert_refused "'e4': a word starts with one of" --pattern 'Nd5 e4'
    assert_refused "'b4': after the piece come squares" --pattern b4
    assert_refused "'Nd9': after the piece come squares" --pattern Nd9
    assert_refused "'[RQa7': its [ is never closed" --pattern '[RQa7'
    assert_refused "'Q=>1': a count is" --pattern 'Q=>1'
    assert_refused "'Nd5>1': no position has that count" --pattern 'Nd5>1'
    assert_refused "'!Q=1': ! means none" --pattern '!Q=1'
    assert_refused "'!iqp': a name takes no !" --pattern '!iqp'
    assert_refused 'no more than 64 words' --pattern "$(printf 'K %.0s' {0..64})"
    assert_refused 'Zf3: that is not a move' --played 'e4 Zf3'
    assert_refused 'no more than 64 moves' --played "$(printf 'e4 %.0s' {0..64})"
}

test_either_colour_turns_colours_and_ranks_round() {
    assert_finds '' --pattern iqp
    assert_finds 3 --pattern iqp --either-colour
    assert_finds 1 --pattern french-chain
    assert_finds '1 2' --either-colour --pattern french-chain
    assert_finds '1 2' --played 'O-O h4' --either-colour
    assert_finds '4 5 6' --not --pattern 'pd5' --either-colour
    printf '[FEN "%s"] *\n\n' '4k3/8/8/8/8/8/P7/4K3 w - - 0 1' '4k3/p7/8/8/8/8/8/4K3 b - - 0 1' \
        '4k3/p7/8/8/8/8/8/4K3 w - - 0 1' >games.pgn
    assert_finds '1 2' --fen '4k3/8/8/8/8/8/P7/4K3 w' --either-colour
}

test_material_takes_wildcards_and_may_have_to_last() {
    assert_finds 5 --material 'KRP* v KRP*'
    assert_finds '5 6' --material 'KRPP* v KR*P*'
    assert_finds 5 --material 'KRN v KRP' --for 3
    assert_finds '' --material 'KRN v KRP' --for 4
    assert_finds 4 --pattern Nf3 --for 2 --not --pattern Nf3 --for 3
}

test_played_moves_follow_one_another_for_either_side() {
    assert_finds 1 --played 'Bxh7+ Kxh7 Ng5+'
    assert_finds 1 --played '8. Bh7 Kh7 9.Ng5'
    assert_finds 1 --played 'Bxh7 * Ng5'
    assert_finds 1 --played 'Kxh7 Ng5+'
    assert_finds '' --played 'Bxh7 Ng5'
    assert_finds '' --played 'Nxg5' --or --played 'Nf3+' --or --played 'Bxh7#' --or --played O-O-O
    assert_finds 4 --played 'Nf6 Ng1 Ng8 e4' # after a false start
    assert_finds 5 --played a8=N --not --played a8=Q
}

test_a_small_b_is_a_pawn_wherever_it_can_be() {
    printf '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 %s *\n\n' dxc6 bxc6 >games.pgn
    assert_finds 2 --played bxc6
    assert_finds 2 --played bxc3 --either-colour
    assert_finds '1 2' --played Bxc6
    assert_finds '1 2' --played 'nf3 nc6 bb5'
}

test_some_things_are_found_anywhere_in_a_game() {
    assert_finds 5 --has underpromotion
    assert_finds 4 --has repetition --not --ends repetition
    assert_finds 6 --has fifty --not --ends fifty
    assert_finds 1 --score 3..4
    assert_finds 2 --score ..-2.5
}

test_variations_are_searched_on_request() {
    assert_finds '' --pattern Nd5
    assert_finds 3 --pattern Nd5 --in-variations
    assert_finds 3 --played 'exd5 Nxd5 Qxd5' --in-variations
    assert_finds '' --played 'dxc5 Nxd5' --in-variations
    assert_finds 3 --moves 'd4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nxd5' --in-variations
    assert_finds '2 3' --score ..-2.5 --in-variations
}

test_the_tree_counts_variations_on_request() {
    echo '1. e4 (1. d4) (1. Nf3 Nf6 2. Ng1 Ng8 3. d4) * 1. e4 *' >games.pgn
    run "$TABIYA" tree --in-variations --to csv games.pgn
    assert_equal "$(stdout | cut -d, -f1,2 | tr -d '\r' | tail -n +2 | xargs)" 'e4,2 Nf3,1 d4,1'
    run "$TABIYA" games.pgn <<<$'filter --in-variations\ntree'
    assert_equal "$(stdout | awk 'NR > 1 { print $1, $2 }' | xargs)" 'e4 2 Nf3 1 d4 1 Total 4'
}

test_moves_that_are_unknown_neither_match_nor_fail_to() {
    assert_finds '2 3 4 5 6' --not --pattern Ng5
    assert_finds '1 3 7' --pattern Ng5 --or --white tal,
}

test_a_pattern_can_be_set_up_in_a_script() {
    write_games
    run "$TABIYA" games.pgn <<<$'filter --result 0-1 --or --result 1-0\nsetup pattern Ng5\nkh7 done\nfilter'
    assert_equal "$(stdout | cut -f1)" $'1\n( --result 0-1 --or --result 1-0 ) --pattern Ng5 kh7'
}

test_first_stops_after_that_many_games() {
    assert_finds '2 3' --result 0-1 --or --result '*' --first 2
    printf '1. e4 *\n\n1. d4 *\n\n1. Ke3 *\n' >two.pgn
    run "$TABIYA" export --first 2 --to san two.pgn missing.pgn
    assert_status 0
    assert_stdout $'e4\nd4'
}

test_the_games_that_fail_can_be_written_too() {
    printf '[White "%s"]\n\n1. %s *\n\n' Tal e4 Euwe 'd4 {Solid}' Tal c4 Tal g3 >games.pgn
    run "$TABIYA" export --white tal --games 2.. --first 1 --to san --unmatched rest.pgn games.pgn
    assert_stdout c4
    run "$TABIYA" export --to san rest.pgn
    assert_stdout $'e4\nd4\ng3'
    assert_file_has rest.pgn Solid

    assert "$TABIYA" export --white tal --split 2 -o part.pgn --unmatched rest.pgn games.pgn
    assert_equal "$(grep -c White part-*.pgn rest.pgn | xargs)" \
        'part-0001.pgn:2 part-0002.pgn:1 rest.pgn:1'
    run "$TABIYA" list --white tal --unmatched games.pgn games.pgn
    assert_status 2
    assert_stderr_has 'games.pgn is an input'
}

test_an_export_can_mark_the_match() {
    echo '1. e4 {Best} e5 (1... d5 2. exd5) 2. Nf3 *' >games.pgn
    run "$TABIYA" export --no-tags --pattern pe5 --mark 'Here {it} is' games.pgn
    assert_stdout_has '1. e4 {Best} 1... e5 {Here (it) is} (1... d5'
    run "$TABIYA" export --no-comments --played 'd5 exd5' --in-variations --mark Here games.pgn
    assert_stdout_has '1. e4 e5 (1... d5 {Here} 2. exd5)'
    run "$TABIYA" export --white tal --mark Here games.pgn
    assert_status 2
    assert_stderr_has '--mark needs a filter that finds a move'
    run "$TABIYA" export --pattern pe5 --mark Here --to san games.pgn
    assert_stderr_has 'san has none'
}

test_the_manual_spells_out_each_named_pattern() {
    local name words count=0
    write_games
    while read -r name words; do
        assert "$TABIYA" list --pattern "$name" /dev/null
        assert_file_has "$SOURCE_ROOT/src/query/pattern_words.c" "{\"$name\", \"$words\"}"
        count=$((count + 1))
    done < <(sed -n 's/^\.It Cm \([a-z-]*\) Ta Li \(\\&\)\{0,1\}/\1 /p' "$SOURCE_ROOT/man/tabiya-filters.7")
    assert_equal "$count" "$(grep -c '^    {"[a-z-]*", "' "$SOURCE_ROOT/src/query/pattern_words.c")"
}

run_tests
