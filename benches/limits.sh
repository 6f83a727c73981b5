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

files=$(mktemp -d)
trap 'rm -r "$files"' EXIT

# A forest of so many kinds and animals of each, where each kind eats the next few.
forest_file() {
  local kinds=$1 count=$2 foods=$3 kind food
  for ((kind = 0; kind < kinds; kind++)); do
    printf '[[animal]]\nname = "k%d"\ncount = %d\n' "$kind" $((count - kind))
    for ((food = kind + 1; food <= kind + foods; food++)); do
      printf '[[meal]]\neater = "k%d"\nfood = "k%d"\nbecomes = "k%d"\n' \
        "$kind" $((food % kinds)) $(((food + 1) % kinds))
    done
  done
}

# A crossing of so many kinds, travellers of each and seats, where no kind may outnumber the next.
crossing_file() {
  local kinds=$1 count=$2 seats=$3 kind
  echo "seats = $seats"
  for ((kind = 0; kind < kinds; kind++)); do
    printf '[[traveller]]\nname = "k%d"\ncount = %d\nminutes = %d\n' "$kind" "$count" $((kind + 1))
    ((kind % 4 != 1)) || printf '[[rule]]\nnever_more = "k%d"\nthan = "k%d"\n' $((kind - 1)) "$kind"
  done
}

for size in {3,4,6}-{40,9999}-{1,2,5}; do
  IFS=- read -r kinds count foods <<<"$size"
  forest_file "$kinds" "$count" $((foods < kinds ? foods : kinds)) >"$files/forest-$size.toml"
done
for size in {3,12}-{1,999}-{2,6,20}; do
  IFS=- read -r kinds count seats <<<"$size"
  crossing_file "$kinds" "$count" "$seats" >"$files/crossing-$size.toml"
done
for file in "$files"/{crossing-*,forest-*-9999-5.toml}; do puzzles+=("puzzle $file"); done

echo "The frontier of a file's forest:"
for file in "$files"/forest-*; do measure puzzle "$file"; done | sort -n -k 3
echo "The searches:"
for puzzle in "${puzzles[@]}"; do
  read -ra words <<<"$puzzle"
  for search in bfs dfs iddfs astar; do measure "${words[@]}" --search "$search"; done
done | sort -n -k 3
echo "Streaming:"
for flag in --every-meal --json; do measure forest 1000000 1000000 1000000 "$flag"; done
