//! The hidden command in which the program reads a PDF for itself.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Exit, Result, input};
use crate::files::pdf;

pub fn run() -> Result {
    let answer = pdf::answer(input::read(Path::new("-"))?);
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &answer).map_err(io::Error::from)?;
    out.flush()?;
    Ok(Exit::Success)
}
