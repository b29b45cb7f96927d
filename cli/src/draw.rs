//! `hanoi draw`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Result, ensure};
use console::Term;
use typed_hanoi::{BoardValue, MoveValue};

use crate::output::Output;
use crate::puzzle::{self, Puzzle};
use crate::runtime::shortest::Stretch;
use crate::{CHUNK, args, interrupt, svg};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    puzzle: puzzle::Args,
    /// Draw move K alone, counting from 0
    #[arg(long = "move", value_name = "K", value_parser = args::count)]
    step: Option<u64>,
    /// Play the solution in place in the terminal
    #[arg(long, group = "medium", conflicts_with = "step")]
    animate: bool,
    /// Write an SVG that plays the solution, or with --move a still; `-` is standard output
    #[arg(long, group = "medium", value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Moves a second [default: 4 with --animate, 1.5 with --svg]
    #[arg(long, requires = "medium", conflicts_with = "step")]
    #[arg(value_parser = |text: &str| args::decimal_in(text, 0.1..=1000.0))]
    speed: Option<f64>,
}

/// Room for one step of 64 discs on four rods, or for a chunk and one more frame.
type Canvas = typed_hanoi::Canvas<{ 128 * 1024 }>;

pub fn run(args: &Args) -> Result<()> {
    let puzzle = Puzzle::new(&args.puzzle)?;
    let solution = puzzle.solve();
    let step = args.step.map(|k| step_at(&puzzle, &solution, k)).transpose()?;
    match (&args.svg, step) {
        (Some(path), Some((k, before, step))) => {
            Output::new(path)?.write(svg::still(&puzzle, k, before, step)?.as_bytes())
        }
        (Some(path), None) => {
            let film = svg::film(&puzzle, &solution, args.speed.unwrap_or(1.5))?;
            Output::new(path)?.write(film.as_bytes())
        }
        (None, Some((_, before, step))) => draw_step(before, step),
        (None, None) if args.animate => {
            animate(&puzzle, &solution, Duration::from_secs_f64(1.0 / args.speed.unwrap_or(4.0)))
        }
        (None, None) => draw_solution(puzzle.start, &solution),
    }
}

/// Each board of the solution, with the move that led to it.
fn frames(
    start: BoardValue,
    solution: &Stretch,
) -> impl Iterator<Item = (Option<MoveValue>, BoardValue)> {
    let later = solution.moves().scan(start, |board, step| {
        *board = board.with(step.disc, step.target);
        Some((Some(step), *board))
    });
    iter::once((None, start)).chain(later)
}

/// The number `k`, the board before that move, and the move.
fn step_at(puzzle: &Puzzle, solution: &Stretch, k: u64) -> Result<(u64, BoardValue, MoveValue)> {
    let height = puzzle.height;
    ensure!(
        height > 0,
        "--move needs a height from 1 to {}: a tower of 0 discs has no moves",
        puzzle.tallest_within(u64::MAX)
    );
    let last = solution.len - 1;
    ensure!(k <= last, "--move must be from 0 to {last} for {height} discs, not {k}");
    Ok((k, solution.board_after(puzzle.start, k), solution.run_from(k)[0]))
}

fn draw_step(before: BoardValue, step: MoveValue) -> Result<()> {
    let mut canvas = Canvas::new();
    canvas.step(before, step, before.with(step.disc, step.target));
    Ok(io::stdout().write_all(canvas.as_str().as_bytes())?)
}

fn draw_solution(start: BoardValue, solution: &Stretch) -> Result<()> {
    let (mut canvas, mut out) = (Canvas::new(), io::stdout().lock());
    for (step, board) in frames(start, solution) {
        if canvas.frame(step, board).as_str().len() >= CHUNK {
            out.write_all(canvas.as_str().as_bytes())?;
            canvas.clear();
        }
    }
    Ok(out.write_all(canvas.end().as_str().as_bytes())?)
}

fn animate(puzzle: &Puzzle, solution: &Stretch, pause: Duration) -> Result<()> {
    let terminal = Term::buffered_stdout();
    ensure!(terminal.is_term(), "--animate needs a terminal on standard output");

    // A frame that wrapped or scrolled could not be drawn over.
    let mut canvas = Canvas::new();
    let height = puzzle.height;
    let sample = canvas.frame(solution.moves().next(), puzzle.start).as_str();
    let (rows, columns) =
        (sample.lines().count() + 1, sample.lines().map(str::len).max().unwrap_or(0));
    let (have_rows, have_columns) = terminal.size();
    ensure!(
        rows <= have_rows.into() && columns <= have_columns.into(),
        "{height} discs need a terminal of {columns} by {rows}; this one is {have_columns} by {have_rows}"
    );

    interrupt::catch()?;
    terminal.hide_cursor()?;
    let mut drawn = 0;
    let outcome = frames(puzzle.start, solution).try_for_each(|(step, board)| {
        if step.is_some() {
            interrupt::wait_for(Duration::MAX, move || thread::sleep(pause))?;
        }
        let frame = canvas.clear().frame(step, board).as_str();
        terminal.clear_last_lines(drawn)?;
        drawn = frame.lines().count();
        (&terminal).write_all(frame.as_bytes())?;
        Ok(terminal.flush()?)
    });
    terminal.show_cursor()?;
    terminal.flush()?;
    outcome
}
