//! A solution as one SVG image with no script: a film of every move, or a still of one.
//!
//! The page shows through, so each colour must read on white and on black.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use anyhow::{Result, ensure};
use typed_hanoi::{BoardValue, MoveValue, RodValue};

use crate::plural::counted;
use crate::puzzle::Puzzle;
use crate::runtime::shortest::Stretch;

/// The most moves in a film.
const MAX_MOVES: u64 = 4095;

const GREY: &str = "#767d87";
/// The height of a disc.
const ROW: usize = 22;
/// The moves' worth of time for which a film rests on its first board, and on its last.
const REST: usize = 2;

/// Plays the whole solution, over and over, at `speed` moves a second.
pub fn film(puzzle: &Puzzle, solution: &Stretch, speed: f64) -> Result<String> {
    let (height, length) = (puzzle.height, solution.len);
    ensure!(
        length <= MAX_MOVES,
        "--svg plays at most {MAX_MOVES} moves, and {height} discs take {length}; \
         use at most {} discs, or draw one step with --move",
        puzzle.tallest_within(MAX_MOVES)
    );
    let steps: Vec<MoveValue> = solution.moves().collect();
    let (scene, beats) = (Scene::of(puzzle), steps.len() + 2 * REST);
    let clock = Clock { beats: beats as f64, seconds: beats as f64 / speed };

    // Each disc's path: where it is at each time, in moves. It goes straight between them.
    let mut board = puzzle.start;
    let mut paths: Vec<Vec<(f64, Point)>> =
        (0..scene.height).map(|disc| vec![(0.0, scene.place(board, disc))]).collect();
    for (beat, step) in (REST..).zip(&steps) {
        let from = scene.place(board, step.disc);
        board = board.with(step.disc, step.target);
        let to = scene.place(board, step.disc);
        let way = [(0.0, from), (0.25, scene.above(from)), (0.6, scene.above(to)), (0.85, to)];
        paths[step.disc].extend(way.map(|(time, point)| (beat as f64 + time, point)));
    }

    let (from, to) = (puzzle.from.letter(), puzzle.to.letter());
    let task = format!("{} from {from} to {to}", counted(height.into(), "disc"));
    let name = puzzle.name();
    let mut svg = scene.open(&format!("Tower of Hanoi, {name}: {task}"))?;
    for (disc, mut path) in paths.into_iter().enumerate() {
        path.push((clock.beats, scene.place(board, disc)));
        let motion = format!(
            r#"<animateTransform attributeName="transform" type="translate" {}/>"#,
            clock.timing(&path)
        );
        scene.disc(&mut svg, disc, path[0].1, &motion)?;
    }

    // Each different caption is written once, and shown whenever its turn comes.
    let mut captions: Vec<String> = steps.iter().map(ToString::to_string).collect();
    captions.splice(..0, vec![task; REST]);
    captions.extend(vec![format!("solved in {}", counted(length, "move")); REST]);
    for caption in captions.iter().collect::<BTreeSet<_>>() {
        let shown = captions.iter().map(|current| u8::from(current == caption));
        let mut changes: Vec<(f64, u8)> = (0..).map(f64::from).zip(shown).collect();
        changes.dedup_by_key(|change| change.1);
        let (opacity, timing) = (changes[0].1, clock.timing(&changes));
        let blink = format!(r#"<animate attributeName="opacity" calcMode="discrete" {timing}/>"#);
        writeln!(svg, r#"<g opacity="{opacity}">{}{blink}</g>"#, scene.caption(caption))?;
    }
    Ok(svg + "</svg>\n")
}

/// The board before move `k`, with an arrow to an outline of where the disc will land.
pub fn still(puzzle: &Puzzle, k: u64, board: BoardValue, step: MoveValue) -> Result<String> {
    let scene = Scene::of(puzzle);
    let caption = format!("step {k}: {step}");
    let mut svg = scene.open(&caption)?;
    for disc in 0..scene.height {
        scene.disc(&mut svg, disc, scene.place(board, disc), "")?;
    }

    let from = scene.place(board, step.disc);
    let to = scene.place(board.with(step.disc, step.target), step.disc);
    let (outline, colour) = (scene.outline(step.disc), scene.colour(step.disc));
    let (tip, head, thickness) = (scene.top - 8, scene.text / 3, scene.text / 7);
    let (start, end, crest, barb) = (from.x, to.x, scene.text, tip - 3 * head / 2);
    let (left, right) = (end - head, end + head);
    writeln!(
        svg,
        r#"<g stroke="{GREY}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round">
<rect transform="translate({to})" {outline} fill="{colour}" fill-opacity=".3" stroke-width="2" stroke-dasharray="4 5"/>
<path d="M{start} {tip}V{crest}H{end}V{tip}M{left} {barb}L{end} {tip} {right} {barb}" fill="none"/>
</g>"#
    )?;
    Ok(svg + &scene.caption(&caption) + "\n</svg>\n")
}

/// The length of a film, in moves and in seconds.
struct Clock {
    beats: f64,
    seconds: f64,
}

impl Clock {
    /// The attributes that give an animation each value at its time.
    fn timing(&self, values: &[(f64, impl fmt::Display)]) -> String {
        let fraction = |beat: f64| (beat / self.beats * 1e6).round() / 1e6;
        let (times, values): (Vec<_>, Vec<_>) = values
            .iter()
            .map(|(beat, value)| (fraction(*beat).to_string(), value.to_string()))
            .unzip();
        let (times, values, seconds) = (times.join(";"), values.join(";"), self.seconds);
        format!(
            r#"dur="{seconds:.3}s" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    }
}

#[derive(Clone, Copy)]
struct Point {
    x: usize,
    y: usize,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.x, self.y)
    }
}

/// Where everything goes.
struct Scene {
    height: usize,
    rods: &'static [RodValue],
    /// The width that each rod takes.
    column: usize,
    /// The size of the rods' names and the caption, which grow with the picture.
    text: usize,
    /// Where the rods end and the base begins.
    top: usize,
    ground: usize,
}

impl Scene {
    fn of(puzzle: &Puzzle) -> Self {
        let (height, rods) = (puzzle.height as usize, puzzle.rods());
        let column = 200.max(80 + 12 * height);
        let text = column / 11;
        let top = ROW + 2 * text;
        Self { height, rods, column, text, top, ground: top + ROW * height + ROW / 2 }
    }

    fn centre(&self, rod: RodValue) -> usize {
        rod.index() * self.column + self.column / 2
    }

    /// The middle of `disc`, which rests on the larger discs of its rod.
    fn place(&self, board: BoardValue, disc: usize) -> Point {
        let rod = board.rod_of(disc).expect("every disc is on the board");
        let under = (disc + 1..self.height).filter(|&other| board.rod_of(other) == Some(rod));
        Point { x: self.centre(rod), y: self.ground - ROW * under.count() - ROW / 2 }
    }

    /// Where a disc is clear of the rod.
    fn above(&self, point: Point) -> Point {
        Point { y: self.top - ROW - 6, ..point }
    }

    /// The start of the image, with the base and the rods.
    fn open(&self, title: &str) -> Result<String> {
        let Self { text, top, ground, .. } = *self;
        let (width, height) = (self.column * self.rods.len(), ground + 4 * text);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" font-size="{text}" text-anchor="middle" fill="{GREY}">
<title>{title}</title>
<rect x="4" y="{ground}" width="{}" height="6" rx="3"/>
"#,
            width - 8
        );
        for &rod in self.rods {
            let (x, name) = (self.centre(rod), rod.letter());
            let (left, length, y) = (x - 3, ground - top + 3, ground + 6 + text * 5 / 4);
            writeln!(svg, r#"<rect x="{left}" y="{top}" width="6" height="{length}" rx="3"/>"#)?;
            writeln!(svg, r#"<text x="{x}" y="{y}" font-weight="bold">{name}</text>"#)?;
        }
        Ok(svg)
    }

    fn disc(&self, svg: &mut String, disc: usize, place: Point, motion: &str) -> fmt::Result {
        let (outline, colour) = (self.outline(disc), self.colour(disc));
        writeln!(
            svg,
            r##"<g transform="translate({place})"><rect {outline} fill="{colour}"/><text y="5" font-size="14" fill="#111">{disc}</text>{motion}</g>"##
        )
    }

    /// The shape of a disc whose middle is at the origin.
    fn outline(&self, disc: usize) -> String {
        let half = 22 + (self.column / 2 - 32) * disc / (self.height.max(4) - 1);
        let (width, height, radius) = (2 * half, ROW - 2, ROW / 2 - 1);
        format!(r#"x="-{half}" y="-{radius}" width="{width}" height="{height}" rx="{radius}""#)
    }

    fn colour(&self, disc: usize) -> &'static str {
        let rainbow = ["#f2726b", "#f29d49", "#e0bf33", "#6cc46a", "#3fc1c0", "#62a5f2", "#b48ef0"];
        rainbow[disc % rainbow.len()]
    }

    fn caption(&self, caption: &str) -> String {
        let (x, y) = (self.column * self.rods.len() / 2, self.ground + self.text * 7 / 2);
        format!(r#"<text x="{x}" y="{y}">{caption}</text>"#)
    }
}
