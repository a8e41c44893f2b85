# shellcheck shell=bash
# For tests of tablebases. Source it after script.sh or screen.sh.

# write_table FILE BYTES: pads the bytes, which are given as for printf, to the least size of a table.
write_table() {
    mkdir -p "$(dirname "$1")"
    { printf '%b' "$2" && head -c 80 /dev/zero; } | head -c 80 >"$1"
}

# What follows a table's magic number: that it has both sides to move, and its men, K, R and k.
ROOK_MEN='\x31\x00\x66\x44\xee\x00'

# make_rook_tables FOLDER: tables of king and rook against king, with one value for each side to
# move. The rook wins unless it can be taken, and every winning move is 3 half-moves from mate.
make_rook_tables() {
    needs_library FATHOM
    write_table "$1/KRvK.rtbw" "\\x71\\xe8\\x23\\x5d$ROOK_MEN\\x80\\x04\\x80\\x00"
    write_table "$1/KRvK.rtbz" "\\xd7\\x66\\x0c\\xa5$ROOK_MEN\\x80\\x00"
}

# damage_rook_table FOLDER HOW: `cut` makes Fathom print, `crashing` crashes it, `foreign` is no
# table at all, and `lying` has both sides win.
damage_rook_table() {
    local file=$1/KRvK.rtbw start="\\x71\\xe8\\x23\\x5d$ROOK_MEN"
    case $2 in
    cut) printf '%b' "$start" >"$file" ;;
    crashing) write_table "$file" "$start\\x00\\x06\\x01\\x00\\xff\\xff\\xff\\x7f\\x09\\x01" ;;
    foreign) write_table "$file" 'Not found' ;;
    lying) write_table "$file" "$start\\x80\\x04\\x80\\x04" ;;
    esac
}

# Skips the rest of the test unless $TABIYA_TEST_SYZYGY is a folder with the tables of 3 and 4 men.
needs_real_tables() {
    needs_library FATHOM
    [[ -z ${TABIYA_TEST_SYZYGY:-} ]] || return 0
    echo ' # SKIP TABIYA_TEST_SYZYGY names no folder of tables' >"$TEST_STATE/skipped"
    count_assertion
    exit 0
}
