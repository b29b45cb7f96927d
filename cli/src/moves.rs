//! `hanoi moves`

use std::array;
use std::io::{self, Write};
use std::ops::Range;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use typed_hanoi::limits::MAX_HEIGHT;
use typed_hanoi::{MoveValue, Rules};

use crate::puzzle::{self, Puzzle};
use crate::runtime::shortest::Stretch;
use crate::{CHUNK, args};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    puzzle: puzzle::Args,
    /// Start at move K, counting from 0
    #[arg(long, value_name = "K", value_parser = args::count, default_value = "0")]
    skip: u64,
    /// Write at most N moves
    #[arg(long, value_name = "N", value_parser = args::count)]
    take: Option<u64>,
    /// How to write each move
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// move disc 0 from 'A' to 'B'
    Text,
    /// A0B
    Compact,
    /// A header, then 0,0,A,B for move, disc, from, to
    Csv,
    /// {"move":0,"disc":0,"from":"A","to":"B"}
    Jsonl,
    /// The number of moves, then 1 2 for from, to
    Pairs,
}

impl Format {
    fn header(self, moves: u64) -> String {
        match self {
            Self::Csv => "move,disc,from,to\n".into(),
            Self::Pairs => format!("{moves}\n"),
            Self::Text | Self::Compact | Self::Jsonl => String::new(),
        }
    }

    /// What comes before the move's number, in the formats that give it.
    fn before_number(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Compact | Self::Pairs => None,
            Self::Csv => Some(""),
            Self::Jsonl => Some(r#"{"move":"#),
        }
    }

    /// The rest of the line.
    fn rest(self, step: MoveValue) -> String {
        let (disc, from, to) = (step.disc, step.source.letter(), step.target.letter());
        match self {
            Self::Text => format!("{step}\n"),
            Self::Compact => format!("{}\n", step.label()),
            Self::Csv => format!(",{disc},{from},{to}\n"),
            Self::Jsonl => format!(",\"disc\":{disc},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"),
            Self::Pairs => format!("{} {}\n", step.source.index() + 1, step.target.index() + 1),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let puzzle = Puzzle::new(&args.puzzle)?;
    let solution = puzzle.solve();
    let (height, skip, total) = (puzzle.height, args.skip, solution.len);
    ensure!(skip <= total, "--skip must be from 0 to {total} for {height} discs, not {skip}");
    let end = skip.saturating_add(args.take.unwrap_or(u64::MAX)).min(total);

    let mut out = io::stdout().lock();
    out.write_all(args.format.header(end - skip).as_bytes())?;
    stream(&solution, skip..end, args.format, &mut out)?;
    Ok(out.flush()?)
}

/// Text padded to a fixed size, so that copying it takes a few instructions and no call.
#[derive(Clone, Copy)]
struct Piece {
    bytes: [u8; Self::SIZE],
    len: usize,
}

impl Piece {
    const SIZE: usize = 48;

    fn new(text: &str) -> Self {
        let mut bytes = [0; Self::SIZE];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, len: text.len() }
    }

    /// Writes at `end`, and gives the new end.
    #[inline(always)]
    fn write(&self, buffer: &mut [u8], end: usize) -> usize {
        buffer[end..end + Self::SIZE].copy_from_slice(&self.bytes);
        end + self.len
    }
}

/// Moves go in batches whose numbers differ only in their last three digits.
const BATCH: u64 = 1000;

fn stream(
    solution: &Stretch,
    moves: Range<u64>,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let bare: Vec<Piece> = (0..BATCH).map(|low| Piece::new(&low.to_string())).collect();
    let padded: Vec<Piece> = (0..BATCH).map(|low| Piece::new(&format!("{low:03}"))).collect();
    let rods = Rules::FOUR_RODS.rods();
    let rests: [[[Piece; 4]; 4]; MAX_HEIGHT] = array::from_fn(|disc| {
        let step =
            |from: usize, to: usize| MoveValue { source: rods[from], disc, target: rods[to] };
        array::from_fn(|from| array::from_fn(|to| Piece::new(&format.rest(step(from, to)))))
    });
    let rest_of = |step: &MoveValue| &rests[step.disc][step.source.index()][step.target.index()];

    let mut buffer = vec![0; CHUNK + BATCH as usize * 3 * Piece::SIZE];
    let (mut start, mut end) = (moves.start, 0);
    while start < moves.end {
        let (high, low, run) = (start / BATCH, start % BATCH, solution.run_from(start));
        let batch = &run[..run.len().min((BATCH - low).min(moves.end - start) as usize)];
        start += batch.len() as u64;
        if let Some(before) = format.before_number() {
            let (lead, lows) = match high {
                0 => (Piece::new(before), &bare),
                _ => (Piece::new(&format!("{before}{high}")), &padded),
            };
            for (step, low) in batch.iter().zip(&lows[low as usize..]) {
                end = lead.write(&mut buffer, end);
                end = low.write(&mut buffer, end);
                end = rest_of(step).write(&mut buffer, end);
            }
        } else {
            end = batch.iter().fold(end, |end, step| rest_of(step).write(&mut buffer, end));
        }
        if end >= CHUNK {
            out.write_all(&buffer[..end])?;
            end = 0;
        }
    }
    out.write_all(&buffer[..end])
}
