# Times each way to use the library from a user's crate, once, within 8 GB and 120 s.
source "$(dirname "$0")/common.sh"
modes=(check build "build --release")

# measure NAME EXPECTED CODE: EXPECTED is what cargo must say, or else the cell reads FAILED.
measure() {
    printf '| %s |' "$1"
    for mode in "${modes[@]}"; do
        printf '#![allow(unused)]\nuse std::hint::black_box;\nuse typed_hanoi::*;\n%s\n' "$3" > src/main.rs
        grep -q 'fn main' src/main.rs || echo 'fn main() {}' >> src/main.rs
        (ulimit -v 8000000 && env time -f '%e %M' -o cost timeout 120 cargo $mode) > output 2>&1 || true
        if grep -qE -- "$2" output; then
            tail -n 1 cost | awk '{ printf " %.2f s, %.0f MB |", $1, $2 * 1024 / 1e6 }'
        else
            printf ' FAILED |' && failed=1
        fi
    done
    echo
}
builds() { measure "$1" '^ *Finished' "$2"; }
runs() { builds "$1" "fn main() { black_box($2); }"; }
prints() { measure "$1" 'trait `Answer<Moves<' "$2"; }
refuses() { measure "$1 (refused)" "^error.*$2" "$3"; }

failed=0
echo 'fn main() {}' > src/main.rs
for mode in "${modes[@]}"; do cargo $mode --quiet; done

printf '\nFrom a user crate\n\n| use | check | build | build --release |\n|---|--:|--:|--:|\n'
builds 'nothing' ''
for height in 7 19 23; do prints "\`print_moves!($height)\`" "print_moves!($height);"; done
prints '`print_moves!(20, raw = true)`' 'print_moves!(20, raw = true);'
prints '`print_route!`, 21 mixed discs' "print_route!([$(rods 21 ABCCB)] => [$(rods 21 CAB)]);"

runs '`length`, 64 discs' 'length::<Classic<64>>()'
runs '`length`, a route of 64 mixed discs' "length::<Route<HList![$(rods 64 ABCCB)], HList![$(rods 64 CAB)]>>()"
k='number!(11_111_111_111_111_111_111)'
runs '`MoveAt`, 64 discs' "value::<MoveAt<Classic<64>, $k>>()"
runs '`BoardAfter`, 64 discs' "value::<BoardAfter<Classic<64>, $k>>()"

for height in 9 16; do
    list="MovesOf<Classic<$height>>"
    builds "\`MovesOf\` $height in a \`const\`" \
        "const ALL: &[MoveValue] = value::<$list>(); fn main() { black_box(ALL); }"
    runs "\`MovesOf\` $height in a body" "value::<$list>()"
    builds "\`MovesOf\` $height in a signature" \
        "fn all() -> $list { loop {} } fn main() { black_box(all as fn() -> _); }"
done
builds '`MovesOf<_, 20>` 20 in a `const`' \
    'const ALL: &[MoveValue] = value::<MovesOf<Classic<20>, 20>>(); fn main() { black_box(ALL); }'
builds '`Flat` 10 in a bound' 'fn flat<List: Flatten>() {} fn main() { flat::<MovesOf<Classic<10>>>() }'

for height in 6 14; do runs "\`draw_solution!($height)\`" "draw_solution!($height)"; done
runs '`draw_step!`, 64 discs' 'draw_step!(64, 11_111_111_111_111_111_111)'
runs '`draw_board!`, 64 discs' "draw_board!(BoardAfter<Classic<64>, $k>)"
for height in 5 11 16; do
    builds "\`assert_solves!\`, $((2 ** height - 1)) moves" "assert_solves!($height, [$(labels $height)]);"
done

refuses '`print_moves!(64)`' 'from 0 to 23' 'print_moves!(64);'
refuses '`print_route!`, 64 discs' 'too many moves' "print_route!([$(rods 64 A)] => [$(rods 64 C)]);"
refuses '`MovesOf` 64' 'too many moves' 'fn all() -> MovesOf<Classic<64>> { loop {} }'
refuses '`draw_solution!(64)`' 'from 0 to 14' 'const ALL: &str = draw_solution!(64);'
refuses '`assert_solves!`, 131071 moves' '0 to 65535' "assert_solves!(17, [$(labels 17)]);"
exit $failed
