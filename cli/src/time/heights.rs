//! Lists of heights, as people type them.

use std::collections::BTreeSet;

use crate::args::number_in;

const MOST_HEIGHTS: usize = 1000;

/// Heights in increasing order, each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Heights(pub Vec<u32>);

/// Reads a list of heights and ranges, such as `4,8,16..20`. A range includes both ends.
pub fn heights(text: &str, tallest: u32) -> Result<Heights, String> {
    let refusal =
        || format!("expected heights from 0 to {tallest}, low to high, as in 1..20 or 4,8,12");
    let text = text.replace("..=", "..").replace('-', "..");
    let text = text.split("..").map(str::trim).collect::<Vec<_>>().join("..").replace(',', " ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let numbers = words.iter().flat_map(|word| word.split(".."));
    if numbers.skip(1).any(|number| number.len() == 3 && number.starts_with('0')) {
        return Err("a comma or a space parts two heights, so write 1000 and not 1,000".into());
    }

    let height = |word: &str| number_in(word, 0..=tallest.into()).map(|height| height as u32);
    let mut heights = BTreeSet::new();
    for word in words {
        let (low, high) = word.split_once("..").unwrap_or((word, word));
        match (height(low), height(high)) {
            (Ok(low), Ok(high)) if low <= high => heights.extend(low..=high),
            _ => return Err(refusal()),
        }
        if heights.len() > MOST_HEIGHTS {
            return Err(format!("expected at most {MOST_HEIGHTS} heights, such as 100,200,400"));
        }
    }
    if heights.is_empty() { Err(refusal()) } else { Ok(Heights(heights.into_iter().collect())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_however_they_are_typed() {
        for text in ["3..5", "3..=5", "3-5", " 3 .. 5 ", "3,4,5,", "5 4 3", "3, 3..5"] {
            assert_eq!(heights(text, 64), Ok(Heights(vec![3, 4, 5])), "{text}");
        }
    }

    #[test]
    fn bad_ranges_are_refused() {
        for text in ["", ",", "5..3", "..5", "3..", "-1", "1..65", "3.5", "a", "1..2..3"] {
            assert!(heights(text, 64).unwrap_err().contains("0 to 64"), "{text}");
        }
    }

    #[test]
    fn large_sizes_are_neither_misread_nor_endless() {
        assert_eq!(heights("100,200,5000", 5000), Ok(Heights(vec![100, 200, 5000])));
        assert!(heights("1,000", 5000).unwrap_err().contains("write 1000"));
        assert!(heights("1..5000", 5000).unwrap_err().contains("at most 1000 heights"));
    }
}
