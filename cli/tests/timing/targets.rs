//! `hanoi time compile` on a workspace: its members, targets, features and flags.

use crate::cells;
use crate::common::cargo::{Ran, UserCrate};

/// A virtual workspace. The library `deep-sum` reads `SIZE`, and `app` depends on it.
fn workspace(name: &str) -> UserCrate {
    let user = UserCrate::with(name, "2024", "");
    let package = |name: &str| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    let features = "[features]\ndefault = ['usual']\nusual = []\nextra = []\nrare = []";
    user.write("Cargo.toml", "[workspace]\nmembers = ['sum', 'app']\nresolver = '3'")
        .write("sum/Cargo.toml", &(package("deep-sum") + features))
        .write(
            "sum/src/lib.rs",
            r#"pub const DIGITS: usize = env!("SIZE").len();
            const _: () = assert!(DIGITS < 3, "too deep");"#,
        )
        .write("sum/tests/deaf.rs", "#[test] fn has_digits() { assert!(deep_sum::DIGITS > 0) }")
        .write("app/Cargo.toml", &(package("app") + "[dependencies]\ndeep-sum.path = '../sum'"))
        .write("app/src/main.rs", "fn main() { let _ = deep_sum::DIGITS; }")
        .write(
            "app/tests/agrees.rs",
            r#"#[test] fn agrees() { const { assert!(deep_sum::DIGITS == env!("SIZE").len()) } }"#,
        );
    user
}

/// These workspaces have the same members, so each needs a target folder of its own.
const COMPILE: &str = "CARGO_TARGET_DIR=target \"$HANOI\" time compile --variable SIZE --runs 1";

fn sweep(user: &UserCrate, arguments: &str) -> Ran {
    user.run(&format!("{COMPILE} --mode check --csv t.csv {arguments}"))
}

#[test]
fn a_target_is_found_in_any_member_and_sees_its_library_at_each_size() {
    let user = workspace("targets");
    sweep(&user, "--lib --test agrees --heights 1,10,100");
    assert_eq!(cells(&user, "example"), [["deep_sum"; 3], ["agrees"; 3]].concat());
    assert_eq!(cells(&user, "status"), ["ok", "ok", "failed"].repeat(2));
    assert!(cells(&user, "error")[5].contains("too deep"));
}

#[test]
fn a_build_script_runs_for_each_size() {
    let user = UserCrate::with("scripted", "2024", "");
    user.write(
        "build.rs",
        r#"fn main() {
            let size = std::env::var("SIZE").unwrap();
            println!("cargo:rerun-if-env-changed=SIZE");
            println!("cargo:rustc-env=PASSED={size}");
            println!("cargo:rustc-cfg=size_{size}");
            std::fs::write(std::env::var("OUT_DIR").unwrap() + "/written", size).unwrap();
        }"#,
    );
    let written = r#"include_str!(concat!(env!("OUT_DIR"), "/written"))"#;
    user.write("src/lib.rs", &format!("pub const WRITTEN: &str = {written};"));
    sweep(&user, "").refused("or --command if a build script");

    let all = format!(r#"concat!(env!("SIZE"), env!("PASSED"), {written})"#);
    user.write("src/lib.rs", &format!("compile_error!({all});"));
    sweep(&user, "--heights 2,5");
    for (index, size) in ["2", "5"].into_iter().enumerate() {
        let error = &cells(&user, "error")[index];
        assert!(error.starts_with(&format!("error: {}\n", size.repeat(3))), "{error}");
        assert!(cells(&user, "rustc_flags")[index].contains(&format!("--cfg size_{size}")));
    }
}

#[test]
fn a_refusal_says_what_to_use() {
    let user = workspace("target-refusals");
    for (arguments, cause) in [
        ("--test deaf", "use --lib if a library reads it"),
        ("--bin app", "use --lib if a library reads it"),
        ("-p app --lib", "cannot find --lib; try --bin=app --test=agrees"),
        ("-p sum", "no member is named `sum`"),
    ] {
        sweep(&user, arguments).refused(cause);
    }
}

#[test]
fn features_reach_rustc() {
    let user = workspace("features");
    for (options, wanted) in [
        ("--features extra", &["extra", "usual"][..]),
        ("--no-default-features -F 'deep-sum/extra rare'", &["extra", "rare"]),
        ("--all-features", &["extra", "rare", "usual"]),
    ] {
        sweep(&user, &format!("-p deep-sum --heights 1 {options}")).success();
        let flags = &cells(&user, "rustc_flags")[0];
        let is_on = |name: &&str| flags.contains(&format!("--cfg feature=\"{name}\""));
        assert!(["extra", "rare", "usual"].into_iter().filter(is_on).eq(wanted.iter().copied()));
    }
}

#[test]
fn compare_tells_of_flags_from_cargo_but_not_of_another_checkout() {
    let [here, there] = ["flags-here", "flags-there"].map(workspace);
    let save = |user: &UserCrate, settings: &str, file: &str| {
        let line = format!("{settings} {COMPILE} --lib --mode check --heights 1 --json {file}");
        user.run(&format!("unset RUSTFLAGS; {line}")).success();
    };
    save(&here, "", "plain");
    save(&there, "", "../flags-here/elsewhere");
    save(&here, "RUSTFLAGS='--cfg from_variable'", "variable");
    here.write(".cargo/config.toml", "build.rustflags = ['--cfg', 'from_file']");
    save(&here, "", "file");

    let said = here.run("\"$HANOI\" time compare plain elsewhere variable file").success();
    let changes: Vec<&str> = said.split(" in flags:\n").collect();
    assert_eq!(changes.len(), 3, "{said}");
    assert!(changes[1].contains("--cfg from_variable"), "{said}");
    assert!(changes[2].contains("--cfg from_file"), "{said}");
}
