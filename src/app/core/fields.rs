//! What users type, tidied and held to its limits.

use chrono::{Datelike, NaiveDate};

use crate::app::{Error, Result};
use crate::referee::Report;
use crate::text::names::{has_national_id, tidy};
use crate::text::surnames::has_surname;
use crate::tournament::formats::knockout::Knockout;
use crate::tournament::formats::{Setting, keizer};
use crate::tournament::{Background, Event, Format, PlayerDetails, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    PlayerName,
    Surname,
    Names,
    Class,
    PupilNumber,
    School,
    TournamentName,
    EventName,
    Date,
    Venue,
    Minutes,
    Duration,
    EndTime,
    Rounds,
    Points,
    Seed,
    Stones,
    Moves,
    Reason,
    OrganiserName,
    Password,
    Signer,
    SignerTitle,
    Logo,
    Groups,
    Qualifiers,
    BestOf,
    Tables,
    SeasonName,
    BestResults,
    Remark,
    Search,
    CutLot,
    ArbiterName,
    Deadline,
    Grade,
    Limit,
    Teacher,
    Categories,
    TrophyName,
    Places,
    Time,
    Objection,
    OfficialName,
    Office,
    Authorities,
    Files,
    ClubName,
    Absences,
    LastDay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing,
    TooLong {
        most: usize,
    },
    TooShort {
        least: usize,
    },
    OutOfRange {
        least: usize,
        most: usize,
    },
    Unreadable,
    NationalId,
    NotASeries,
    /// It has a number, which may be that of a telephone.
    HasDigits,
    /// Another of its kind has that name.
    Taken,
    TooMany {
        most: usize,
    },
    NotInTheName,
    BeforeTheFirstDay,
    NotExactly {
        count: usize,
    },
    NotAPicture {
        most_megabytes: usize,
    },
}

impl Field {
    /// Returns the most characters that the field holds.
    pub fn limit(self) -> usize {
        match self {
            Self::Class | Self::PupilNumber => 20,
            // A club's ladders and seasons are named after it.
            Self::ClubName => 80,
            Self::Reason | Self::Remark => 500,
            Self::Objection => 2_000,
            Self::Moves => 100_000,
            _ => 120,
        }
    }

    pub fn flaw(self, flaw: Flaw) -> Error {
        Error::Invalid(self, flaw)
    }

    pub fn check_length(self, text: &str) -> Result<()> {
        let most = self.limit();
        if text.chars().count() > most { Err(self.flaw(Flaw::TooLong { most })) } else { Ok(()) }
    }

