#!/usr/bin/env bash
# Builds one C program against glibc, libmvec and rvmath, and prints its time and worst error.
#
#   run.sh LIBRARY_DIRECTORY LIBRARY...
set -euo pipefail

[[ $# -ge 2 && -d $1 ]] || {
    echo "error: usage: run.sh LIBRARY_DIRECTORY LIBRARY..." >&2
    exit 2
}
here=$(cd "$(dirname "$0")" && pwd)
libraries=$(cd "$1" && pwd)
shift
read -ra compiler <<<"${CC:-cc}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

with_libmvec=(-ffast-math)
with_rvmath=(-fno-math-errno -include "$here/../../include/rvmath.h")
if [[ $("${compiler[@]}" --version) == *clang* ]]; then
    with_libmvec+=(-fveclib=libmvec)
    with_rvmath=(--config="$here/../../include/rvmath/clang.cfg")
fi

# measure NAME LIBRARY FLAG...
measure() {
    "${compiler[@]}" -O3 -march=native "${@:3}" -c "$here/loops.c" -o "$work/loops.o"
    "${compiler[@]}" -O2 "$here/measure.c" "$work/loops.o" -L"$libraries" -l"$2" -lm -o "$work/demo"
    LD_LIBRARY_PATH=$libraries "$work/demo" >"$work/$1"
}

measure glibc m
measure libmvec m "${with_libmvec[@]}"
for library; do measure "$library" "$library" "${with_rvmath[@]}"; done

echo "Nanoseconds per value, and worst error in ULP on 204,800 random arguments"
echo
printf '%-6s' ''
printf '%16s' glibc libmvec "$@"
echo
cd "$work"
paste glibc libmvec "$@" | awk '{
    printf "%-6s", $1
    for (at = 2; at < NF; at += 3) printf "%7.2f ns %5.2f", $at, $(at + 1)
    print ""
}'
echo
echo "libmvec needs ${with_libmvec[*]}. rvmath does not, and returns the same bits as its scalars."
