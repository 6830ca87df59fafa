#!/usr/bin/env bash
# Asks the completion script what bash would offer for the last of some words.
set -u
gclab=$1
eval "$("$gclab" reference bash)"

expect() {
    local wanted=$1
    shift
    COMP_WORDS=("$gclab" "$@")
    COMP_CWORD=$#
    _gclab "$gclab" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ ${COMPREPLY[*]} == "$wanted" ]] || {
        echo "gclab $*: offered '${COMPREPLY[*]}', not '$wanted'"
        exit 1
    }
}

expect "sweep" sw
expect "cementing" run cem
expect "--verify" run service --ver
expect "semispace serial" run service --collector se
expect "cementing=" run service --set cementi
expect "statement" slides roots --stride st
expect "counting" slides cou
expect "collectors charts" list c
expect "" run service --json cem
