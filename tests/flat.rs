//! A long flat list. frunk's operations take a goal for each item, hence the limit.

#![recursion_limit = "600"]

mod common;

use common::oracle;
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
