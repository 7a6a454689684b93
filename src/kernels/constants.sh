#!/usr/bin/env bash
# Turns each family's constants.sollya into generated/mod.rs beside it.
#
#   constants.sh write|check [FAMILY]
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

cd "$(dirname "$0")"
action=${1:-}
[[ $action == write || $action == check ]] || fail "usage: constants.sh write|check [FAMILY]"
command -v sollya >/dev/null || fail "this needs Sollya 8 (Debian: sollya)"
scripts=(*/constants.sollya)
[[ -z ${2:-} ]] || scripts=("$2/constants.sollya")
[[ -e ${scripts[0]} ]] || fail "there is no Sollya script for the family '${2:-}'"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0
for script in "${scripts[@]}"; do
    generated=${script%/*}/generated/mod.rs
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
        install -D -m 644 "$work/formatted.rs" "$generated"
    else
        echo "$generated is not what $script generates: run 'make constants'" >&2
        status=1
    fi
done
exit $status
