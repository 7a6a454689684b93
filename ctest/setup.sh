#!/usr/bin/env bash
# Installs what tests and tools need and this machine lacks.
#
#   setup.sh NAME...
#
# A name stands for Debian packages, for a conda-forge environment in ~/.cache/rvmath/NAME, or for
# other names. RVMATH_CACHE moves that folder.
set -euo pipefail

declare -A debian=(
    [mpfr]="libmpfr-dev libgmp-dev"
    [constants]="sollya"
    [compilers]="g++ gfortran clang-19 musl-tools cmake pkg-config git"
    [programs]="gawk perl python3 python3-numpy libpython3.11-testsuite"
    [aarch64]="gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
    [emulators]="qemu-user nodejs"
    [bochs]="bochs bochs-term bochsbios vgabios"
    [llvm]="llvm-19"
    [shellcheck]="shellcheck"
)
declare -A conda=(
    [rust-aarch64]="rust=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0"
    [rust-wasm]="rust=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0"
    [gcc16]="gcc_linux-64=16"
    [clang23]="clang=23"
    [python-linters]="ruff=0 mypy numpy"
    [peers]="sleef=3.9.0 intel-cmplr-lib-rt=2026.2"
)
declare -A groups=(
    [toolchains]="compilers programs aarch64 rust-aarch64 rust-wasm emulators bochs gcc16 clang23"
    [linters]="shellcheck python-linters"
)

cache=${RVMATH_CACHE:-$HOME/.cache/rvmath}
packages=()
environments=()

fail() {
    echo "error: $*" >&2
    exit 2
}

# Adds what NAME stands for to `packages` and `environments`.
collect() {
    local name=$1 words member
    if [[ -v groups[$name] ]]; then
        for member in ${groups[$name]}; do collect "$member"; done
    elif [[ -v debian[$name] ]]; then
        read -ra words <<<"${debian[$name]}"
        packages+=("${words[@]}")
    elif [[ -v conda[$name] ]]; then
        environments+=("$name")
    else
        fail "nothing is named '$name': choose from ${!groups[*]} ${!debian[*]} ${!conda[*]}"
    fi
}

install_packages() {
    local package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "note: this is not Debian, so install the equivalents of these yourself: $*" >&2
        return
    fi
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if [[ $EUID -ne 0 ]]; then
        command -v sudo >/dev/null || fail "only root can install the Debian packages ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing the Debian packages ${missing[*]}" >&2
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    { "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "${missing[@]}"; } >/dev/null ||
        fail "cannot install the Debian packages ${missing[*]}"
}

install_environment() {
    local prefix=$cache/$1 specs spec complete=true
    read -ra specs <<<"${conda[$1]}"
    for spec in "${specs[@]}"; do
        compgen -G "$prefix/conda-meta/${spec/=/-}*.json" >/dev/null || complete=false
    done
    $complete && return
    command -v micromamba >/dev/null ||
        fail "cannot install ${specs[*]} from conda-forge into $prefix: micromamba is missing"
    echo "Installing ${specs[*]} from conda-forge into $prefix" >&2
    micromamba create -qy -p "$prefix" --override-channels -c conda-forge "${specs[@]}" >/dev/null ||
        fail "cannot install ${specs[*]} from conda-forge"
}

[[ $# -gt 0 ]] || fail "usage: setup.sh NAME..."
for name; do collect "${name:-''}"; done
[[ ${#packages[@]} -eq 0 ]] || install_packages "${packages[@]}"
for name in "${environments[@]}"; do install_environment "$name"; done