    /// Tidies the text into one line, and returns `None` if it is blank.
    pub(in crate::app) fn optional(self, text: Option<&str>) -> Result<Option<String>> {
        let line = tidy(text.unwrap_or_default());
        self.check_length(&line)?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    /// Does what [`Self::optional`] does, and refuses a national ID number.
    fn of_a_pupil(self, text: Option<&str>) -> Result<Option<String>> {
        if text.is_some_and(has_national_id) { Err(self.flaw(Flaw::NationalId)) } else { self.optional(text) }
    }

    pub fn check_range(self, number: Option<usize>, least: usize, most: usize) -> Result<()> {
        let fits = number.is_none_or(|number| (least..=most).contains(&number));
        if fits { Ok(()) } else { Err(self.flaw(Flaw::OutOfRange { least, most })) }
    }

    pub(in crate::app) fn check_count(self, count: usize, most: usize) -> Result<()> {
        if count > most { Err(self.flaw(Flaw::TooMany { most })) } else { Ok(()) }
    }

    pub(in crate::app) fn required(self, text: &str) -> Result<String> {
        self.optional(Some(text))?.ok_or(self.flaw(Flaw::Missing))
    }
}

pub(in crate::app) fn player(typed: &PlayerDetails) -> Result<PlayerDetails> {
    let name = Field::PlayerName.of_a_pupil(Some(&typed.name))?.ok_or(Field::PlayerName.flaw(Flaw::Missing))?;
    let surname = Field::Surname.optional(typed.surname.as_deref())?;
    if surname.as_ref().is_some_and(|surname| !has_surname(&name, surname)) {
        return Err(Field::Surname.flaw(Flaw::NotInTheName));
    }
    let number = Field::PupilNumber.of_a_pupil(typed.number.as_deref())?;
    Ok(PlayerDetails { surname, number, consent: typed.consent, ..PlayerDetails::named(name) }
        .with_background(background(&typed.background())?))
}

/// Tidies the name of a school's teacher. Nothing else about them is stored.
pub(in crate::app) fn teacher(typed: Option<&str>) -> Result<Option<String>> {
    if typed.is_some_and(|typed| typed.contains(char::is_numeric)) {
        return Err(Field::Teacher.flaw(Flaw::HasDigits));
    }
    Field::Teacher.optional(typed)
}

pub(in crate::app) fn school(typed: &str) -> Result<String> {
    Field::School.of_a_pupil(Some(typed))?.ok_or(Field::School.flaw(Flaw::Missing))
}

pub(in crate::app) fn background(typed: &Background) -> Result<Background> {
    Ok(Background {
        class: Field::Class.of_a_pupil(typed.class.as_deref())?,
        gender: typed.gender,
        school: Field::School.of_a_pupil(typed.school.as_deref())?,
    })
}

pub(in crate::app) fn setup(typed: &Setup) -> Result<Setup> {
    let format = typed.format;
    if typed.settings.draws && !format.has(Setting::Draws) {
        return Err(Error::DrawsInKnockout);
    }
    let finals = if format.has(Setting::Finals) {
        Some(typed.finals.unwrap_or_default())
    } else {
        typed.finals.filter(|_| format.has(Setting::OptionalFinals))
    };
    let options = format.options();
    Field::Rounds.check_range(options.rounds.map(|rounds| rounds as usize), 1, Format::MOST_ROUNDS as usize)?;
    let shortest = usize::from(typed.settings.longest_match()) + 1;
    Field::Duration.check_range(
        options.minutes.map(|minutes| minutes as usize),
        shortest,
        Format::MOST_MINUTES as usize,
    )?;
    Field::Absences.check_range(Some(options.shares.absences as usize), 0, keizer::MOST_ROUNDS as usize)?;
    Field::Groups.check_range(options.groups, 2, Format::MOST_PLAYERS / 2)?;
    // The finals need two players, who may come from two groups.
    let fewest = if format.has(Setting::Groups) { 1 } else { 2 };
    Field::Qualifiers.check_range(finals.and_then(|finals| finals.qualifiers), fewest, Format::MOST_PLAYERS)?;
    if !Knockout::LENGTHS.contains(&finals.map_or(options.best_of, |finals| finals.knockout.best_of)) {
        return Err(Field::BestOf.flaw(Flaw::NotASeries));
    }
    Ok(Setup { name: Field::TournamentName.required(&typed.name)?, finals, event: event(&typed.event)?, ..*typed })
}

pub(in crate::app) fn is_plausible(date: NaiveDate) -> bool {
    (1900..=9999).contains(&date.year())
}

pub(in crate::app) fn date(typed: NaiveDate) -> Result<NaiveDate> {
    if is_plausible(typed) { Ok(typed) } else { Err(Field::Date.flaw(Flaw::Unreadable)) }
}

pub(in crate::app) fn event(typed: &Event) -> Result<Event> {
    Ok(Event {
        name: Field::EventName.optional(typed.name.as_deref())?,
        date: date(typed.date)?,
        venue: Field::Venue.optional(typed.venue.as_deref())?,
    })
}

/// Checks the lengths of a report's texts. They are stored as typed, so they are not tidied.
pub(in crate::app) fn check_report(report: &Report) -> Result<()> {
    report.games().try_for_each(|(_, game)| {
        Field::Moves.check_length(game.moves.as_deref().unwrap_or_default())?;
        Field::Moves.check_length(game.mended_from.as_deref().unwrap_or_default())?;
        Field::Reason.check_length(game.kept_because.as_deref().unwrap_or_default())
    })
}
