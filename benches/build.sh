#!/usr/bin/env bash
# The CPU time of a clean `cargo build --release` of this tree, against that of another commit: benches/build.sh COMMIT
set -euo pipefail
cd "$(dirname "$0")/.."

commit=${1:?name the commit to compare with}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/source"
git archive "$commit" | tar -x -C "$scratch/source"

# Builds the crate in the folder $2, and writes its user and system seconds to the file $scratch/$1.seconds.
build() {
  cd "$2"
  cargo fetch --locked --quiet
  local TIMEFORMAT='%U %S'
  # No wrapper, since a cache such as sccache would do the work elsewhere. The compiler's own errors still show.
  { time RUSTC_WRAPPER='' cargo build --release --locked --quiet --target-dir "$scratch/$1" 2>&3; } 3>&2 2> "$scratch/$1.seconds"
}

export LC_ALL=C
(build ours .)
(build theirs "$scratch/source")
cat "$scratch/ours.seconds" "$scratch/theirs.seconds" | awk -v commit="$commit" '
  { seconds[NR] = $1 + $2 }
  END { printf "a clean release build: CPU time against %s: %.2f (%.0f s / %.0f s)\n", commit, seconds[1] / seconds[2], seconds[1], seconds[2] }'
