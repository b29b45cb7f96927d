//! Long flat lists.

use crate::common::cargo::{UserCrate, limit_for_tall_towers};
use crate::common::oracle;
use frunk_core::traits::{Func, Poly};
use typed_hanoi::{Classic, Flat, MoveValue, MovesOf, Reflect};

struct AddLabel;

impl<Step: Reflect<Value = MoveValue>> Func<(Vec<String>, Step)> for AddLabel {
    type Output = Vec<String>;

    fn call((mut labels, _): (Vec<String>, Step)) -> Vec<String> {
        labels.push(Step::VALUE.label().to_string());
        labels
    }
}

#[test]
fn frunk_folds_the_moves_of_height_8() {
    let labels = Flat::<MovesOf<Classic<8>>>::default().foldl(Poly(AddLabel), Vec::new());
    assert_eq!(labels, oracle::labels(8));
}

#[test]
#[ignore = "slow"]
fn a_debug_build_takes_127_flat_moves_and_all_1023_with_the_stated_limit() {
    let user = UserCrate::new("flat-debug");
    let program = |height| {
        format!(
            "fn main() {{ for step in value::<Moves<Flat<Classic<{height}>>>>() {{
                println!(\"{{}}\", step.label());
            }} }} use typed_hanoi::*;"
        )
    };
    for (height, limit) in [(7, limit_for_tall_towers()), (10, "#![recursion_limit = \"4096\"]")] {
        let ran =
            user.write("src/main.rs", &format!("{limit}{}", program(height))).run("cargo run");
        assert!(ran.success().lines().eq(oracle::labels(height)));
    }
}
