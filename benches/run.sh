#!/usr/bin/env bash
# Times each job beside its baseline. Ratios are to a table's first series: over 1 is slower.
# The arguments name sections; with none, all run. Needs g++, gcc and git.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C CARGO_INCREMENTAL=0 PATH=$PWD/cli/target/release:$PATH
unset RUSTC_WRAPPER CARGO_TARGET_DIR HANOI_HEIGHT HANOI_MOVE HANOI_PUZZLE HANOI_RAW
rounds=${ROUNDS:-7}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo build --quiet --release --manifest-path cli/Cargo.toml

# table TITLE HEIGHTS OPTIONS...: one sweep, less the fits that follow its table.
table() {
    printf '\n## %s\n' "$1"
    hanoi time compile --runs "$rounds" --heights "${@:2}" | sed '/^$/,$d'
}

# build CRATE 'EXAMPLE OPTIONS': the whole cargo command, made to compile the example again.
build() { echo "cd '$1' && touch examples/${2%% *}.rs && cargo ${3:-build} --example $2"; }
check() { build "$1" "$2" check; }
moves='cargo build --example moves'
answer='but trait `Answer<Moves<'

printing() {
    table 'Printing, beside C++' 4,12,16,18,20,22 --expect-error "$answer" --expect-error 'Show<List<' \
        --name rust --command "$moves" \
        --name c++ --command 'g++ -std=c++17 -fsyntax-only -DHEIGHT={height} benches/baselines/moves.cpp'
    table 'Printing, beside an empty example that fails' 4 \
        --expect-error "$answer" --expect-error 'nothing to do' --expect-error '(): Never' \
        --name empty --command 'cd benches && cargo build --example empty' \
        --name 'one bound' --command 'cd benches && cargo build --example bound' \
        --name classic --command "$moves" \
        --name 'four-rods 64' --command "HANOI_PUZZLE=four-rods HANOI_HEIGHT=64 $moves"
    # 17 and 22 classic discs take 131071 and 4194303 moves; the output shows how many bytes each prints.
    for heights in '17 12 11' '22 15 14'; do
        read -r classic cyclic adjacent <<< "$heights"
        table 'Printing each puzzle' "$classic" --expect-error "$answer" --name classic --command "$moves" \
            --name "cyclic $cyclic" --command "HANOI_PUZZLE=cyclic HANOI_HEIGHT=$cyclic $moves" \
            --name "adjacent $adjacent" --command "HANOI_PUZZLE=adjacent HANOI_HEIGHT=$adjacent $moves"
    done
}

drawing() {
    table 'Drawing, beside C++' 4,8,10,12 --name rust --command "$(build . ascii)" \
        --name c++ --command "g++ -std=c++17 -fconstexpr-ops-limit=4000000000 \
            -fconstexpr-loop-limit=2000000000 -DHEIGHT={height} benches/baselines/draw.cpp -o '$scratch/draw'"
}

checking() {
    local own
    own=$(check benches 'own --features check')
    table "Checking a user's solver" 64 --name '4 discs' --command "export HANOI_HEIGHT=4; $own" \
        --name '64 discs' --command "$own"
    table 'Proving it for every height' 4 --name nothing --command "$(check benches nothing)" \
        --name induction --command "$(check benches induction)" \
        --name 'prove!' --command "$(check benches prove)"
    table 'Checking 40 discs under the slowest ways, beside 64 classic ones' 40 \
        --name 'classic 64' --command "export HANOI_HEIGHT=64; $(check benches check)" \
        --name restricted --command "$(check benches restricted)"
    table 'Reading it' 64 --name solution --command "$(build benches 'own --features solution')" \
        --name trace --command "$(build benches 'own --features trace')" \
        --name show --command "$(build benches 'own --features show')"
}

# The same programs on an earlier commit, AGAINST. The default, HEAD, shows what uncommitted changes cost.
earlier() {
    mkdir "$scratch/old"
    git archive "${AGAINST:-HEAD}" | tar -xf - -C "$scratch/old" --exclude benches
    git ls-files benches examples/settings | tar -cf - -T - | tar -xf - -C "$scratch/old"
    for height in 0 12 16; do
        echo "typed_hanoi::assert_solves!($height, [$(hanoi moves $height --format compact)]);" \
            > "$scratch/shortest-$height.rs"
        awk -v height=$height -f benches/walk.awk > "$scratch/walk-$height.rs"
    done
    both() {
        table "$1, beside the earlier commit" "$2" --name now --command "$(check benches "$3")" \
            --name earlier --command "$(check "$scratch/old/benches" "$3")"
    }
    for job in classic:64 cyclic:44 adjacent:40 four-rods:64; do
        HANOI_PUZZLE=${job%:*} both "Checking ${job%:*}" "${job#*:}" check
        HANOI_PUZZLE=${job%:*} rounds=3 both "Playing ${job%:*} on types" "${job#*:}" play
    done
    for job in cyclic:15 adjacent:14; do
        HANOI_PUZZLE=${job%:*} table "Printing ${job%:*}, beside the earlier commit" "${job#*:}" \
            --expect-error "$answer" --name now --command "$moves" \
            --name earlier --command "cd '$scratch/old' && $moves"
    done
    both 'The length of a route' 64 route
    both 'MoveAt, BoardAfter and draw_step!' 64 step
    LISTS=$scratch/walk- both 'Checking a random walk' 12 labels
    LISTS=$scratch/shortest- rounds=3 both 'Checking the shortest solution' 12,16 labels
}

interfaces() {
    local options=(--manifest-path benches/Cargo.toml --mode check,build) rounds=1
    table 'A solution as a value' 7,40 --example solution --puzzle classic,cyclic,adjacent,four-rods "${options[@]}"
    table 'Every move as a constant' 9,16,20 --example list "${options[@]}"
    table 'A flat list as a constant' 6,8,10 --example flat "${options[@]}"
}

# One cause at a time of the lessons' compile times.
causes() {
    for job in deep:10..13 large:9..12 small:11..14 unshared:13..16 shared:13..16; do
        printf '\n## Cause: %s\n' "${job%:*}"
        HANOI_CAUSE=${job%:*} CARGO_PROFILE_DEV_DEBUG=false hanoi time compile --runs "$rounds" \
            --manifest-path benches/Cargo.toml --example causes --heights "${job#*:}"
    done
}

running() {
    gcc -O3 benches/baselines/pegs.c -o "$scratch/pegs"
    table 'Solving at run time, beside C' 29 --name bits --command 'hanoi solve {height}' \
        --name array --command 'hanoi solve {height} --pegs array' \
        --name c --command "'$scratch/pegs' {height}"
    local take='--take $(( {height} * 5000000 )) > /dev/null'
    table 'Streaming 200 million moves' 40 --name classic --command "hanoi moves {height} $take" \
        --name cyclic --command "hanoi moves {height} --puzzle cyclic $take" \
        --name adjacent --command "hanoi moves {height} --puzzle adjacent $take"
    for job in '25 compact' '23 text' '23 csv' '23 jsonl' '23 pairs'; do
        read -r height format <<< "$job"
        for each in 0 "$height"; do hanoi moves "$each" --format "$format" > "$scratch/list-$each"; done
        table "Checking a $format list, beside wc -w" "$height" \
            --name wc --command "wc -w '$scratch/list-{height}'" \
            --name hanoi --command "hanoi check {height} '$scratch/list-{height}'"
    done
}

sections=${*:-printing drawing checking earlier interfaces causes running}
for section in $sections; do "$section"; done
