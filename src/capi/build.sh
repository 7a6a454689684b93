#!/usr/bin/env bash
# Builds the C libraries with cargo, the C compiler and binutils.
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
target=${TARGET:-$("${RUSTC:-rustc}" --print host-tuple)}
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
flags="-C relocation-model=pie"
# This lets the CPU probe inline its `xgetbv`. The compiler emits no XSAVE instruction of its own.
[[ $target != x86_64-* ]] || flags+=" -C target-feature=+xsave"
RUSTFLAGS="${RUSTFLAGS:-} $flags" "${CARGO:-cargo}" build "${packages[@]}" \
    --manifest-path "$root/Cargo.toml" --target-dir "$target_directory" --target "$target" \
    --profile library

# Gives the AArch64 vector names in OBJECT their calling convention: see vector_pcs.awk.
bind_candidates() {
    local object=$1 work=$2
    LC_ALL=C "${cross}objdump" --syms --disassemble --reloc --no-addresses --no-show-raw-insn "$object" |
        awk -v renames="$work/renames" -f "$root/src/capi/vector_pcs.awk" >"$work/trampolines.s"
    "$compiler" -c "$work/trampolines.s" -o "$work/trampolines.o"
    "${cross}objcopy" --redefine-syms="$work/renames" "$object" "$work/renamed.o"
    "${cross}ld" -r "$work/renamed.o" "$work/trampolines.o" -o "$object"
    sed -i 's/^__candidate//' "$work/api"
}

# Rust's archive also holds weak definitions of fma, floor and more, which would shadow the system
# libm's. One object with only the API left global serves both the archive and the shared library.
link() {
    local library=$1 crate=$2 archive=$3 work=$4
    "${cross}nm" --quiet --defined-only --extern-only --print-file-name "$archive" 2>/dev/null |
        awk -v member=":$crate-" 'index($0, member) && ($NF ~ /^__(candidate|signgam$)/ || $NF !~ /^(_R|_ZN|rust_|DW\.|__)/) { print $NF }' \
            >"$work/api"
    sed 's/^/--undefined=/' "$work/api" >"$work/roots"
    "${cross}ld" -r --gc-sections "@$work/roots" "$archive" -o "$work/all.o"
    if [[ $target == aarch64-* ]]; then
        bind_candidates "$work/all.o" "$work"
    fi
    # An entry that starts a cache line is fetched fastest.
    "${cross}objcopy" --keep-global-symbols="$work/api" --set-section-alignment '.text.*=64' --strip-debug \
        -R .llvmbc -R .llvmcmd "$work/all.o" "$work/$library.o"
    "${cross}ar" rcsD "$work/lib$library.a" "$work/$library.o"
    "$compiler" -shared -nostartfiles -Wl,-soname,"lib$library.so.0" \
        -Wl,-z,defs,-z,noexecstack,-z,relro,-z,now,--gc-sections,-Bsymbolic-functions \
        "$work/$library.o" -o "$work/lib$library.so.0"
    ln -s "lib$library.so.0" "$work/lib$library.so"
    mv "$work/lib$library".{a,so,so.0} "$output"
}

mkdir -p "$output"
work=$(mktemp -d "$output/.work.XXXXXX")
trap 'rm -rf "$work"' EXIT
for library; do
    crate=rvmath_capi_${variants[$library]}
    archive=$target_directory/$target/library/lib$crate.a
    shared=$output/lib$library.so.0
    if [[ $archive -nt $shared || $0 -nt $shared || $root/src/capi/vector_pcs.awk -nt $shared || ! -e $output/lib$library.a ]]; then
        link "$library" "$crate" "$archive" "$work"
    fi
done
