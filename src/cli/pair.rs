use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Exit, L, Result, input};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::Separation;
use crate::tournament::formats::swiss::dutch::{self, Terms};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE.trf", help = t!(L, "cli-trf-file"))]
    file: PathBuf,
}

pub fn run(Options { file }: &Options) -> Result {
    let trf = input::trf(file)?;
    trf.check_pairable().map_err(|error| input::cannot_read(file, &error.name(*L)))?;
    let round = trf.cards[0].len() + 1;
    let total = trf.total_rounds.ok_or_else(|| input::cannot_read(file, &t!(L, "trf-no-total")))?;
    if round > total {
        eprintln!("{}", t!(L, "error-no-rounds-left"));
        return Ok(Exit::NegativeVerdict);
    }
    let initial_colour = trf.initial_colour.unwrap_or(Side::Light);
    let excused: Vec<usize> =
        trf.excused.iter().filter(|bye| bye.1 as usize == round).map(|&(player, ..)| player).collect();
    let forbidden =
        Separation::forbidden(trf.separations.iter().map(Vec::as_slice), u32::try_from(round).unwrap_or(u32::MAX));
    let terms = Terms {
        is_final_round: round == total,
        initial_colour,
        excused: &excused,
        groups_apart: &[],
        forbidden: &forbidden,
        relax_colours: false,
    };
    let Some(pairs) = dutch::pair(&trf.cards, &terms) else {
        eprintln!("{}", t!(L, "cli-no-pairing"));
        return Ok(Exit::NegativeVerdict);
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let number = |player: usize| trf.players[player].0;
    let tables = pairs.tables.iter().map(|table| (number(table.light), number(table.dark)));
    let lines: Vec<(u32, u32)> = tables.chain(pairs.bye.map(|player| (number(player), 0))).collect();
    writeln!(out, "{}", lines.len())?;
    for (white, black) in lines {
        writeln!(out, "{white} {black}")?;
    }
    out.flush()?;
    Ok(Exit::Success)
}
