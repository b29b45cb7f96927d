//! `hanoi time` loses no file and no row, and leaves nothing behind.

use std::fs;
use std::path::Path;

use crate::common::cargo::{Ran, UserCrate, column, run_in, scratch};

const SWEEP: &str = "\"$HANOI\" time run --heights 1..9";
const HEADER: &str = "pegs,height,moves,wall_s\n";

#[test]
fn a_failed_write_keeps_the_earlier_file() {
    let directory = scratch("output-failed");
    let line = format!("echo earlier > t.json; trap '' XFSZ; ulimit -f 1; {SWEEP} --json t.json");
    let ran = run_in(&directory, &line);
    assert!(ran.code == Some(1) && ran.stderr.contains("cannot write t.json"), "{ran:?}");
    assert_eq!(run_in(&directory, "ls -A; cat t.json").success(), "t.json\nearlier\n");
}

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    let line = format!(
        "umask 022; touch old; chmod 640 old; ln -s old one; ln -s new two
        {SWEEP} --csv one --json two > table; test -L one -a -L two && ls -l new old | cut -c-10
        head -n 1 old"
    );
    let said = run_in(&scratch("output-links"), &line).success();
    assert_eq!(said, format!("-rw-r--r--\n-rw-r-----\n{HEADER}"));
}

#[test]
fn bad_outputs_are_refused_before_the_sweep() {
    let directory = scratch("output-refused");
    run_in(&directory, "mkdir sub; ln -s x link").success();
    for (outputs, cause) in [
        ("--csv x --json sub/../x", "named for two outputs"),
        ("--csv x --json link", "named for two outputs"),
        ("--csv - --json /dev/stdout", "named for two outputs"),
        ("--plot p.png", "p.png must end in .svg"),
        ("--csv sub", "it is a directory"),
    ] {
        run_in(&directory, &format!("{SWEEP} {outputs}")).refused(cause);
    }
    assert_eq!(run_in(&directory, "ls -A").success(), "link\nsub\n");
}

#[test]
fn an_output_never_replaces_an_input() {
    let directory = scratch("output-input");
    run_in(&directory, &format!("{SWEEP} --csv base.svg; cp base.svg copy; ln -s base.svg link"))
        .success();
    for arguments in [
        "compare base.svg copy --plot base.svg",
        "compare copy link --plot ./base.svg",
        "compare copy base.svg --plot link",
        "compile --manifest-path base.svg --csv link",
    ] {
        run_in(&directory, &format!("\"$HANOI\" time {arguments}")).refused("is an input");
    }
    run_in(&directory, "cmp base.svg copy").success();
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_error_leaves_the_exit_status() {
    for (arguments, code) in [
        ("time compare no such", 1),
        ("time run --heights 3 --csv -", 1),
        ("time run --heights x", 2),
    ] {
        let ran = run_in(&scratch("output-full"), &format!("\"$HANOI\" {arguments} 2> /dev/full"));
        assert_eq!(ran.code, Some(code), "{arguments}");
    }
}

#[test]
fn a_fifo_or_standard_output_gets_the_file_alone() {
    let directory = scratch("output-streams");
    let fifo = run_in(&directory, &format!("mkfifo f; {SWEEP} --csv f > table & cat f; wait $!"));
    let dash = run_in(&directory, &format!("{SWEEP} --csv -"));
    assert!(dash.stderr.starts_with("discs"), "{dash:?}");
    for csv in [fifo, dash].map(Ran::success) {
        assert!(csv.starts_with(HEADER) && csv.lines().count() == 1 + 3 * 9, "{csv}");
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    // The command waits until the reader has closed its end.
    let sweep = |more: &str| {
        let line = format!(
            r#"mkdir sub; {{ "$HANOI" time compile --heights 1 --runs 1 --csv - --json sub/t.json \
            --command 'until test -e closed; do sleep 0.01; done; {more}'; echo $? > code; }} |
            {{ exec <&-; touch closed; }}; exit $(cat code)"#
        );
        run_in(&scratch("output-closed"), &line)
    };
    sweep("true").success();
    let ran = sweep("rmdir sub; false");
    let causes = ["1 of 1 heights failed", "cannot write sub/t.json"];
    assert!(ran.code == Some(1) && causes.iter().all(|text| ran.stderr.contains(text)), "{ran:?}");
}

/// Runs a sweep in which `$SWEEP_ID` is its process, and checks that it removes its folders.
fn sweep_to_signal(directory: &Path, launcher: &str, arguments: &str) -> Ran {
    let line = format!(
        "mkdir tmp; export TMPDIR=\"$PWD/tmp\" SWEEP_ID=$$
        exec {launcher} \"$HANOI\" time compile --runs 1 --csv t.csv {arguments}"
    );
    let ran = run_in(directory, &line);
    assert_eq!(directory.join("tmp").read_dir().unwrap().count(), 0, "files are left: {ran:?}");
    ran
}

/// Waits for the process that wrote its id to the file `child` to end, or to be a zombie.
fn assert_child_ends(directory: &Path) {
    let id = fs::read_to_string(directory.join("child")).unwrap();
    let wait = format!(
        "for _ in $(seq 200); do grep -qs '^State:.[^Z]' /proc/{}/status || exit 0; sleep 0.1; done; exit 1",
        id.trim()
    );
    run_in(directory, &wait).success();
}

#[test]
fn a_signal_ends_the_compiler_and_keeps_the_rows_so_far() {
    for signal in ["INT", "TERM", "QUIT"] {
        let directory = scratch("signal-sweep");
        let command = format!(
            "test {{height}} != 2 || {{ sleep 60 & echo $! > child; kill -{signal} $SWEEP_ID; wait; }}"
        );
        let ran = sweep_to_signal(&directory, "", &format!("--heights 1..3 --command '{command}'"));
        assert_eq!(ran.code, Some(130), "{ran:?}");
        assert_eq!(column(&directory.join("t.csv"), "status"), ["ok", "stopped", "stopped"]);
        assert_child_ends(&directory);
    }
}

#[test]
fn a_sweep_that_is_stopped_before_its_first_row_keeps_the_earlier_file() {
    let directory = scratch("signal-early");
    fs::write(directory.join("t.csv"), "earlier").unwrap();
    let arguments = "--command 'test {height} = 0 || { kill $SWEEP_ID; sleep 60; }'";
    assert_eq!(sweep_to_signal(&directory, "", arguments).code, Some(130));
    assert_eq!(fs::read_to_string(directory.join("t.csv")).unwrap(), "earlier");
}

#[test]
fn a_signal_ends_the_build_of_the_dependencies() {
    let user = UserCrate::with("signal-build", "2024", "");
    user.write("src/main.rs", "fn main() {}").write(
        "build.rs",
        r#"fn main() {
            let line = "echo $$ > child; kill -TERM $SWEEP_ID; sleep 60";
            std::process::Command::new("sh").args(["-c", line]).status().unwrap();
        }"#,
    );
    let ran = sweep_to_signal(user.path(), "", "--bin signal-build");
    assert_eq!(ran.code, Some(130), "{ran:?}");
    assert_child_ends(user.path());
}

#[test]
fn under_nohup_a_hangup_does_not_end_a_sweep() {
    let directory = scratch("signal-nohup");
    sweep_to_signal(&directory, "nohup", "--heights 1,2 --command 'kill -HUP $SWEEP_ID'").success();
    assert_eq!(column(&directory.join("t.csv"), "status"), ["ok"; 2]);
}
