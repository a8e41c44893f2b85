# Bash completion for tabiya. It asks the program for its subcommands, flags and options, so it is
# never out of date.
# shellcheck shell=bash

# _tabiya_offer WORD COMPGEN_OPTION...: adds the matches for WORD.
_tabiya_offer() {
    local word=$1 match
    shift
    while IFS= read -r match; do
        COMPREPLY+=("$match")
    done < <(compgen "$@" -- "$word")
}

# _tabiya_offer_setting PROGRAM WORD [OPTION]: the options' names, or the values of one. `set` prints
# NAME=VALUE for each, above a line that ends in its values, such as (off|on).
_tabiya_offer_setting() {
    local word=$2 option=$3 listing
    listing=$(XDG_CONFIG_HOME=/dev/null "$1" <<<set 2>/dev/null)
    if [[ -z $option ]]; then
        _tabiya_offer "$word" -W "$(sed -n 's/^\([a-z0-9-]*=\).*/\1/p' <<<"$listing")"
        compopt -o nospace +o filenames 2>/dev/null || true
    else
        _tabiya_offer "$word" -W "$(grep -A1 -e "^$option=" <<<"$listing" |
            sed -n 's/.*(\([^ ]*|[^ ]*\))$/\1/p' | tr '|' ' ')"
    fi
}

# _tabiya_offer_argument WORD ARGUMENT HELP: from a flag's line, such as "FORMAT  pgn, fen or epd".
_tabiya_offer_argument() {
    local word=$1 argument=$2 help=${3/ (default)/} list='^([^ ]+, )+[^ ]+ or [^ ]+$'
    if [[ $argument == FILE ]]; then
        _tabiya_offer "$word" -f
    elif [[ $argument == COMMAND ]]; then
        _tabiya_offer "$word" -c
    elif [[ $argument == *'|'* ]]; then
        _tabiya_offer "$word" -W "${argument//|/ }"
    elif [[ ${help##*: } =~ $list ]]; then
        help=${BASH_REMATCH[0]/ or / }
        _tabiya_offer "$word" -W "${help//,/}"
    fi
}

_tabiya() {
    local program=${1/#\~\//$HOME/} word=${2#=} help subcommands argument about
    COMPREPLY=()
    help=$("$program" --help 2>/dev/null) || return
    subcommands=$(sed -n 's/^ *tabiya \([a-z][a-z]*\).*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$subcommands"; then
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi

    # Bash makes a word of each '=', as in --to=json and --set theme=green.
    local each previous='' before_that=''
    for each in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [[ $each == = ]] || before_that=$previous previous=$each
    done
    local joint=${COMP_WORDS[COMP_CWORD - 1]}
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || joint='='

    # What the previous word takes, from a line such as "  -o, --output FILE   Write to FILE".
    read -r argument about <<<"$(
        sed -n 's/^  \(\(-.\), \)\{0,1\}\(--[a-z0-9-]*\) \([^ ].*\)/\3 (\2) \4/p' <<<"$help" |
            awk -v flag="$previous" '$1 == flag || $2 == "(" flag ")" && flag { $1 = $2 = ""; print }'
    )"

    if [[ $previous == --set ]]; then
        _tabiya_offer_setting "$program" "$word" ''
    elif [[ $before_that == --set && $joint == = ]]; then
        _tabiya_offer_setting "$program" "$word" "$previous"
    elif [[ -n $argument ]]; then
        _tabiya_offer_argument "$word" "$argument" "$about"
    elif [[ $word == -* ]]; then
        _tabiya_offer "$word" -W "$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' <<<"$help")"
    else
        ((COMP_CWORD > 1)) || _tabiya_offer "$word" -W "$subcommands"
        _tabiya_offer "$word" -f
    fi
}

complete -o filenames -F _tabiya tabiya
