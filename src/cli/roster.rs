use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Exit, L, Result, input};
use crate::files::columns::Corrections;
use crate::files::roster::{self, Fate, Purpose, Roster};
use crate::text::phrases::Named;
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, help = t!(L, "cli-json"))]
    json: bool,
    #[arg(value_name = "FILE", help = t!(L, "cli-roster-file"))]
    file: PathBuf,
}

pub fn run(Options { json, file }: &Options) -> Result {
    let read = roster::open(&input::read(file)?).and_then(|book| roster::read(&book, &Corrections::new()));
    let roster = read.map_err(|error| input::unreadable(file, error))?;
    account(&roster, &mut BufWriter::new(io::stderr().lock()))?;
    if roster.players().next().is_none() {
        return Err(input::cannot_read(file, &t!(L, "cli-no-players")));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for player in roster.players() {
        if *json {
            writeln!(out, "{}", serde_json::to_string(player).map_err(io::Error::from)?)?;
        } else {
            let gender = player.gender.map(|gender| gender.name(*L));
            let details = [&player.class, &player.number, &gender, &player.school]
                .map(|detail| detail.as_deref().unwrap_or_default());
            writeln!(out, "{}\t{}", player.name, details.join("\t"))?;
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// Tells all that was left out or is worth a look.
fn account(roster: &Roster, out: &mut impl Write) -> io::Result<()> {
    for unread in &roster.unread {
        writeln!(out, "{}", unread.name(*L))?;
    }
    if roster.lines.iter().any(|line| line.with_fate(Fate::SetAside).next().is_some()) {
        let columns = roster.layouts.iter().flat_map(|layout| &layout.columns);
        for column in columns.filter(|column| column.role.is_none() && !column.sample.is_empty()) {
            let name = if column.heading.is_empty() { (column.index + 1).to_string() } else { column.heading.clone() };
            writeln!(out, "{}", t!(L, "cli-unread-column", name = name))?;
        }
    }
    for (place, remark) in &roster.remarks {
        writeln!(out, "{}: {}", place.name(*L), remark.name(*L))?;
    }
    for line in &roster.lines {
        let place = line.place.name(*L);
        let pupils = || line.pupils.iter().map(|&index| &roster.pupils[index]);
        let is_left_out = line.purpose == Purpose::LeftOut || pupils().any(|pupil| pupil.doubt.is_some());
        let text = if is_left_out { line.text() } else { line.left_out().collect::<Vec<_>>().join(" … ") };
        if !text.is_empty() {
            writeln!(out, "{place}: {}", t!(L, "cli-left-out", text = text))?;
        }
        for pupil in pupils() {
            let doubt = pupil.doubt.as_ref().map(|doubt| doubt.name(*L));
            for caution in pupil.cautions.iter().map(|caution| caution.name(*L)).chain(doubt) {
                writeln!(out, "{place}: {caution}")?;
            }
        }
    }
    out.flush()
}
