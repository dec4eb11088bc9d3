use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Exit, L, Result, input};
use crate::files::columns::Corrections;
use crate::files::{roster, sheet};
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
    let sheets = sheet::read(&input::read(file)?).map_err(|error| input::unreadable(file, error))?;
    let roster = roster::read(&sheets, &Corrections::new());
    for (place, remark) in &roster.remarks {
        eprintln!("{}: {}", place.name(*L), remark.name(*L));
    }
    for pupil in &roster.pupils {
        let repeats = pupil.repeats.as_ref().map(|place| t!(L, "caution-repeats", place = place.name(*L)));
        for caution in pupil.cautions.iter().map(|caution| caution.name(*L)).chain(repeats) {
            eprintln!("{}: {caution}", pupil.place.name(*L));
        }
    }
    if roster.pupils.is_empty() {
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
