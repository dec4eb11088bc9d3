//! Time and memory for importing a class list and a result sheet, through the real program and its pages.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/served/client.rs"]
mod client;
mod support;

use std::time::{Duration, Instant};

use client::{Api, Browser, multipart};
use rust_xlsxwriter::Workbook;
use serde_json::json;
use support::{Server, name, peak_memory};

const RUNS: usize = 5;

fn workbook(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    book.save_to_buffer().unwrap()
}

fn class_list(_: &Api, rows: usize) -> (&'static str, Vec<u8>) {
    let header = ["Adı Soyadı", "Sınıfı", "Okul No", "Cinsiyeti", "Okulu"].map(String::from).to_vec();
    let pupil = |n: usize| {
        vec![name(n), format!("{}-a", n / 30 % 8 + 1), (n + 100).to_string(), "Kız".into(), "Göl Ortaokulu".into()]
    };
    ("/players/files", workbook([header].into_iter().chain((0..rows).map(pupil))))
}

/// The fewest players whose double round robin has that many matches.
fn result_sheet(api: &Api, rows: usize) -> (&'static str, Vec<u8>) {
    let names: Vec<String> = (0..=rows.isqrt()).map(name).collect();
    api.tournament(json!({"format": "double_round_robin"}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    let pairs =
        names.iter().flat_map(|light| names.iter().filter(move |dark| *dark != light).map(move |dark| [light, dark]));
    let lines = pairs.take(rows).map(|[light, dark]| vec![light.clone(), dark.clone(), dark.clone()]);
    (
        "/tournaments/1/files/results",
        workbook([["Beyaz", "Siyah", "Kazanan"].map(String::from).to_vec()].into_iter().chain(lines)),
    )
}

/// The upload, the preview and the import, without the time that a browser takes between them; and the peak in MB.
fn import(prepare: fn(&Api, usize) -> (&'static str, Vec<u8>), rows: usize) -> (Duration, usize) {
    let mut server = Server::start();
    let mut browser = Browser::organiser(&server);
    let (path, file) = prepare(&Api::of(&server), rows);
    // Hashing the password has raised the peak.
    server.restart();
    browser.port = server.port;
    let (media_type, body) = multipart("file", &file);
    let start = Instant::now();
    let upload = browser.fetch("POST", path, &[("Content-Type", &media_type)], &body);
    let preview_path = upload.headers()["Location"].to_str().unwrap();
    browser.fetch("GET", preview_path, &[], b"");
    let until_preview = start.elapsed();
    let (action, fields) = browser.get(preview_path).form("Import the ticked");
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    let start = Instant::now();
    let receipt =
        browser.request("POST", &action, &[("Content-Type", "application/x-www-form-urlencoded")], form.as_bytes());
    let time = until_preview + start.elapsed();
    assert!(receipt.text(".result").starts_with(&format!("{rows} ")), "{}", receipt.text("main"));
    (time, peak_memory(&server))
}

fn main() {
    // The largest tournament, a double round robin of 100, has 9,900 matches.
    for (label, prepare, sizes) in
        [("players", class_list as fn(&Api, usize) -> _, [1_000, 10_000]), ("results", result_sheet, [990, 9_900])]
    {
        for rows in sizes {
            let mut runs: Vec<_> = (0..RUNS).map(|_| import(prepare, rows)).collect();
            runs.sort();
            let peak = runs.iter().map(|&(_, peak)| peak).max().unwrap();
            println!("{rows:>6} {label}: median {:>4} ms, peak {peak} MB", runs[RUNS / 2].0.as_millis());
        }
    }
}
