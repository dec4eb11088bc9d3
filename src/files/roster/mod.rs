//! Lists of pupils, as teachers send them. A list is read in four steps, each in a module of its name:
//!
//! 1. [`text`] turns a file or a paste into rows.
//! 2. [`cells`] straightens the rows, so that each is a pupil's or a heading's and its cells are in columns.
//! 3. [`blocks`] tells titles, headings, pupils and totals apart.
//! 4. [`pupils`] reads each block's pupils, and gives them what their headings say.
//!
//! [`phrase`] finds the names and details within one line or cell, and [`roles`] what a column holds. A step tells the
//! [`ledger`] which words it has used, and all others are shown as left out, so that no step can lose one in silence.

mod blocks;
mod cells;
pub mod class;
mod ledger;
mod phrase;
mod pupils;
mod roles;
mod text;

#[cfg(test)]
mod tests;

pub use ledger::{Fate, Line, Purpose};
pub use pupils::Tally;
pub use roles::Role;
pub use text::{open, open_pasted};

use super::FileError;
use super::columns::{Corrections, Layout};
use super::sheet::{Book, Place, Unread};
use crate::tournament::PlayerDetails;
use ledger::Ledger;

#[derive(Debug, Default)]
pub struct Roster {
    pub layouts: Vec<Layout<Role>>,
    pub pupils: Vec<Pupil>,
    /// These are all the lines of the source, with what became of their words.
    pub lines: Vec<Line>,
    pub remarks: Vec<(Place, Remark)>,
    pub unread: Vec<Unread>,
}

#[derive(Debug)]
pub struct Pupil {
    /// This is the index of the pupil's line in [`Roster::lines`].
    pub line: usize,
    pub details: PlayerDetails,
    /// This is the whole cell that the name was read from, where that has more than the name.
    pub cell: Option<String>,
    /// The surname has a cell of its own, and so is no guess.
    pub has_surname_cell: bool,
    pub cautions: Vec<Caution>,
    /// With a doubt, the pupil is left out unless the user says otherwise.
    pub doubt: Option<Doubt>,
}

/// Why a pupil may not be meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This row already has the pupil.
    Repeats(Place),
    HiddenRow,
    /// Other sheets have headings and this one has none, so it is more likely notes.
    SheetWithoutHeadings,
    /// It stands where a title or a signature would, or has a word that names do not.
    MayBeNoPupil,
}

/// Something about a pupil's row that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caution {
    NationalIdLeftOut,
    /// Often a sign that letters were lost when the file was saved.
    OddName,
    /// The name has more words than one pupil is likely to have.
    LongName,
    /// Nothing in the line showed where the name ends and the school begins.
    SchoolGuessed,
    /// The row has no school or class, and got that of the row above.
    FromRowAbove,
    UnknownGender(String),
}

/// Something about the file that concerns no one pupil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The row has values, but no name.
    NoName,
    /// Other blocks have a class in their title, and the one that starts here has none.
    ClassUnknown,
    WrongTotal {
        of: Tally,
        stated: usize,
        read: usize,
    },
    /// No column of the rows that start here is read as names.
    NoNames,
}

impl Roster {
    /// Those whom an import would take, unless told otherwise.
    pub fn players(&self) -> impl Iterator<Item = &PlayerDetails> {
        self.pupils.iter().filter(|pupil| pupil.doubt.is_none()).map(|pupil| &pupil.details)
    }

    /// Whether every line is plainly one name, so that a preview would have nothing to add.
    pub fn is_plain_list(&self) -> bool {
        // One word among whole names is more likely a reply or a title.
        let is_whole = |pupil: &Pupil| pupil.details.name.contains(' ');
        let is_uniform = self.pupils.iter().all(is_whole) || !self.pupils.iter().any(is_whole);
        self.is_beyond_doubt() && is_uniform && self.lines.iter().all(|line| line.purpose == Purpose::Name)
    }

    /// Whether each pupil has a line of their own, every word was read, and nothing calls for a look.
    pub fn is_beyond_doubt(&self) -> bool {
        self.remarks.is_empty()
            && self.pupils.iter().all(|pupil| pupil.cautions.is_empty() && pupil.doubt.is_none())
            && self.lines.iter().all(|line| line.pupils.len() <= 1 && line.left_out().next().is_none())
    }
}

pub fn read(book: &Book, corrections: &Corrections<Role>) -> Result<Roster, FileError> {
    let sheets: Vec<_> = book.sheets.iter().map(cells::joined).collect();
    let mut ledger = Ledger::of(&sheets);
    let lists: Vec<_> =
        sheets.into_iter().enumerate().flat_map(|(nth, sheet)| cells::lists(nth, sheet, &mut ledger)).collect();
    let lists: Vec<_> = lists.iter().map(|list| (list, blocks::split(list))).collect();
    Ok(Roster { unread: book.unread.clone(), ..pupils::read(&lists, ledger, corrections)? })
}
