//! The whole text of each error. `TRYBUILD=overwrite make test-all` writes the snapshots anew.

#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots are of Rust 1.95")]
#[test]
fn each_error_is_as_in_its_snapshot() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}
