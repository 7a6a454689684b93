#!/usr/bin/env bash
# Installs the tree that this script is in, or removes what an installation recorded.
#
#   [PREFIX=/usr/local] [DESTDIR=] install.sh install|uninstall
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

prefix=${PREFIX-/usr/local}
[[ $prefix == /* ]] || fail "PREFIX='$prefix' is not an absolute path"
destination=${DESTDIR:-}${prefix%/}
manifest=$destination/share/doc/rvmath/installed-files

install_tree() {
    local tree file files
    tree=$(cd "$(dirname "$0")" && pwd)
    [[ -d $tree/lib ]] || fail "no libraries are beside $0: run 'make install'"
    mapfile -t files < <(cd "$tree" && find include lib share ! -type d)
    mkdir -p "${manifest%/*}" "$destination/lib" || fail "cannot write to $destination"
    # The record comes first, so that an installation that fails halfway can be removed.
    touch "$manifest"
    printf '%s\n' "${files[@]}" | sort -u -o "$manifest" - "$manifest"
    for file in "${files[@]}"; do
        case $file in
            *.so) ln -sfn "${file##*/}.0" "$destination/$file" ;;
            *.so.0) install -D "$tree/$file" "$destination/$file" ;;
            *.pc)
                install -D -m 644 /dev/null "$destination/$file"
                { echo "prefix=${prefix// /\\ }" && tail -n +2 "$tree/$file"; } >"$destination/$file"
                ;;
            *) install -D -m 644 "$tree/$file" "$destination/$file" ;;
        esac
    done
    echo "Installed rvmath in $destination. If the dynamic linker searches its lib/, run ldconfig."
}

uninstall() {
    local file folder
    [[ -f $manifest ]] || fail "rvmath is not installed in $destination"
    while read -r file; do rm -f "$destination/$file"; done <"$manifest"
    rm "$manifest"
    for folder in include lib/cmake share/doc; do
        [[ ! -d $destination/$folder/rvmath ]] ||
            rmdir --ignore-fail-on-non-empty "$destination/$folder/rvmath"
    done
}

umask 022
case ${1:-} in
    install) install_tree ;;
    uninstall) uninstall ;;
    *) fail "usage: install.sh install|uninstall" ;;
esac
