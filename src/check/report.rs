//! What the checker found, in the puzzle's own words.

use crate::draw::picture::{LARGEST_BOARD, Picture};
use crate::draw::text::Text;
use crate::limits::MAX_PLAY_HEIGHT;
use crate::value::{BoardValue, MoveValue, VerdictValue};

/// What the checker found.
///
/// ```
/// const DETOUR: typed_hanoi::Report = typed_hanoi::check_moves!(1, [A0B, B0C]);
/// assert!(DETOUR.solves() && !DETOUR.is_shortest());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub(super) verdict: VerdictValue,
    pub(super) goal: BoardValue,
    pub(super) len: u64,
    pub(super) shortest: u64,
}

/// Room for a sentence and a board.
type Message = Text<{ LARGEST_BOARD + 256 }>;

impl Report {
    /// Whether every move is legal and the last one reaches the goal.
    ///
    /// # Panics
    ///
    /// If the list was too long to check.
    ///
    /// ```
    /// assert!(!typed_hanoi::check_moves!(2, [A0B, A1B]).solves());
    /// ```
    #[track_caller]
    pub const fn solves(&self) -> bool {
        match self.verdict {
            VerdictValue::Legal { end } => misplaced(end, self.goal).is_none(),
            VerdictValue::Illegal { .. } => false,
            VerdictValue::TooLong => self.refuse(),
        }
    }

    /// Whether the list solves the puzzle in the fewest moves.
    ///
    /// # Panics
    ///
    /// If the list was too long to check.
    ///
    /// ```
    /// assert!(typed_hanoi::check_moves!([A, B] => [C, B], [A0C]).is_shortest());
    /// ```
    #[track_caller]
    pub const fn is_shortest(&self) -> bool {
        self.solves() && self.len == self.shortest
    }

    /// Panics with the reason, unless the list solves the puzzle. In a `const`, that is an error.
    ///
    /// ```
    /// const _: () = typed_hanoi::check_moves!(1, [A0C]).assert_solves();
    /// ```
    #[track_caller]
    pub const fn assert_solves(&self) {
        if !self.solves() {
            self.refuse()
        }
    }

    #[track_caller]
    const fn refuse(&self) -> ! {
        let mut message = Message::new();
        match self.verdict {
            VerdictValue::Legal { end } => {
                message.push("the moves are legal but do not finish: ");
                explain_unfinished(&mut message, end, self.goal);
                show(message.push("\nthe board at the end:"), end);
            }
            VerdictValue::Illegal { k, step, board } => {
                message.push("move ").number(k).push(" (").label(step).push(") is illegal: ");
                explain_illegal(&mut message, step, board);
                show(message.push("\nthe board before this move (moves count from 0):"), board);
            }
            VerdictValue::TooLong => {
                message
                    .push("the list has ")
                    .number(self.len)
                    .push(" moves; the checker takes 0 to ");
                message.number((1 << MAX_PLAY_HEIGHT) - 1);
            }
        }
        panic!("{}", message.as_str())
    }
}

/// The largest disc that is not where the goal has it.
const fn misplaced(board: BoardValue, goal: BoardValue) -> Option<u32> {
    let ([a, b, c], [x, y, z]) = (board.towers, goal.towers);
    (a ^ x | b ^ y | c ^ z).checked_ilog2()
}

const fn explain_unfinished(message: &mut Message, end: BoardValue, goal: BoardValue) {
    let disc = misplaced(end, goal).unwrap() as usize;
    message.push("disc ").number(disc as u64).push(" is on rod ").rod(end.rod_of(disc).unwrap());
    message.push(", and belongs on rod ").rod(goal.rod_of(disc).unwrap());
}

const fn explain_illegal(message: &mut Message, step: MoveValue, board: BoardValue) {
    let disc = step.disc as u64;
    match (board.rod_of(step.disc), board.top_of(step.source)) {
        (None, _) => message.push("there is no disc ").number(disc).push(" in this puzzle"),
        (Some(rod), None) => {
            message.push("rod ").rod(step.source).push(" is empty; ");
            message.push("disc ").number(disc).push(" is on rod ").rod(rod)
        }
        (Some(rod), _) if rod.0 != step.source.0 => {
            message.push("disc ").number(disc).push(" is on rod ").rod(rod);
            message.push(", not on rod ").rod(step.source)
        }
        (_, Some(top)) if top != step.disc => {
            message.push("disc ").number(disc).push(" is buried under disc ").number(top as u64)
        }
        _ if step.source.0 == step.target.0 => {
            message.push("disc ").number(disc).push(" must go to another rod")
        }
        _ => {
            let under = board.top_of(step.target).unwrap() as u64;
            message.push("disc ").number(disc).push(" cannot go on disc ").number(under)
        }
    };
}

const fn show(message: &mut Message, board: BoardValue) {
    message.push("\n").push(Picture::bare(0).show(board).trim_ascii_end());
}
