#!/usr/bin/env bash
# Builds the C libraries with cargo, the link tool in link/ and the C compiler.
#
#   build.sh OUTPUT_DIRECTORY LIBRARY...     where LIBRARY is rvmath or rvmath_cr
#
# TARGET names a triple to cross-build for, and CROSS the prefix of its tools. RVMATH_FUNCTIONS
# limits the build to a few functions.
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

[[ $# -ge 2 ]] || fail "usage: build.sh OUTPUT_DIRECTORY LIBRARY..."
root=$(cd "$(dirname "$0")/../.." && pwd)
output=$1
shift
host=$("${RUSTC:-rustc}" --print host-tuple)
target=${TARGET:-$host}
cross=${CROSS:-}
compiler=${cross:+${cross}gcc}
compiler=${compiler:-${CC:-cc}}
target_directory=${CARGO_TARGET_DIR:-$root/target}
declare -A variants=([rvmath]=fast [rvmath_cr]=cr)

packages=()
for library; do
    [[ -v variants[$library] ]] || fail "no library is named '$library': choose from ${!variants[*]}"
    packages+=(--package "rvmath-capi-${variants[$library]}")
done
# The PIE model reaches constants without the global offset table. It suits a shared library too,
# as nothing but the API stays global.
flags="-C relocation-model=pie -C linker=$compiler"
[[ -z ${RVMATH_FUNCTIONS:-} ]] || flags+=" -A unused"
# This lets the CPU probe inline its `xgetbv`. The compiler emits no XSAVE instruction of its own.
[[ $target != x86_64-* ]] || flags+=" -C target-feature=+xsave"
RUSTFLAGS="${RUSTFLAGS:-} $flags" "${CARGO:-cargo}" build "${packages[@]}" \
    --manifest-path "$root/Cargo.toml" --target-dir "$target_directory" --target "$target" \
    --release --features elf

# RUSTFLAGS is meant for the target, and the link tool runs here.
RUSTFLAGS='' "${CARGO:-cargo}" build --package rvmath-link --manifest-path "$root/Cargo.toml" \
    --target-dir "$target_directory" --target "$host" --profile tool
tool=$target_directory/$host/tool/rvmath-link

mkdir -p "$output"
work=$(mktemp -d "$output/.work.XXXXXX")
trap 'rm -rf "$work"' EXIT
for library; do
    archive=$target_directory/$target/release/lib$library.a
    for file in "$output/lib$library"{.a,.so.0,.so,_preload.so}; do
        if [[ $archive -nt $file || $tool -nt $file ]]; then
            "$tool" "$library" "$archive" "$work" "$compiler"
            ln -s "lib$library.so.0" "$work/lib$library.so"
            mv "$work/lib$library"* "$output"
        fi
    done
done
