//! Seeded random lists, against the referee.

use crate::referee::styles::{Style, list, notations, saved};
use crate::referee::{Game, PUZZLES, Step, check};
use fastrand::Rng;
use serde_json::Value;

/// A list may be refused only where its numbers have two readings.
#[test]
fn every_verdict_is_the_referees() {
    let (mut random, notations) = (Rng::with_seed(14), notations());
    let (mut solved, mut wrong, mut refused) = (0, 0, 0);
    for game in PUZZLES.into_iter().flat_map(|puzzle| Game::all(puzzle, 3)) {
        let solution = game.solution();
        let (mut texts, mut expected) = (vec![], vec![]);
        for _ in 0..50 {
            let (style, first_disc, first_rod) = *random.choice(&notations).unwrap();
            let steps = game.altered(&mut random, &solution);
            let is_plain = first_rod == b'A' && !style.names_discs();
            texts.push(random.choice(saved(&style.write(&steps, first_disc, first_rod))).unwrap());
            expected.push((steps.len(), game.judge(&steps, style.names_discs()), is_plain));
        }
        let reports = check("verdicts", &game.arguments(), &texts);
        for ((report, text), (moves, (legal, solves), is_plain)) in
            reports.iter().zip(texts).zip(expected)
        {
            let context = format!("{game:?} {report} {}", String::from_utf8_lossy(&text));
            if report["verdict"] == "unreadable" && !is_plain {
                assert!(!solves || report["reason"].to_string().contains("--rods"), "{context}");
                refused += 1;
                continue;
            }
            assert!(report["solves"] == solves && report["moves"] == moves, "{context}");
            assert!(report["shortest"] == solution.len(), "{context}");
            assert!(report["legal_moves"] == legal || !is_plain, "{context}");
            *(if solves { &mut solved } else { &mut wrong }) += 1;
        }
    }
    assert!(solved > 300 && wrong > 300 && refused < 40, "{solved} {wrong} {refused}");
}

/// Damage to a list can take a mistake away, but not two that are far apart.
#[test]
fn no_damage_to_one_place_hides_two_mistakes() {
    let (mut random, notations) = (Rng::with_seed(15), notations());
    let game = Game::new("classic", 3);
    let solution = game.solution();
    let texts = (0..400).map(|_| {
        let mut steps = solution.clone();
        steps.insert(random.usize(5..=7), Step(1, 0, 1));
        steps.insert(random.usize(..3), Step(0, 0, 0));
        let (style, first_disc, first_rod) = *random.choice(&notations).unwrap();
        let mut text = style.write(&steps, first_disc, first_rod).into_bytes();
        let at = random.usize(..text.len());
        let noise = [random.u8(..), *random.choice(b"\n #.,:-=>[]()0123ABCx").unwrap()];
        text.splice(
            at..text.len().min(at + random.usize(..3)),
            noise[random.usize(..=2)..].to_vec(),
        );
        text
    });
    let texts: Vec<_> = texts.collect();
    for (report, text) in check("damage", "3", &texts).iter().zip(texts) {
        assert!(report["solves"] == false, "{}", String::from_utf8_lossy(&text));
    }
}

/// The dangerous places are the two ends, where a damaged move could pass for a title or a total.
/// The move is an extra one, so a list would solve if it were passed over.
#[test]
fn a_damaged_first_middle_or_last_move_is_never_passed_over() {
    let (mut random, game) = (Rng::with_seed(16), Game::new("classic", 3));
    let (solution, mut texts) = (game.solution(), vec![]);
    // Damage to `AC` or `A0C` leaves a word, which names no rod.
    let has_gaps = |style: &Style| !style.each.contains("<s><");
    for (style, first_disc, first_rod) in notations().into_iter().filter(|x| has_gaps(&x.0)) {
        for at in [0, 4, solution.len()] {
            let mut moves = style.each_move(&solution, first_disc, first_rod);
            let mut extra = moves[at.min(6)].split("  #").next().unwrap().to_owned();
            let comment = extra.find("//").unwrap_or(extra.len());
            let places = extra[..comment].match_indices(char::is_alphanumeric).map(|place| place.0);
            // `#x: A -> C` is a comment.
            let places = places.filter(|&place| !extra[..place].ends_with('#'));
            let place = random.choice(places.collect::<Vec<_>>()).unwrap();
            let damage = *random.choice(&["x", "None", "null"]).unwrap();
            extra.replace_range(place..=place, damage);
            moves.insert(at, extra);
            texts.push(style.join(&moves));
        }
    }
    // Damage to a cell that is not needed leaves a move that can be read.
    let is_safe = |report: &Value| report["verdict"] == "unreadable" || report["moves"] == 8;
    for arguments in ["3", "3 --last"] {
        let reports = check("garbled", arguments, &texts);
        let judged = reports.iter().zip(&texts).filter(|x| !is_safe(x.0));
        let judged: Vec<_> = judged.map(|(report, text)| format!("{text:?} {report}")).collect();
        assert!(judged.is_empty(), "{}", judged.join("\n"));
    }
}

