// the height must be a whole number from 0 to 14, not 15; `draw_step!` draws one step
pub const DRAWING: &str = typed_hanoi::draw_solution!(15);

fn main() {}
