//! The readers of what comes from outside, for the targets in `fuzz/`. None may panic, hang or swell on any bytes.

use std::collections::HashMap;
use std::hint::black_box;

use crate::app::Archive;
use crate::files::columns::Corrections;
use crate::files::{self, decode, sheet};
use crate::game::mend::mends;
use crate::game::notation::numbered;
use crate::game::{Rules, Variant, replay, replay_each};
use crate::text::{Language, rounds};
use crate::tournament::formats::swiss;
use crate::tournament::{Entrant, EntryId, TieBreak};

/// A list that is read can be written, and reads the same again. Every mend of a refused one is legal.
pub fn moves(bytes: &[u8]) {
    for rules in [Variant::Nine, Variant::Twelve].map(Rules::new) {
        let mut turns = Vec::new();
        if let Ok(game) = replay_each(rules, &String::from_utf8_lossy(bytes), |turn, _| turns.push(turn)) {
            assert_eq!(replay(rules, &numbered(&turns)).map(|again| again.position), Ok(game.position));
        }
        for mend in mends(rules, &String::from_utf8_lossy(bytes)) {
            assert_eq!(replay(rules, &mend.plain()).map(|game| game.position), Ok(mend.end));
        }
    }
}

pub fn pgn(bytes: &[u8]) {
    if let Some(Ok(sheet)) = files::pgn::read(bytes) {
        black_box(files::results::read(&[sheet], &Corrections::new()));
    }
}

pub fn trf(bytes: &[u8]) {
    if let Some(file) = decode(bytes).ok().and_then(|text| files::trf::read(&text).ok()) {
        let entries: Vec<EntryId> = (0..).map(EntryId).take(file.cards.len()).collect();
        black_box(swiss::ranking::standings_of_cards(&entries, &file.cards, &TieBreak::ALL));
    }
}

pub fn roster(bytes: &[u8]) {
    read_list(files::roster::open_pasted(bytes));
}

/// The bytes are the text of a Word file, since a fuzzer cannot make a valid zip file by chance.
pub fn docx(bytes: &[u8]) {
    roster(&sheet::samples::docx(&String::from_utf8_lossy(bytes)));
}

/// Each line is a place and a text on a PDF's page. The PDF library itself runs in a process of its own, and
/// `scripts/fuzz-pdf` tries that.
pub fn pdf(bytes: &[u8]) {
    let glyph = |line: &[u8]| {
        let (&[left, baseline, width, size], text) = line.split_first_chunk()?;
        Some(files::pdf::Glyph {
            text: String::from_utf8_lossy(text).into_owned(),
            left: f64::from(left) * 3.0,
            baseline: f64::from(baseline) * 3.0,
            width: f64::from(width),
            size: f64::from(size % 32),
            angle: f64::from(size / 128),
        })
    };
    let pages =
        bytes.split(|&byte| byte == 0x0c).map(|page| page.split(|&byte| byte == b'\n').filter_map(glyph).collect());
    read_list(files::pdf::book(pages.map(Ok)));
}

fn read_list(book: Result<sheet::Book, files::FileError>) {
    let Ok(book) = book else { return };
    black_box(files::entry_form::lists(&book, &["Ortaokul Kızlar".to_owned()])).ok();
    let Ok(roster) = files::roster::read(&book, &Corrections::new()) else { return };
    for (index, pupil) in roster.pupils.iter().enumerate() {
        assert!(roster.lines[pupil.line].pupils.binary_search(&index).is_ok());
    }
}

pub fn results(bytes: &[u8]) {
    black_box(sheet::read(bytes).map(|book| files::results::read(&book.sheets, &Corrections::new()))).ok();
}

/// What is accepted can be ranked, and its rounds named.
pub fn event(bytes: &[u8]) {
    let Ok(archive) = Archive::read(bytes) else { return };
    for category in &archive.categories {
        let setup = archive.setup(category);
        let schedule = category.schedule();
        let entrants: Vec<Entrant> = category.entries.iter().map(|entry| entry.entrant(&HashMap::new())).collect();
        assert_eq!(
            setup.standings(setup.format.group_standings(&entrants, &schedule), &entrants, &schedule).len(),
            entrants.len()
        );
        black_box(setup.finals.map(|finals| finals.cut(setup.format, &entrants, &schedule)));
        for each in schedule.matches() {
            black_box(rounds::place(Language::English, &schedule, &each.pairing));
        }
    }
}
