#!/usr/bin/env bash
# Lays out built libraries, headers and package files as a tree that works wherever it is put.
#
#   stage.sh LIBRARY_DIRECTORY TREE VERSION LIBRARY...
set -euo pipefail

[[ $# -ge 4 ]] || {
    echo "error: usage: stage.sh LIBRARY_DIRECTORY TREE VERSION LIBRARY..." >&2
    exit 2
}
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
built=$1 tree=$2 version=$3
shift 3
declare -A accuracy=([rvmath]="below 1 ULP" [rvmath_cr]="correctly rounded")

mkdir -p "$tree"/{lib/{pkgconfig,cmake/rvmath},share/doc/rvmath}
cp -R "$root/include" "$here/install.sh" "$here/Makefile" "$tree"
cp "$root"/{LICENSE-*,README.md} "$tree/share/doc/rvmath"
cp "$here"/rvmath{Config,Targets}.cmake "$tree/lib/cmake/rvmath"
sed "s/@VERSION@/$version/" "$here/rvmathConfigVersion.cmake.in" \
    >"$tree/lib/cmake/rvmath/rvmathConfigVersion.cmake"
for library; do
    cp -P "$built/lib$library"{.a,.so,.so.0,_preload.so} "$tree/lib"
    sed "s/@VERSION@/$version/; s/@LIBRARY@/$library/; s/@ACCURACY@/${accuracy[$library]}/" \
        "$here/rvmath.pc.in" >"$tree/lib/pkgconfig/$library.pc"
done
