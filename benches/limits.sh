#!/bin/bash
# Prints the seconds and peak kB of the largest inputs, the hungriest last. Needs GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release

measure() {
  local said status=0
  said=$(command time --quiet --format "%e s %M kB: $*" target/release/talebox "$@" 2>&1 >/dev/null) ||
    status=$?
  # A reached budget exits 1, and is as good an end as any.
  if [ "$status" -gt 1 ]; then
    echo "exit status $status: $said" >&2
    exit 1
  fi
  tail -n 1 <<<"$said"
}

puzzles=("forest 1000000 "{"1000000 1000000","999999 3","0 1"} "forest 1000 1001 1002")
puzzles+=("river 10000 "{10000,9999,5000,0}" --seats "{1,2,3,4,20})
loose=$(echo "--item "{a..l})
chain=$(echo "--eats "{a:b,b:c,c:d,d:e,e:f,f:g,g:h,h:i,i:j,j:k,k:l})
knot="$(echo "--eats a:"{b..d}) $(echo "--item "{e..l})"
puzzles+=("ferry "{"$loose","$chain","$knot"}" --seats "{1,5,20})

for puzzle in "${puzzles[@]}"; do
  read -ra words <<<"$puzzle"
  for search in bfs dfs iddfs astar; do measure "${words[@]}" --search "$search"; done
done | sort -n -k 3
echo "Streaming:"
for flag in --every-meal --json; do measure forest 1000000 1000000 1000000 "$flag"; done
