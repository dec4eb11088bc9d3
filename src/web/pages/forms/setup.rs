use chrono::Local;
use serde::{Deserialize, Serialize};

use crate::app::{Field, Flaw, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::{Minutes, Settings};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::swiss::Options;
use crate::tournament::{Event, Format, Setup, TieBreak};
use crate::web::view::word;

/// A [`Format`] without its options, as one radio button.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormatChoice {
    #[default]
    Knockout,
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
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
        let event = Event { name: None, date: Local::now().date_naive(), venue: None };
        let format = Format::Knockout { third_place: true };
        Self::of(&Setup { name: String::new(), format, settings: Settings::default(), event })
    }

    pub fn of(Setup { name, format, settings, event }: &Setup) -> Self {
        let swiss = if let Format::Swiss(options) = *format { options } else { Options::default() };
        let mut tie_break: Vec<String> = Vec::from(swiss.tie_breaks).into_iter().map(word).collect();
        tie_break.resize(TieBreak::ALL.len(), String::new());
        let (format, third_place) = match *format {
            Format::Swiss(_) => (FormatChoice::Swiss, true),
            Format::Knockout { third_place } => (FormatChoice::Knockout, third_place),
            Format::RoundRobin => (FormatChoice::RoundRobin, true),
            Format::DoubleRoundRobin => (FormatChoice::DoubleRoundRobin, true),
        };
        Self {
            name: name.clone(),
            event: event.name.clone().unwrap_or_default(),
            date: event.date.to_string(),
            venue: event.venue.clone().unwrap_or_default(),
            format,
            third_place,
            rounds: swiss.rounds.map(|rounds| rounds.to_string()).unwrap_or_default(),
            schools_apart: swiss.schools_apart,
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
        let format = match self.format {
            FormatChoice::Knockout => Format::Knockout { third_place: self.third_place },
            FormatChoice::Swiss => {
                let rounds = Some(self.rounds.trim()).filter(|rounds| !rounds.is_empty()).map(str::parse).transpose();
                Format::Swiss(Options {
                    rounds: rounds.map_err(|_| Field::Rounds.flaw(Flaw::Unreadable))?,
                    schools_apart: self.schools_apart,
                    tie_breaks: self
                        .tie_break
                        .iter()
                        .filter_map(|word| serde_plain::from_str(word).ok())
                        .collect::<Vec<_>>()
                        .into(),
                })
            }
            FormatChoice::RoundRobin => Format::RoundRobin,
            FormatChoice::DoubleRoundRobin => Format::DoubleRoundRobin,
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
        let date = self.date.trim().parse().map_err(|_| Field::Date.flaw(Flaw::Unreadable))?;
        let event = Event { name: Some(self.event.clone()), date, venue: Some(self.venue.clone()) };
        let unnamed = self.name.trim().is_empty();
        let name = if unnamed { t!(l, "default-name", game = self.variant.name(l)) } else { self.name.clone() };
        Ok(Setup { name, format, settings, event })
    }
}

fn minutes(typed: &str) -> Result<Minutes> {
    let minutes = typed.trim().parse::<u8>().ok().and_then(|minutes| minutes.try_into().ok());
    minutes.ok_or(Field::Minutes.flaw(Flaw::OutOfRange { least: 1, most: Minutes::MAX.into() }))
}
