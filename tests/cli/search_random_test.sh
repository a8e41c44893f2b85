#!/usr/bin/env bash
# Random expressions must select the same games with the quick rejections as without them. A set of
# games is a bit mask, so the shell's own arithmetic says what an expression should select.

# shellcheck source=../support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

GAMES=48
CONDITIONS=(
    '--player tal' '--white Mikhail Tal' '--black Li, C' '--player devries' '--event open'
    '--site wijk' '--result 1-0' '--result *' '--date 2000..' '--elo 2500..' '--elo-diff 1..'
    '--tag Round>1' '--tag Site!~wijk' '--tag WhiteElo<@BlackElo' '--tag Result=0-1'
    '--games ..20' '--games 5,30..40' '--plies 5..' '--moves e4 e5' '--moves d4 d5 c4'
    '--pattern Nf3' '--pattern Pd4 !Pc2' '--pattern P<8' '--played Nf3 Nc6' '--ends checkmate'
    '--material KQRRBBNNPPPPPPP v KQRRBBNNP*' '--has repetition' '--score 1..' '--comment idea'
)

pick() {
    picked=${*:RANDOM % $# + 1:1}
}

# write_tag NAME VALUE...: one of the values, or now and then no tag.
write_tag() {
    pick "${@:2}" ''
    [[ -z $picked ]] || printf '[%s "%s"]\n' "$1" "$picked"
}

write_games() {
    local game names=('Tal, Mikhail' 'Mikhail Tal' 'Tal,M' 'Li,Chao' 'De Vries, Jan' 'Müller')
    for ((game = 0; game < GAMES; game++)); do
        printf '[Annotator "Enough text for a search of the bare tags"]\n'
        write_tag Event Open Cup
        write_tag Site 'Wijk aan Zee' Riga
        write_tag White "${names[@]}"
        write_tag Black "${names[@]}"
        write_tag Date 1960.05.07 2021.01.01
        write_tag Round 1 2
        write_tag WhiteElo 2400 2700
        write_tag BlackElo 2500 2600
        pick 'e4 e5 Nf3 Nc6 {An idea} *' 'd4 d5 c4 (Nf3 Nc6) dxc4 {[%eval 1.5]} 1-0' \
            'f3 e5 g4 Qh4# 0-1' 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 (d4 d5 c4) e5 1/2-1/2' \
            'e4 d5 exd5 c5 1-0' 'Nc3 Nf6 Nb1 d5 d3 c5 d4 Ng8 *'
        printf '\n%s\n\n' "$picked"
    done >games.pgn
}

mask_of() {
    local number _ mask=0
    while read -r number _; do
        mask=$((mask | 1 << (number - 1)))
    done
    echo "$mask"
}

# With --unmatched every game is read whole, so there is no quick rejection.
find_each_conditions_games() {
    local condition
    masks=()
    for condition in "${CONDITIONS[@]}"; do
        masks+=("$("$TABIYA" list "${condition%% *}" "${condition#* }" "$@" games.pgn \
            --unmatched rest.pgn | mask_of)")
        assert test "${masks[-1]}" -gt 0 -a -s rest.pgn
        rm rest.pgn
    done
}

# add_expression DEPTH: appends to `words`, and the same in arithmetic to `sum`.
add_expression() {
    local left index
    for ((left = RANDOM % 3; left >= 0; left--)); do
        if ((RANDOM % 4 == 0)); then
            words+=(--not) sum+='~'
        fi
        if (($1 > 0 && RANDOM % 3 == 0)); then
            words+=('(') sum+='('
            add_expression $(($1 - 1))
            words+=(')') sum+=')'
        else
            index=$((RANDOM % ${#CONDITIONS[@]}))
            words+=("${CONDITIONS[index]%% *}" "${CONDITIONS[index]#* }") sum+=${masks[index]}
        fi
        if ((left > 0 && RANDOM % 2 == 0)); then
            words+=(--or) sum+='|'
        elif ((left > 0)); then
            sum+='&'
        fi
    done
}

# check_expressions SEED SETTING...
check_expressions() {
    local round words sum wanted
    RANDOM=$1
    write_games
    find_each_conditions_games "${@:2}"
    for ((round = 0; round < ${EXPRESSIONS:-40}; round++)); do
        words=("${@:2}") sum=''
        add_expression 3
        wanted="${words[*]}: $(((sum) & ((1 << GAMES) - 1)))"
        assert_equal "${words[*]}: $("$TABIYA" list "${words[@]}" games.pgn 2>/dev/null | mask_of)" \
            "$wanted"
        assert_equal "${words[*]}: $("$TABIYA" games.pgn <<<"list ${words[*]}" | mask_of)" "$wanted"
    done
}

test_random_expressions_select_what_their_parts_do() {
    check_expressions 1
}

test_they_do_in_variations_and_for_either_colour() {
    check_expressions 2 --in-variations --either-colour
}

run_tests
