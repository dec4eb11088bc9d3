use chrono::Local;
use serde::{Deserialize, Serialize};

use crate::app::{Field, Flaw, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::{Minutes, Settings};
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::formats::knockout;
use crate::tournament::formats::swiss::Options;
use crate::tournament::{Event, Finals, Format, Setup, TieBreak};
use crate::web::pages::shared::forms::{self, number, typed};
use crate::web::pages::shared::words::word;

/// A [`Format`] without its options, as one radio button.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormatChoice {
    #[default]
    Knockout,
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
    DoubleKnockout,
    Groups,
}

impl FormatChoice {
    pub const ALL: [Self; 6] =
        [Self::Knockout, Self::Swiss, Self::RoundRobin, Self::Groups, Self::DoubleKnockout, Self::DoubleRoundRobin];

    pub fn of(format: Format) -> Self {
        match format {
            Format::Knockout(_) => Self::Knockout,
            Format::DoubleKnockout { .. } => Self::DoubleKnockout,
            Format::RoundRobin => Self::RoundRobin,
            Format::DoubleRoundRobin => Self::DoubleRoundRobin,
            Format::Swiss(_) => Self::Swiss,
            Format::Groups { .. } => Self::Groups,
        }
    }

    pub fn title(self, l: Language) -> String {
        let form = SetupForm { format: self, ..SetupForm::blank() };
        form.read(l).map(|setup| phrases::plan(l, &setup)).unwrap_or_default()
    }

    pub fn hint(self, l: Language) -> String {
        match self {
            Self::Knockout => t!(l, "format-knockout-hint"),
            Self::DoubleKnockout => t!(l, "format-double-knockout-hint"),
            Self::RoundRobin => t!(l, "format-round-robin-hint"),
            Self::DoubleRoundRobin => t!(l, "format-double-round-robin-hint"),
            Self::Swiss => t!(l, "format-swiss-hint"),
            Self::Groups => t!(l, "format-groups-hint"),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "one for each checkbox")]
pub struct SetupForm {
    pub name: String,
    pub event: String,
    pub date: String,
    pub venue: String,
    pub format: FormatChoice,
    pub third_place: bool,
    pub best_of: Option<u8>,
    /// Blank for every round.
    pub best_of_from: String,
    pub has_finals: bool,
    /// Blank for the suggested number.
    pub groups: String,
    /// Blank for the suggested number.
    pub qualifiers: String,
    /// Blank for the suggested number.
    pub rounds: String,
    pub schools_apart: bool,
    /// One for each place in the order, blank where there is none.
    pub tie_break: Vec<String>,
    pub variant: Variant,
    pub diagonal_mills: DiagonalMills,
    pub full_board: FullBoard,
    pub light_starts: bool,
    pub toss_without_capture: bool,
    pub draws: bool,
    pub turn_minutes: String,
    pub game_minutes: String,
    pub rematch_minutes: String,
}

impl SetupForm {
    pub fn blank() -> Self {
        Self::within(Event::unnamed(Local::now().date_naive()))
    }

    pub fn within(event: Event) -> Self {
        let format = Format::Knockout(knockout::Options::default());
        Self::of(&Setup { name: String::new(), format, finals: None, settings: Settings::default(), event })
    }

