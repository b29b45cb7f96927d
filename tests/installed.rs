//! The library as a dependency of a crate outside the checkout.

use std::fs;

use crate::common::cargo::{UserCrate, command, files_under, finish, run, target_directory};

/// Uses each macro by its path alone, beside names that could get in its way.
const USES: &str = "#![no_std]
#![forbid(unsafe_code)]
pub struct A;
pub struct HNil;
pub const HEIGHT: usize = 3;
pub const ALL: &str = hanoi::draw_solution!(HEIGHT);
pub const STEP: &str = hanoi::draw_step!(64, 137);
pub const BOARD: &str = hanoi::draw_board!(hanoi::GoalOf<hanoi::Classic<HEIGHT>>);
hanoi::assert_solves!(2, [A0B, A1C, B0C]);
hanoi::assert_solves!([B, B, A] => [A, A, B], [A2C, B0C, B1A, C0A, C2B]);
pub const CYCLIC: &str = hanoi::draw_solution!(type hanoi::Cyclic<1>, [A0B]);
pub const WIDE: &str = hanoi::draw_step!(type hanoi::FourRods<64>, 137);
pub const LONG: hanoi::Solution = hanoi::solution::<hanoi::Classic<64>>();
pub const FEW: &[hanoi::MoveValue] = hanoi::value::<hanoi::MovesOf<hanoi::Adjacent<2>>>();
pub const REPORT: hanoi::Report = hanoi::check_moves!(type hanoi::Cyclic<2>, type Twice);
pub const LENGTH: u64 = hanoi::length::<Twice>();
pub const WAYS: u64 = hanoi::length::<hanoi::Restricted<hanoi::Clockwise, 2>>();
pub struct Twice;
impl hanoi::Expand for Twice {
    type Output = hanoi::HList![hanoi::Classic<1>, hanoi::moves![C0A]];
}
pub struct Idle<N>(N);
impl<N> hanoi::Expand for Idle<N> {
    type Output = hanoi::HNil;
}
impl<N> hanoi::Claim for Idle<N> {
    type Source = hanoi::A;
    type Target = hanoi::A;
}
hanoi::prove!(for N in 0..: Idle<N>);
const _: () = assert!(matches!(BOARD.as_bytes(), [.., b'_', b'\\n']));
";

fn assert_works(name: &str, edition: &str, source: &str) {
    let user =
        UserCrate::with(name, edition, &format!("hanoi = {{ package = 'typed-hanoi', {source} }}"));
    let build = |code: &str| user.write("src/lib.rs", code).run("cargo build");
    build(USES).success();
    assert_eq!(build("#![no_std] hanoi::print_moves!(2);").labels(), ["A0B", "A1C", "B0C"]);
    assert_eq!(build("#![no_std] hanoi::print_route!([A, C] => [B, C]);").labels(), ["A0B"]);
    assert_eq!(build("#![no_std] hanoi::print_moves!(type hanoi::FourRods<1>);").labels(), ["A0D"]);
    build("#![no_std] hanoi::print_type!(u8);").one_error("Equals<u8, AsGiven>");
    build("#![no_std] hanoi::assert_solves!(2, [A0B, A1B]);").refusal("cannot go on disc 0");
}

#[test]
fn the_archive_and_a_git_url_work_renamed_without_std_on_both_editions() {
    let packaged = run("cargo package --allow-dirty --quiet");
    assert_eq!(packaged.code, Some(0), "{}", packaged.stderr);
    let unpacked = concat!("package/typed-hanoi-", env!("CARGO_PKG_VERSION"));
    let unpacked = target_directory().join(unpacked);
    assert_works("from-archive", "2021", &format!("path = {unpacked:?}"));

    for page in files_under(&unpacked.join("docs")).into_iter().chain([unpacked.join("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            assert!(page.with_file_name(link).exists(), "{link} in {page:?} is not in the package");
        }
    }

    // With a fixed date, the same files give the same commit, and cargo keeps one copy of it.
    let dates = "GIT_AUTHOR_DATE=2000-01-01T00:00Z GIT_COMMITTER_DATE=2000-01-01T00:00Z";
    let git = "git -c user.name=test -c user.email=test -c commit.gpgsign=false";
    for action in ["init -q", "add -A", "commit -qm test"] {
        finish(command(&format!("{dates} {git} {action}")).current_dir(&unpacked)).success();
    }
    let url = unpacked.to_str().unwrap().replace('\\', "/");
    assert_works("from-git", "2024", &format!("git = 'file:///{}'", url.trim_start_matches('/')));
}
