# Times each job beside its baseline. A ratio over 1 means that ours is quicker or smaller.
source "$(dirname "$0")/common.sh"
baselines=$root/benches/baselines
rounds=${ROUNDS:-7}

# probe COMMAND EXPECTED: checks that the command does its job, and prints its peak memory in MB.
probe() {
    env time -f %M -o "$scratch/peak" bash -c "$1" > "$scratch/output" 2>&1 || true
    grep -qE -- "$2" "$scratch/output" || { head -c 2000 "$scratch/output" >&2; exit 1; }
    tail -n 1 "$scratch/peak" | awk '{ print $1 * 1024 / 1e6 }'
}

# median NAME: of the rows of hyperfine's CSV with that name.
median() {
    awk -F, -v name="$1" '$1 == name { print $2 }' "$scratch/times.csv" | sort -g |
        awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'
}

# compare JOB OURS EXPECTED BASELINE EXPECTED. The two take turns, so a slow spell hits both.
compare() {
    local our_peak base_peak turns=()
    our_peak=$(probe "$2" "$3")
    base_peak=$(probe "$4" "$5")
    for _ in $(seq "$rounds"); do turns+=(-n ours "$2" -n base "$4"); done
    hyperfine --runs 1 --ignore-failure --shell bash --style none \
        --export-csv "$scratch/times.csv" "${turns[@]}" 2> /dev/null
    awk -v job="$1" -v t="$(median ours)" -v bt="$(median base)" -v m="$our_peak" -v bm="$base_peak" \
        'BEGIN { printf "| %s | %.3f s | %.3f s | %.2f | %.0f MB | %.0f MB | %.2f |\n", job, t, bt, bt / t, m, bm, bm / m }'
}

table() {
    printf '\n%s\n\n| job | ours | baseline | ratio | our peak | its peak | ratio |\n' "$1"
    echo '|---|--:|--:|--:|--:|--:|--:|'
}

answer='trait `Answer<Moves<'
compiled='^ *Finished'
example() { echo "cd '$root' && touch examples/$1.rs && ${*:2} cargo build --example $1"; }
user() { echo "cp $1.rs src/lib.rs && cargo build"; }

(cd "$root" && cargo build --quiet --example ascii)
touch src/lib.rs && cargo build --quiet

table "Printing, beside moves.cpp"
for height in 4 12 16 18 20 22; do
    compare "height $height" "$(example moves HANOI_HEIGHT=$height)" "$answer" \
        "g++ -std=c++17 -fsyntax-only -DHEIGHT=$height '$baselines/moves.cpp'" 'Show<List<Mv'
done

table "Drawing every step, beside draw.cpp"
for height in 4 8 10 12; do
    compare "height $height" "$(example ascii HANOI_HEIGHT=$height)" "$compiled" \
        "g++ -std=c++17 -fconstexpr-ops-limit=4000000000 -fconstexpr-loop-limit=2000000000 \
            -DHEIGHT=$height '$baselines/draw.cpp' -o draw && echo built" '^built'
done

table "Drawing one step, beside one step at height 4"
compare "height 64" "$(example ascii HANOI_HEIGHT=64 HANOI_MOVE=12345678901234567890)" "$compiled" \
    "$(example ascii HANOI_HEIGHT=4 HANOI_MOVE=9)" "$compiled"

table "Checking, beside replay.rs"
for height in 10 12 14; do
    list=$(labels $height) puzzle="typed_hanoi::Classic<$height>"
    echo "typed_hanoi::assert_solves!($height, [$list]);" > checked.rs
    cat "$baselines/replay.rs" - > bare.rs <<< "const _: () =
        replay::<typed_hanoi::StartOf<$puzzle>, typed_hanoi::moves![$list], typed_hanoi::GoalOf<$puzzle>>();"
    compare "$((2 ** height - 1)) moves" "$(user checked)" "$compiled" "$(user bare)" "$compiled"
done

table "Printing a route, beside a classic solution of the same length"
for height in 12 20; do
    # Each disc is where it must move from, so the route has all 2^height - 1 moves.
    echo "typed_hanoi::print_route!([$(rods $height B)] => [$(rods $height A)]);" > route.rs
    echo "typed_hanoi::print_moves!($height);" > classic.rs
    compare "$((2 ** height - 1)) moves" "$(user route)" "$answer" "$(user classic)" "$answer"
done

table "Solving 29 discs at run time, beside pegs.c"
gcc -O3 "$baselines/pegs.c" -o pegs
for pegs in bits array stack; do
    compare "$pegs pegs" "hanoi solve 29 --pegs $pegs" ' 536870911 moves' "./pegs 29" '^29 discs on C'
done

table "Streaming into wc -c, beside as many bytes of /dev/zero"
for job in "moves 25 --format "{text,compact,csv,jsonl} "draw 19"; do
    bytes=$(hanoi $job | wc -c)
    compare "hanoi $job" "hanoi $job | wc -c" "^$bytes" "head -c $bytes /dev/zero | wc -c" "^$bytes"
done