    pub fn of(Setup { name, format, finals, settings, event }: &Setup) -> Self {
        let swiss = if let Format::Swiss(options) = *format { options } else { Options::default() };
        let knockout =
            if let Format::Knockout(options) = *format { options } else { finals.unwrap_or_default().knockout };
        let mut tie_break: Vec<String> = Vec::from(swiss.tie_breaks).into_iter().map(word).collect();
        tie_break.resize(TieBreak::ALL.len(), String::new());
        Self {
            name: name.clone(),
            event: event.name.clone().unwrap_or_default(),
            date: event.date.to_string(),
            venue: event.venue.clone().unwrap_or_default(),
            format: FormatChoice::of(*format),
            third_place: knockout.third_place,
            best_of: Some(knockout.best_of),
            best_of_from: typed(knockout.best_of_from),
            has_finals: finals.is_some() && FormatChoice::of(*format) != FormatChoice::Groups,
            groups: typed(if let Format::Groups { groups } = *format { groups } else { None }),
            qualifiers: typed(finals.and_then(|finals| finals.qualifiers)),
            rounds: typed(swiss.rounds),
            schools_apart: format.keeps_schools_apart(),
            tie_break,
            variant: settings.variant,
            diagonal_mills: settings.diagonal_mills,
            full_board: settings.full_board,
            light_starts: settings.light_starts,
            toss_without_capture: settings.toss_without_capture,
            draws: settings.draws,
            turn_minutes: settings.turn_minutes.get().to_string(),
            game_minutes: settings.game_minutes.get().to_string(),
            rematch_minutes: settings.rematch_minutes.get().to_string(),
        }
    }

    /// A tournament left without a name is named after its game.
    pub fn read(&self, l: Language) -> Result<Setup> {
        let format = self.read_format()?;
        let finals = match format {
            _ if format.is_knockout() || !self.has_finals && self.format != FormatChoice::Groups => None,
            _ => Some(Finals {
                qualifiers: number(&self.qualifiers, Field::Qualifiers)?,
                knockout: knockout::Options { schools_apart: format.keeps_schools_apart(), ..self.read_knockout()? },
            }),
        };
        let settings = Settings {
            variant: self.variant,
            diagonal_mills: self.diagonal_mills,
            full_board: self.full_board,
            light_starts: self.light_starts,
            toss_without_capture: self.toss_without_capture,
            // A knockout hides the box, and may leave it ticked.
            draws: self.draws && !format.is_knockout(),
            turn_minutes: minutes(&self.turn_minutes)?,
            game_minutes: minutes(&self.game_minutes)?,
            rematch_minutes: minutes(&self.rematch_minutes)?,
        };
        let event = forms::event(&self.event, &self.date, &self.venue)?;
        let unnamed = self.name.trim().is_empty();
        let name = if unnamed { t!(l, "default-name", game = self.variant.name(l)) } else { self.name.clone() };
        Ok(Setup { name, format, finals, settings, event })
    }

    /// The values of `best_of_from`, in words.
    pub fn series_starts(l: Language) -> [(&'static str, String); 4] {
        [
            ("", t!(l, "best-of-every")),
            ("8", t!(l, "best-of-quarters")),
            ("4", t!(l, "best-of-semis")),
            ("2", t!(l, "best-of-final")),
        ]
    }

    fn read_format(&self) -> Result<Format> {
        let schools_apart = self.schools_apart;
        Ok(match self.format {
            FormatChoice::Knockout => Format::Knockout(self.read_knockout()?),
            FormatChoice::DoubleKnockout => Format::DoubleKnockout { schools_apart },
            FormatChoice::RoundRobin => Format::RoundRobin,
            FormatChoice::DoubleRoundRobin => Format::DoubleRoundRobin,
            FormatChoice::Groups => Format::Groups { groups: number(&self.groups, Field::Groups)? },
            FormatChoice::Swiss => {
                let tie_breaks: Vec<TieBreak> =
                    self.tie_break.iter().filter_map(|word| serde_plain::from_str(word).ok()).collect();
                Format::Swiss(Options {
                    rounds: number(&self.rounds, Field::Rounds)?,
                    schools_apart,
                    tie_breaks: tie_breaks.into(),
                })
            }
        })
    }

    fn read_knockout(&self) -> Result<knockout::Options> {
        Ok(knockout::Options {
            third_place: self.third_place,
            best_of: self.best_of.unwrap_or(1),
            best_of_from: number(&self.best_of_from, Field::BestOf)?,
            schools_apart: self.schools_apart,
        })
    }
}

fn minutes(typed: &str) -> Result<Minutes> {
    let minutes = typed.trim().parse::<u8>().ok().and_then(|minutes| minutes.try_into().ok());
    minutes.ok_or(Field::Minutes.flaw(Flaw::OutOfRange { least: 1, most: Minutes::MAX.into() }))
}
