//! Seeded chat answers with `--last`, against the referee.

use crate::referee::chat::answer;
use crate::referee::{Game, check};
use fastrand::Rng;

#[test]
fn whole_answers_get_no_false_verdict_and_most_right_ones_solve() {
    let mut random = Rng::with_seed(21);
    let (mut right, mut solved, mut wrong, mut called_wrong) = (0, 0, 0, 0);
    for height in 3..=5 {
        let game = Game::new("classic", height);
        let (solution, mut texts, mut truths) = (game.solution(), vec![], vec![]);
        for _ in 0..100 {
            let steps = game.altered(&mut random, &solution);
            let answer = answer(&mut random, game, &steps);
            truths.push(game.judge(&steps, answer.style.names_discs()).1);
            texts.push(answer.text);
        }
        let reports = check("chat", &format!("{height} --last"), &texts);
        for ((report, text), solves) in reports.iter().zip(texts).zip(truths) {
            let is_refused = report["verdict"] == "unreadable";
            assert!(is_refused || report["solves"] == solves, "{report}\n{text}");
            let (all, judged) =
                if solves { (&mut right, &mut solved) } else { (&mut wrong, &mut called_wrong) };
            (*all, *judged) = (*all + 1, *judged + usize::from(!is_refused));
        }
    }
    println!("{solved} of {right} right answers solve; {called_wrong} of {wrong} others are wrong");
    assert!(right > 100 && 100 * solved >= 65 * right, "{solved} of {right}");
    assert!(100 * called_wrong >= 45 * wrong, "{called_wrong} of {wrong}");
}

#[test]
fn a_list_that_is_cut_off_at_any_byte_gets_no_false_verdict() {
    let (mut random, game) = (Rng::with_seed(22), Game::new("classic", 3));
    let (solution, mut texts, mut allowed) = (game.solution(), vec![], vec![]);
    for _ in 0..250 {
        let steps = game.altered(&mut random, &solution);
        let answer = answer(&mut random, game, &steps);
        // Until its second move begins, a list in mid-sentence is only the mention of a move.
        let Some(second) = answer.moves.get(1) else { continue };
        let cut = random.usize(second.start + 1..=answer.text.len());
        let text = answer.text.as_bytes()[..cut].to_vec();
        let begun = answer.moves.iter().filter(|each| each.start < cut).count();
        let verdict = |moves: usize| game.judge(&steps[..moves], answer.style.names_discs());
        // The move that is cut may show all of its parts, or none.
        let verdicts = [begun - 1, begun].map(|moves| (moves, verdict(moves)));
        allowed.push(verdicts);
        texts.push(text);
    }
    let reports = check("cut", "3 --last", &texts);
    for ((report, text), allowed) in reports.iter().zip(texts).zip(allowed) {
        let is_unfinished = report["reason"].as_str().is_some_and(|x| x.starts_with("legal but"));
        let agrees = |&(moves, (legal, solves)): &(usize, (usize, bool))| {
            let is_illegal = report["verdict"] == "wrong" && !is_unfinished;
            report["solves"] == solves && (legal < moves || !is_illegal && report["moves"] == moves)
        };
        let text = String::from_utf8_lossy(&text);
        assert!(
            report["verdict"] == "unreadable" || allowed.iter().any(agrees),
            "{report}\n{text}"
        );
    }
}
