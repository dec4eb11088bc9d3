//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{L, Result, Trouble};
use crate::files::trf::{self, Trf};
use crate::files::{FileError, MOST_BYTES, decode};
use crate::text::phrases::Named;
use crate::text::t;

/// `-` is standard input. One byte over the limit is read, for the readers to refuse.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(path, &error.to_string()))?;
    Ok(bytes)
}

pub fn text(path: &Path) -> Result<String> {
    decode(&read(path)?).map(String::from).map_err(|error| unreadable(path, error))
}

pub fn trf(path: &Path) -> Result<Trf> {
    trf::read(&text(path)?).map_err(|error| cannot_read(path, &error.name(*L)))
}

pub fn unreadable(path: &Path, error: FileError) -> Trouble {
    cannot_read(path, &error.name(*L))
}

pub fn cannot_read(path: &Path, cause: &str) -> Trouble {
    Trouble(t!(L, "cli-cannot-read", path = path.display().to_string(), cause = cause))
}
