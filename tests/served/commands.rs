use std::io::Write;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, dokuztas, won_game};

/// The exit code, standard output and standard error.
pub fn run(command: &mut Command, input: &[u8]) -> (i32, String, String) {
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn verify(options: &[&str], moves: &str) -> (i32, Value) {
    let (code, out, _) = run(dokuztas().args(["verify", "--json", "-"]).args(options), moves.as_bytes());
    (code, serde_json::from_str(&out).unwrap())
}

#[test]
fn verify_gives_a_verdict_and_an_exit_code() {
    let diagonal = "a1 g4 b2 d7 c3xg4";
    let legal = json!({"valid": true, "turns": 5, "on_board": [3, 1], "winner": null, "reason": null});
    assert_eq!(verify(&["--variant", "twelve"], diagonal), (0, legal));
    let (code, line) = verify(&[], diagonal);
    assert_eq!((code, &line["valid"], &line["bad_turn"]), (1, &json!(false), &json!(5)));
    let (code, line) = verify(&[], &format!("{} 0-1", won_game()));
    assert_eq!((code, &line["winner"], &line["contradicts_result"]), (1, &json!("first"), &json!(true)));
}

#[test]
fn verify_goes_on_after_a_missing_file() {
    let (code, out, err) = run(dokuztas().args(["verify", "no-such-file", "-"]), b"d6");
    assert_eq!(
        (code, out.as_str()),
        (2, "-: 1 legal turn; stones on the board: 1–0. The game is not over on the board.\n")
    );
    assert!(err.starts_with("Cannot read no-such-file"));
}

#[test]
#[cfg(target_os = "linux")]
fn commands_speak_the_systems_language() {
    let (_, out, _) =
        run(dokuztas().args(["verify", "-"]).env("LANGUAGE", "tr").env("LC_ALL", "tr_TR.UTF-8"), b"d6 d6");
    let refusal = "-: 2. hamle (1. hamle çifti, İkinci oyuncu): d6 oynanamaz. d6 noktası dolu.";
    let mend = "  2. hamle (1. hamle çifti) d6 değil, d7 olabilir mi?";
    assert_eq!(out.lines().take(2).collect::<Vec<_>>(), [refusal, mend]);
}

#[test]
fn a_file_that_is_no_database_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (file, text) = (folder.path().join("notes.txt"), "Not a database. ".repeat(100));
    std::fs::write(&file, &text).unwrap();
    let (code, out, err) = run(dokuztas().args(["token", "--db"]).arg(&file), b"");
    assert_eq!((code, out.as_str(), std::fs::read_to_string(&file).unwrap()), (2, "", text));
    assert!(err.starts_with("Cannot open the database"));
}

#[test]
fn a_port_that_was_asked_for_is_never_swapped() {
    let (folder, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let (code, _, err) =
        run(dokuztas().args(["serve", "--no-browser", "--port", &port, "--db"]).arg(folder.path().join("a.db")), b"");
    assert!(code == 2 && err.starts_with("Cannot use port"), "{err}");
}

#[test]
fn the_start_says_where_the_data_is() {
    let server = Server::start();
    assert!(server.greeting.contains(server.database().to_str().unwrap()));
}