#[test]
fn columns_are_found_in_any_order_and_spelling_or_refused() {
    let columns: [(&str, &[&str]); 5] = [
        ("<s>", &["from", "fromPeg", "Source Rod", "FROM_TOWER", "Origin", "src", "whence"]),
        ("<t>", &["to", "toPeg", "Target (rod)", "to-pole", "Destination", "dst", "whither"]),
        ("<d>", &["disc", "Disk #", "diskId", "Disk moved", "ring"]),
        ("<k>", &["#", "Step", "Move No.", "move", "index"]),
        ("3 2", &["rod0", "Peg A", "state", "note"]),
    ];
    let (mut random, game) = (Rng::with_seed(18), Game::new("classic", 3));
    let (solution, mut texts, mut expected) = (game.solution(), vec![], vec![]);
    for _ in 0..200 {
        let kept = columns.iter().enumerate().filter(|(at, _)| *at < 2 || random.bool());
        let mut kept: Vec<_> = kept.map(|(_, column)| column).collect();
        random.shuffle(&mut kept);
        let cells: Vec<_> = kept.iter().map(|column| column.0).collect();
        let names: Vec<_> = kept.iter().map(|column| *random.choice(column.1).unwrap()).collect();
        let sign = *random.choice(&[",", ";", "\t", " | "]).unwrap();
        let style = list((names.join(sign) + "\n").leak(), cells.join(sign).leak(), "\n", "\n");
        let steps = if random.bool() { solution.clone() } else { solution[1..].to_vec() };
        texts.push(style.write(&steps, 1, *random.choice(b"A01").unwrap()));
        let is_unknown = names.iter().any(|name| name.starts_with("wh"));
        expected.push((if steps == solution { "solves" } else { "wrong" }, is_unknown));
    }
    let reports = check("columns", "3", &texts);
    for ((report, text), (verdict, is_unknown)) in reports.iter().zip(texts).zip(expected) {
        let is_refused = is_unknown && report["verdict"] == "unreadable";
        assert!(report["verdict"] == verdict || is_refused, "{report}\n{text}");
    }
}

#[test]
fn any_jumble_of_tokens_gets_a_verdict() {
    let tokens = "A|b|AC|A0C|0|1|2|3|99999999999999999999|move|disk|from|to|step|moves|hanoi|word|\
        ->|,|:|=|.|[|]|(|)|#|{|}|```|```|\"| | | |\n|\n|\r|→|é|but trait `Answer<Moves<|\
        from,to\n|{\"moves\":|{\"from\":1,\"to\":2}|[1,2]|{}|moves =|>|~~~|//";
    let (mut random, tokens) = (Rng::with_seed(17), tokens.split('|').collect::<Vec<_>>());
    let mut jumble = || (0..random.usize(..14)).map(|_| *random.choice(&tokens).unwrap()).collect();
    let texts: Vec<String> = (0..600).map(|_| jumble()).collect();
    // Four discs take 15 moves, and no jumble has that many.
    for arguments in ["4", "4 --last --rods b,word,é --pattern {_}{from}{_}{to}"] {
        assert!(check("jumble", arguments, &texts).iter().all(|report| report["solves"] == false));
    }
}
