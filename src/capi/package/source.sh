#!/usr/bin/env bash
# Lays out the source of the libraries, with the crates that they need, as a tree that builds offline.
#
#   source.sh TREE
set -euo pipefail

mkdir -p "${1:?usage: source.sh TREE}/.cargo"
tree=$(cd "$1" && pwd)
cd "$(dirname "$0")/../../.."
cp -R --parents Cargo.{toml,lock} build.rs Makefile CMakeLists.txt LICENSE-* ./*.md src include \
    docs/{*.md,data,examples,plots} ctest/{setup.sh,targets.mk} "$tree"
cd "$tree"
# Cargo wants the crates of every member of a workspace, even of one that it does not build.
sed -Ei 's#"(benches|ctest|docs/generator|src/capi/headers)[^"]*",? ?##g' Cargo.toml
"${CARGO:-cargo}" vendor --quiet --respect-source-config
printf '%s\n' '[source]' 'crates-io.replace-with = "vendor"' 'vendor.directory = "vendor"' >.cargo/config.toml
