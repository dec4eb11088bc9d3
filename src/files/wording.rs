//! What the readers find, in words, for the pages and the commands alike.

use super::results::{self, BadCell};
use super::roster::{self, Caution, Doubt, Remark, Tally};
use super::sheet::{Place, Unread};
use super::{FileError, MOST_BYTES, MOST_ROWS};
use crate::text::phrases::Named;
use crate::text::{Language, t};

impl Named for FileError {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Empty => t!(l, "file-empty"),
            Self::TooLarge => t!(l, "file-too-large", most = MOST_BYTES >> 20),
            Self::TooManyRows => t!(l, "file-too-many-rows", most = MOST_ROWS),
            Self::RowTooLong => t!(l, "file-row-too-long"),
            Self::Inflates => t!(l, "file-inflates"),
            Self::NotATable => t!(l, "file-not-a-table"),
            Self::Encrypted => t!(l, "file-encrypted"),
            Self::Damaged => t!(l, "file-damaged"),
            Self::Picture => t!(l, "file-picture"),
        }
    }
}

impl Named for Place {
    fn name(&self, l: Language) -> String {
        if self.sheet.is_empty() {
            t!(l, "place-row", row = self.row)
        } else {
            t!(l, "place-on-sheet", sheet = self.sheet, row = self.row)
        }
    }
}

impl Named for roster::Role {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Name => t!(l, "role-name"),
            Self::Surname => t!(l, "role-surname"),
            Self::Class => t!(l, "field-class"),
            Self::Section => t!(l, "role-section"),
            Self::Number => t!(l, "field-pupil-number"),
            Self::Gender => t!(l, "field-gender"),
            Self::School => t!(l, "field-school"),
        }
    }
}

impl Named for Caution {
    fn name(&self, l: Language) -> String {
        match self {
            Self::NationalIdLeftOut => t!(l, "caution-national-id"),
            Self::OddName => t!(l, "caution-odd-name"),
            Self::LongName => t!(l, "caution-long-name"),
            Self::SchoolGuessed => t!(l, "caution-school-guessed"),
            Self::FromRowAbove => t!(l, "caution-from-row-above"),
            Self::UnknownGender(value) => t!(l, "caution-unknown-gender", value = value),
        }
    }
}

impl Named for Doubt {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Repeats(place) => t!(l, "caution-repeats", place = place.name(l)),
            Self::HiddenRow => t!(l, "doubt-hidden-row"),
            Self::SheetWithoutHeadings => t!(l, "doubt-sheet"),
            Self::MayBeNoPupil => t!(l, "doubt-no-pupil"),
        }
    }
}

impl Named for Unread {
    fn name(&self, l: Language) -> String {
        match self {
            Self::HiddenSheet(name) => t!(l, "unread-hidden-sheet", name = name),
            Self::Page(page) => t!(l, "unread-page", page = page),
        }
    }
}

/// Says how many pupils a list has, how many of its lines were left out, and how many were read only in part.
pub fn summary(l: Language, pupils: usize, left_out: usize, partly_read: usize) -> String {
    let mut parts = vec![t!(l, "summary-pupils", count = pupils)];
    parts.extend((left_out > 0).then(|| t!(l, "summary-left-out", count = left_out)));
    parts.extend((partly_read > 0).then(|| t!(l, "summary-partly-read", count = partly_read)));
    parts.join("; ")
}

impl Named for Remark {
    fn name(&self, l: Language) -> String {
        match self {
            Self::NoName => t!(l, "remark-no-name"),
            Self::ClassUnknown => t!(l, "remark-class-unknown"),
            Self::WrongTotal { of: Tally::Girls, stated, read } => {
                t!(l, "remark-wrong-girls", stated = stated, read = read)
            }
            Self::WrongTotal { of: Tally::Boys, stated, read } => {
                t!(l, "remark-wrong-boys", stated = stated, read = read)
            }
            Self::WrongTotal { of: Tally::Everyone, stated, read } => {
                t!(l, "remark-wrong-total", stated = stated, read = read)
            }
            Self::NoNames => t!(l, "remark-no-names"),
        }
    }
}

impl Named for BadCell {
    fn name(&self, l: Language) -> String {
        match self {
            Self::BecameDate(role, text) => t!(l, "cell-became-date", column = role.name(l), text = text),
            Self::Unreadable(role, text) => t!(l, "cell-unreadable", column = role.name(l), text = text),
            Self::HalfACount => t!(l, "cell-half-a-count"),
        }
    }
}

impl Named for results::Role {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Round => t!(l, "column-round"),
            Self::Table => t!(l, "table"),
            Self::First => t!(l, "column-first"),
            Self::Second => t!(l, "column-second"),
            Self::Winner => t!(l, "winner"),
            Self::Stones => t!(l, "column-stones"),
            Self::FirstStones => t!(l, "column-first-stones"),
            Self::SecondStones => t!(l, "column-second-stones"),
            Self::Rematch => t!(l, "leg-rematch"),
            Self::Toss => t!(l, "toss"),
            Self::Ending => t!(l, "column-ending"),
            Self::Starter => t!(l, "column-starter"),
            Self::Moves => t!(l, "field-moves"),
            Self::Reason => t!(l, "column-reason"),
            Self::RematchStarter => t!(l, "column-rematch-starter"),
            Self::RematchMoves => t!(l, "column-rematch-moves"),
            Self::RematchReason => t!(l, "column-rematch-reason"),
        }
    }
}
