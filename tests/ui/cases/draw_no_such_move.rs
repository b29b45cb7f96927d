// the move must be a whole number from 0 to 6, not 7
pub const DRAWING: &str = typed_hanoi::draw_step!(3, 7);

fn main() {}
