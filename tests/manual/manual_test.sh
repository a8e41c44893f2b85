#!/usr/bin/env bash
# The manual says what the program does.
source "$(dirname "$0")/../support/tap.sh"

PAGE=$SOURCE_ROOT/man/tabiya.6
GENERATE=$(dirname "$TABIYA")/tests/manual/generate

subcommands() {
    "$TABIYA" --help | sed -n 's/^ *tabiya \([a-z][a-z]*\).*/\1/p'
}

# Prints each flag that some --help lists and that the pages given do not mention.
flags_missing_from() {
    local subcommand flag
    for subcommand in '' $(subcommands); do
        "$TABIYA" ${subcommand:+"$subcommand"} --help
    done | sed -n 's/^  \(-., \)\{0,1\}--\([a-z0-9-]*\).*/\2/p' | sort -u | while read -r flag; do
        grep -Eq "Fl -$flag( |\$)" "$@" || echo "--$flag"
    done
}

test_the_reference_is_up_to_date() {
    assert "$GENERATE" "$PAGE" >fresh.6
    diff "$PAGE" fresh.6 || fail "man/tabiya.6 is out of date: run 'make manual'"
}

test_a_stale_reference_is_rewritten_and_the_rest_is_kept() {
    "$GENERATE" "$PAGE" >fresh.6
    sed '/BEGIN GENERATED/,/END GENERATED/s/^\.It .*/<<<<<<< stale/' fresh.6 >stale.6
    assert_file_has stale.6 '<<<<<<< stale'

    run "$GENERATE" stale.6
    assert_stdout "$(cat fresh.6)"
    assert_stdout_has '.Sh EXIT STATUS'
    assert_stdout_has $'.It Ic x\n.Cm flip :'
    assert_stdout_has '.It Ic takeback'
    assert_stdout_has '.It Ic coords Ns = Ns Ar \&algebraic|index\&'
}

test_a_region_with_no_end_does_not_swallow_the_page() {
    awk '!/END GENERATED/ || seen++' "$PAGE" >broken.6
    run "$GENERATE" broken.6
    assert_status 1
    assert_stdout ''
    assert_stderr "broken.6: the region 'keys' has no end"
}

test_every_flag_is_in_the_manual() {
    assert_equal "$(flags_missing_from "$SOURCE_ROOT"/man/*.[1-9])" ''
}

test_a_flag_that_is_left_out_is_found() {
    cat "$SOURCE_ROOT"/man/*.[1-9] | grep -v -e '-divide' >short.6
    assert_has "$(flags_missing_from short.6)" --divide
}

run_tests
