use std::io::{self, Write};
use std::path::PathBuf;

use super::{Exit, L, Result, input};
use crate::text::{Language, t};
use crate::tournament::EntryId;
use crate::tournament::formats::swiss::ranking::standings_of_cards;
use crate::tournament::ranking::TieBreaks;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, help = t!(L, "cli-csv"))]
    csv: bool,
    #[arg(value_name = "FILE.trf", help = t!(L, "cli-trf-file"))]
    file: PathBuf,
}

pub fn run(Options { csv, file }: &Options) -> Result {
    let trf = input::trf(file)?;
    let entries: Vec<EntryId> = trf.players.iter().map(|&(number, _)| EntryId(number.into())).collect();
    let mut rows = standings_of_cards(&entries, &trf.cards, &Vec::from(TieBreaks::default()));
    let mut out = io::stdout().lock();
    if *csv {
        rows.sort_by_key(|row| row.entry);
        writeln!(out, "start_no,points,bh,bh_c1,sb,win,ps,rank")?;
    } else {
        writeln!(
            out,
            "{:>5}  {:<33} {:>7} {:>7} {:>7} {:>7}",
            t!(L, "rank"),
            t!(L, "player"),
            t!(L, "points"),
            "BH-1",
            "BH",
            "SB"
        )?;
    }
    // CSV is for programs, so its decimals have a point in any language.
    let l = if *csv { Language::English } else { *L };
    for row in &rows {
        let scores = [Some(row.points), row.buchholz, row.buchholz_cut_1, row.sonneborn_berger, row.progressive];
        let [points, buchholz, cut, berger, progressive] = scores.map(|score| l.score(score.unwrap_or_default()));
        if *csv {
            writeln!(out, "{},{points},{buchholz},{cut},{berger},{},{progressive},{}", row.entry, row.wins, row.rank)?;
        } else {
            let name = entries.binary_search(&row.entry).map_or("", |index| &trf.players[index].1.name);
            writeln!(out, "{:>5}  {name:<33} {points:>7} {cut:>7} {buchholz:>7} {berger:>7}", row.rank)?;
        }
    }
    Ok(Exit::Success)
}
