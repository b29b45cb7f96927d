# Builds what the benchmarks need, and enters a user's crate with Cargo's default profiles.
set -euo pipefail
export LC_ALL=C CARGO_INCREMENTAL=0
unset RUSTC_WRAPPER HANOI_HEIGHT HANOI_MOVE HANOI_RAW

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$root/target PATH=$root/target/release:$PATH

cd "$root"
cargo build --quiet --release --features cli

cd "$scratch"
mkdir src
cp "$root/Cargo.lock" .
cat > Cargo.toml <<TOML
[package]
name = "user"
edition = "2024"

[dependencies]
typed-hanoi = { path = "$root" }
TOML

# labels HEIGHT: the shortest solution, as a list for `assert_solves!`.
labels() { hanoi moves "$1" --format compact | paste -sd,; }

# rods COUNT PATTERN: a position of COUNT discs that repeats PATTERN.
rods() { awk -v n="$1" -v p="$2" 'BEGIN { while (i < n) printf "%s, ", substr(p, i++ % length(p) + 1, 1) }'; }
