use chrono::Local;
use serde::{Deserialize, Serialize};

use crate::app::{Field, Flaw, Result};
use crate::game::{DiagonalMills, FullBoard, Variant};
use crate::referee::{Minutes, Settings};
use crate::text::phrases::Named;
use crate::text::{Language, formats, t};
use crate::tournament::formats::keizer::Share;
use crate::tournament::formats::{Options, Setting};
use crate::tournament::{Event, Finals, Format, Setup, TieBreak};
use crate::web::pages::shared::forms::{self, number, typed};
use crate::web::pages::shared::words::word;

/// A [`Format`] without its settings, as one radio button.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct FormatChoice(Format);

impl FormatChoice {
    pub fn all() -> Vec<Self> {
        Format::all().map(Self).collect()
    }

    /// Lists the formats that could take this one's place: those that are folded away if `are_rare`, and otherwise the
    /// others. A club's ladder is begun from the club's page, and is no choice for one day's play.
    pub fn alternatives(self, are_rare: bool) -> Vec<Self> {
        let is_as_long = |other: &Self| other.0.plays_by_evenings() == self.0.plays_by_evenings();
        Self::all().into_iter().filter(is_as_long).filter(|choice| choice.0.is_rare() == are_rare).collect()
    }

    pub fn of(format: Format) -> Self {
        Self(format.with_options(Options::default()))
    }

    pub fn format(self) -> Format {
        self.0
    }

    pub fn title(self, l: Language) -> String {
        formats::title(l, self.0, self.0.has(Setting::Finals))
    }

    pub fn hint(self, l: Language) -> String {
        formats::hint(l, self.0)
    }

    /// Lists its settings for the script, which shows only their fields.
    pub fn settings(self) -> String {
        self.0.settings().iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for FormatChoice {
    type Error = &'static str;

    fn try_from(key: String) -> std::result::Result<Self, Self::Error> {
        Format::all().find(|format| format.key() == key).map(Self).ok_or("no such format")
    }
}

impl From<FormatChoice> for &'static str {
    fn from(choice: FormatChoice) -> Self {
        choice.0.key()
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
    /// A blank means every round.
    pub best_of_from: String,
    pub has_finals: bool,
    /// A blank means the suggested number.
    pub groups: String,
    /// A blank means the suggested number.
    pub qualifiers: String,
    /// A blank means the suggested number.
    pub rounds: String,
    /// A blank means until it is ended.
    pub duration: String,
    pub schools_apart: bool,
    pub bye: Option<Share>,
    pub absence: Option<Share>,
    pub absences: String,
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
        Self::of(&Setup {
            name: String::new(),
            format: Format::default(),
            finals: None,
            settings: Settings::default(),
            event,
        })
    }

    pub fn of(Setup { name, format, finals, settings, event }: &Setup) -> Self {
        let options = format.options();
        let knockout = finals.map_or(options.into(), |finals| finals.knockout);
        let mut tie_break: Vec<String> = Vec::from(options.tie_breaks).into_iter().map(word).collect();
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
            has_finals: finals.is_some() && format.has(Setting::OptionalFinals),
            groups: typed(options.groups),
            qualifiers: typed(finals.and_then(|finals| finals.qualifiers)),
            rounds: typed(options.rounds),
            duration: typed(options.minutes),
            schools_apart: options.schools_apart,
            bye: Some(options.shares.bye),
            absence: Some(options.shares.absence),
            absences: options.shares.absences.to_string(),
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

    /// Reads the form. A tournament left without a name is named after its game.
    pub fn read(&self, l: Language) -> Result<Setup> {
        let format = self.read_format()?;
        let finals = if format.has(Setting::Finals) || self.has_finals && format.has(Setting::OptionalFinals) {
            let qualifiers = number(&self.qualifiers, Field::Qualifiers)?;
            Some(Finals { qualifiers, knockout: self.with_bracket(format.options())?.into() })
        } else {
            None
        };
        let settings = Settings {
            variant: self.variant,
            diagonal_mills: self.diagonal_mills,
            full_board: self.full_board,
            light_starts: self.light_starts,
            toss_without_capture: self.toss_without_capture,
            // A format without draws hides the box, and may leave it ticked.
            draws: self.draws && format.has(Setting::Draws),
            turn_minutes: minutes(&self.turn_minutes)?,
            game_minutes: minutes(&self.game_minutes)?,
            rematch_minutes: minutes(&self.rematch_minutes)?,
        };
        let event = forms::event(&self.event, &self.date, &self.venue)?;
        let unnamed = self.name.trim().is_empty();
        let name = if unnamed { t!(l, "default-name", game = self.variant.name(l)) } else { self.name.clone() };
        Ok(Setup { name, format, finals, settings, event })
    }

    /// Does what [`Self::read`] does, but leaves draws on whatever the format, since a plan has its own.
    pub fn read_for_plans(&self, l: Language) -> Result<Setup> {
        let mut setup = self.read(l)?;
        setup.settings.draws = self.draws;
        Ok(setup)
    }

    /// Whether its tie-breaks are those that are suggested.
    pub fn has_usual_tie_breaks(&self) -> bool {
        self.tie_break == Self::blank().tie_break
    }

    /// Returns the values of `best_of_from`, in words.
    pub fn series_starts(l: Language) -> [(&'static str, String); 4] {
        [
            ("", t!(l, "best-of-every")),
            ("8", t!(l, "best-of-quarters")),
            ("4", t!(l, "best-of-semis")),
            ("2", t!(l, "best-of-final")),
        ]
    }

    /// Reads only the fields that the chosen format has, since the hidden ones may hold anything.
    fn read_format(&self) -> Result<Format> {
        let format = self.format.format();
        let mut options = Options { schools_apart: self.schools_apart, ..Options::default() };
        for setting in format.settings() {
            match setting {
                Setting::Rounds => options.rounds = number(&self.rounds, Field::Rounds)?,
                Setting::Duration => options.minutes = number(&self.duration, Field::Duration)?,
                Setting::Groups => options.groups = number(&self.groups, Field::Groups)?,
                Setting::TieBreaks => {
                    let chosen = self.tie_break.iter().filter_map(|word| serde_plain::from_str(word).ok());
                    options.tie_breaks = chosen.collect::<Vec<TieBreak>>().into();
                }
                Setting::Shares => {
                    options.shares.bye = self.bye.unwrap_or(options.shares.bye);
                    options.shares.absence = self.absence.unwrap_or(options.shares.absence);
                    options.shares.absences =
                        number(&self.absences, Field::Absences)?.ok_or(Field::Absences.flaw(Flaw::Missing))?;
                }
                Setting::Bracket => options = self.with_bracket(options)?,
                Setting::SchoolsApart
                | Setting::SchoolsApartAtFirst
                | Setting::Draws
                | Setting::OptionalFinals
                | Setting::Finals => {}
            }
        }
        Ok(format.with_options(options))
    }

    fn with_bracket(&self, options: Options) -> Result<Options> {
        Ok(Options {
            third_place: self.third_place,
            best_of: self.best_of.unwrap_or(1),
            best_of_from: number(&self.best_of_from, Field::BestOf)?,
            ..options
        })
    }
}

fn minutes(typed: &str) -> Result<Minutes> {
    let minutes = typed.trim().parse::<u8>().ok().and_then(|minutes| minutes.try_into().ok());
    minutes.ok_or(Field::Minutes.flaw(Flaw::OutOfRange { least: 1, most: Minutes::MAX.into() }))
}
