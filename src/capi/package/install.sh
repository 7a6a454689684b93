#!/usr/bin/env bash
# Installs the tree that this script is in, or removes what an installation recorded.
#
#   [PREFIX=/usr/local] [LIBDIR=lib] [DESTDIR=] install.sh install|uninstall
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 2
}

prefix=${PREFIX-/usr/local}
[[ $prefix == /* ]] || fail "PREFIX='$prefix' is not an absolute path"
libdir=${LIBDIR:-lib}
libdir=${libdir#"${prefix%/}/"}
libdir=${libdir%/}
# The package files reach the headers by climbing out of it, one folder for each of its parts.
[[ $libdir =~ ^([[:alnum:]_][[:alnum:]_.+-]*(/|$))+$ ]] ||
    fail "LIBDIR='$LIBDIR' is not a plain path below PREFIX, such as lib64"
destination=${DESTDIR:-}${prefix%/}
manifest=$destination/share/doc/rvmath/installed-files

install_tree() {
    local tree file files copy up
    tree=$(cd "$(dirname "$0")" && pwd)
    [[ -d $tree/lib ]] || fail "no libraries are beside $0: run 'make install'"
    mapfile -t files < <(cd "$tree" && find include lib share ! -type d)
    mkdir -p "${manifest%/*}" "$destination/$libdir" || fail "cannot write to $destination"
    # The record comes first, so that an installation that fails halfway can be removed.
    touch "$manifest"
    printf '%s\n' "${files[@]/#lib/$libdir}" | sort -u -o "$manifest" - "$manifest"
    up=${libdir//[^\/]/}/
    for file in "${files[@]}"; do
        copy=$destination/${file/#lib/$libdir}
        case $file in
            *.so | *.so.0) install -D "$tree/$file" "$copy" ;;
            *) install -D -m 644 "$tree/$file" "$copy" ;;
        esac
        case $file in
            *.pc)
                printf '%s\n' "prefix=${prefix// /\\ }" "libdir=\${prefix}/$libdir" >"$copy"
                tail -n +3 "$tree/$file" >>"$copy"
                ;;
            *Config.cmake) sed -i "s|/\.\./include|${up//\//\/..}/include|" "$copy" ;;
            *) [[ ! -L $tree/$file ]] || cp -Pf "$tree/$file" "$copy" ;;
        esac
    done
    echo "Installed rvmath in $destination. If the dynamic linker searches its $libdir/, run ldconfig."
}

uninstall() {
    local file files
    [[ -f $manifest ]] || fail "rvmath is not installed in $destination"
    mapfile -t files <"$manifest"
    for file in "${files[@]/#/"$destination/"}" "$manifest"; do
        rm -f "$file"
        [[ ${file%/*} != "$destination"/*/rvmath || ! -d ${file%/*} ]] ||
            rmdir --ignore-fail-on-non-empty "${file%/*}"
    done
}

umask 022
case ${1:-} in
    install) install_tree ;;
    uninstall) uninstall ;;
    *) fail "usage: install.sh install|uninstall" ;;
esac
