# Finds why each lesson's compile time grows as it does, by changing one thing in it at a time.
source "$(dirname "$0")/common.sh"
printf '\n[profile.dev]\ndebug = false\n' >> Cargo.toml
mkdir examples && touch src/lib.rs

# variant NAME LESSON SED_SCRIPT MAIN: the lesson's solver, edited, with a `main` that only solves.
variant() {
    sed -e '/^\/\/\/ Reads the answer back/,$d' -e 's/0\.\.=12/0..=14/' -e "$3" \
        "$root/examples/$2.rs" > "examples/$1.rs"
    echo "$4" >> "examples/$1.rs"
}
solve() { echo "fn solve<N: Hanoi<A, B, C$1>>() {} fn main() { solve::<U<HEIGHT>>() }"; }

variant append append '' "$(solve '')"
variant accumulator accumulator '' "$(solve ', HNil')"
variant nested nested '' "$(solve '')"

# The same goals as each flat lesson, but a list is only its length, so each goal is small.
count='s/HCons<Move<Source, Disc, Target>, \(.*\)>;/<\1 as Add<B1>>::Output;/'
variant append_counted append "$count
    s/type Output = HNil/type Output = U0/; s/type Output;/type Output: Add<B1>;/
    s/^type Append.*/type Append<Front, Back> = <Front as Walk<Back>>::Output;/
    s/: Add<Back/: Walk<Back/" "$(solve '')
    trait Walk<Back> { type Output: Add<B1>; }
    impl<Back: Add<B1>> Walk<Back> for U0 { type Output = Back; }
    impl<H, L, Back> Walk<Back> for UInt<H, L>
    where Self: Sub<B1, Output: Walk<Back, Output: Add<B1, Output: Add<B1>>>>
    { type Output = <Append<Sub1<Self>, Back> as Add<B1>>::Output; }"
variant accumulator_counted accumulator "$count
    s/use std::ops::Sub/use std::ops::{Add, Sub}/
    s/Hanoi<Spare, Source, Target, Later>,/Hanoi<Spare, Source, Target, Later, Output: Add<B1>>,/" \
    "$(solve ', U0')"

# The same result as `nested`, but each goal carries the path to it, so that none repeats.
variant nested_unshared nested '
    s/<Source, Spare, Target>/<Source, Spare, Target, Path>/g
    s/, Source, Spare, Target>/, Source, Spare, Target, Path>/g
    s/Source, Target, Spare>/Source, Target, Spare, (Path, A)>/g
    s/Spare, Source, Target>/Spare, Source, Target, (Path, B)>/g' "$(solve ', ()')"

# The same goals as `nested`, but `main` names the result.
variant nested_named nested '' 'fn main() { let _: std::marker::PhantomData<Solved<U<HEIGHT>, A, B, C>>; }'

sweep() { hanoi time compile --example "$1" --heights "$2"; }
sweep append,accumulator 9..12
sweep append_counted 9..11
sweep accumulator_counted 11..14
sweep nested_unshared 13..16
sweep nested,nested_named 18..21
