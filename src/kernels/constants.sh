#!/usr/bin/env bash
# Turns each NAME.sollya in a family's folder into NAME.rs beside it.
#
#   constants.sh write|check [FAMILY[/NAME]]
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

cd "$(dirname "$0")"
action=${1:-}
[[ $action == write || $action == check ]] || fail "usage: constants.sh write|check [FAMILY[/NAME]]"
command -v sollya >/dev/null || fail "this needs Sollya 8 (Debian: sollya)"
shopt -s nullglob
case ${2:-} in
    "") scripts=(*/*.sollya) ;;
    */*) scripts=("$2".sollya) ;;
    *) scripts=("$2"/*.sollya) ;;
esac
[[ -e ${scripts[0]:-} ]] || fail "no Sollya script matches '${2:-}'"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0
for script in "${scripts[@]}"; do
    generated=${script%.sollya}.rs
    {
        echo "//! Generated from \`${script##*/}\` by \`make constants\`."
        cat emit.sollya "$script" <(echo "quit;") | sollya --flush --warnonstderr 2>"$work/warnings"
    } >"$work/raw.rs"
    # Sollya only warns of errors, and takes an unknown function for the identity.
    if [[ -s $work/warnings ]] || grep -m3 'FAILED\|error"' "$work/raw.rs" >&2; then
        head -20 "$work/warnings" >&2
        fail "Sollya did not run $script cleanly"
    fi
    rustfmt --edition 2024 --config-path ../../rustfmt.toml <"$work/raw.rs" >"$work/formatted.rs"
    if cmp -s "$work/formatted.rs" "$generated"; then
        continue
    elif [[ $action == write ]]; then
        cp "$work/formatted.rs" "$generated"
    else
        echo "$generated is not what $script generates: run 'make constants'" >&2
        status=1
    fi
done
exit $status
