use serde::{Deserialize, Serialize};

/// The largest file that is read.
pub const MOST_BYTES: usize = 10 << 20;
/// The most rows with anything in them, on all sheets together.
pub const MOST_ROWS: usize = 20_000;

/// Why nothing could be read from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileError {
    Empty,
    TooLarge,
    TooManyRows,
    /// A row of a text file is longer than any real list has.
    RowTooLong,
    /// It is small, but unpacks to more cells or text than any real list has.
    Inflates,
    /// It is of a kind that is not read, such as a presentation.
    NotATable,
    /// It is a photograph or a scan, alone or inside a document, and so has no text.
    Picture,
    Encrypted,
    Damaged,
}
