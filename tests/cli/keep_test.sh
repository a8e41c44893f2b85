#!/usr/bin/env bash
# `keep` changes one line of tabiyarc.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

write_rc() {
    RC=$XDG_CONFIG_HOME/tabiya/tabiyarc
    mkdir -p "${RC%/*}"
    cat >"$RC"
}

test_the_line_that_counts_is_replaced_and_the_others_stay() {
    write_rc < <(printf '# mine\r\nset theme=blue\r\n  set theme slate  # calm\r\nbind x flip')
    play 'keep theme=green' 'keep level=4'
    assert cmp "$RC" <(printf '# mine\r\nset theme=blue\r\n  set theme=green  # calm\r\nbind x flip\r\nset level=4\r\n')
}

test_a_value_reads_back_as_it_was_given() {
    play 'keep name=Club # 1'
    play 'set name'
    assert_stdout 'name=Club # 1'
}

test_a_file_is_kept_by_its_whole_path() {
    echo '1. e4 *' >ref.pgn
    play 'keep reference=ref.pgn'
    play 'set reference'
    assert_stdout "reference=$(pwd -P)/ref.pgn"
}

test_a_file_in_utf_16_stays_so() {
    write_rc < <(printf '\xEF\xBB\xBFset name=Réti\n' | iconv -f UTF-8 -t UTF-16LE)
    play 'keep theme=green'
    assert_equal "$(iconv -f UTF-16 -t UTF-8 "$RC")" $'set name=Réti\nset theme=green'
}

test_a_scheme_of_keys_does_not_overrule_your_own() {
    write_rc <<<'bind j flip'
    play 'keep keys=vi'
    play 'bind j'
    assert_stdout flip
}

test_a_bad_value_is_not_written() {
    write_rc <<<'set theme=blue'
    refused 'cannot be' 'keep theme=pink'
    assert_file "$RC" 'set theme=blue'
}

run_tests
