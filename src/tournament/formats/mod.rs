//! The formats. Each has a folder, in which it implements [`FormatRules`], and a variant of [`Format`].
//!
//! Other code asks a format what it can do, and never which one it is.

pub mod arena;
pub mod double_knockout;
pub mod groups;
pub mod keizer;
pub mod knockout;
pub mod round_robin;
mod settings;
pub mod swiss;

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use utoipa::ToSchema;

use super::model::{DrawError, Entrant, EntryId, Pairing, Part, Proposal, Schedule, Watch};
use super::ranking::standings::{set_aside, unranked};
use super::ranking::{Column, Standing, TieBreak};
use keizer::Ladder;
pub use settings::{Options, Setting};

/// How a tournament is played, or where it has finals, how it begins.
// It is stored as JSON, so no variant is renamed or removed. The form offers them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumIter, IntoStaticStr)]
#[serde(tag = "format", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Knockout(knockout::Knockout),
    Swiss(swiss::Swiss),
    Arena(#[schema(inline)] arena::Arena),
    RoundRobin,
    Groups(#[schema(inline)] groups::Groups),
    DoubleKnockout(#[schema(inline)] double_knockout::DoubleKnockout),
    /// Everyone meets everyone twice, once with each colour.
    DoubleRoundRobin,
    Keizer(#[schema(inline)] keizer::Keizer),
}

/// This is the only place that tells the formats apart.
impl Deref for Format {
    type Target = dyn FormatRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Knockout(rules) => rules,
            Self::Swiss(rules) => rules,
            Self::Arena(rules) => rules,
            Self::RoundRobin => &round_robin::RoundRobin::Single,
            Self::Groups(rules) => rules,
            Self::DoubleKnockout(rules) => rules,
            Self::DoubleRoundRobin => &round_robin::RoundRobin::Double,
            Self::Keizer(rules) => rules,
        }
    }
}

/// All that differs between formats. `seeds` are always the entrants in seed order.
pub trait FormatRules {
    fn messages(&self) -> Messages;

    /// Returns the settings that the organiser is offered.
    fn settings(&self) -> &'static [Setting];

    /// Returns the values of those settings.
    fn options(&self) -> Options;

    /// Returns the same format with other values for its settings.
    fn with_options(&self, options: Options) -> Format;

    /// Says why a field of this size cannot play it, if it cannot.
    fn check(&self, players: usize) -> Result<(), DrawError>;

    /// Lays down every match, or only the first round if it pairs round by round. They have no tables yet.
    fn draw(&self, seeds: &[Entrant]) -> Result<Vec<Pairing>, DrawError>;

    /// Returns the parts that its matches can belong to, leaving finals aside. The part decides how a match is treated:
    /// one in [`Part::Main`] names its players and scores points, and those of a bracket make a whole tree.
    fn parts(&self) -> &'static [Part];

    /// Whether it has a set number of rounds, each paired from the results before it. Players can then sit rounds out,
    /// and a round can be changed by hand or taken back. Such a format seats everyone who is there, and also implements
    /// [`Self::planned_rounds`] and [`Self::next_round`].
    fn pairs_round_by_round(&self) -> bool;

    /// Whether everyone meets everyone in their group. A player without a match in a round is then idle,
    /// and the results of one who leaves can be annulled.
    fn everyone_meets(&self) -> bool;

    /// Returns how many rounds are paired one after another for this field.
    fn planned_rounds(&self, _players: usize) -> Option<u32> {
        None
    }

    /// Pairs the round after those of the `schedule`, which are all decided. It can take long, so it keeps the
    /// `watch` informed, and stops if that is called off.
    fn next_round(&self, _seeds: &[Entrant], _schedule: &Schedule, _watch: &Watch) -> Option<Proposal> {
        None
    }

    /// Whether it is played in rounds. One that is not makes each match when a table is free for it, until it is
    /// closed. Its [`Self::draw`] is its first match, and it implements [`Self::next_matches`].
    fn has_rounds(&self) -> bool {
        true
    }

    /// Pairs as many as it can of those who are `waiting`, who are in the order of their waits. The first of the new
    /// matches is the first to get a table, and those that get none are dropped.
    fn next_matches(&self, _seeds: &[Entrant], _schedule: &Schedule, _waiting: &[EntryId]) -> Vec<Pairing> {
        Vec::new()
    }

    /// Whether it is played over many evenings by whoever comes, until it is closed. Such a format implements
    /// [`Self::ladder`], and its [`Self::draw`] is a first round to which everyone has come.
    fn plays_by_evenings(&self) -> bool {
        false
    }

    /// Works out the ranking over all its evenings, which also pairs the next round.
    fn ladder(&self, _seeds: &[Entrant], _schedule: &Schedule) -> Option<Ladder> {
        None
    }

    /// Whether few tournaments want it, so that the form folds it away.
    fn is_rare(&self) -> bool {
        false
    }

    /// Whether the results can leave a field of this size with no way to pair one of its rounds.
    fn may_run_out_of_opponents(&self, _players: usize) -> bool {
        false
    }

    /// Whether its standings come from score cards by FIDE's rules. Each player's card then has a page,
    /// and the tournament can be written as TRF.
    fn has_score_cards(&self) -> bool {
        false
    }

    /// Returns how many groups this field is split into.
    fn group_count(&self, _players: usize) -> usize {
        1
    }

    /// Returns the new or changed pairings that take in a `late` player, who is not among the `seeds`.
    /// Every pair that is made stays as it is.
    fn place_latecomer(&self, seeds: &[Entrant], schedule: &Schedule, late: EntryId)
    -> Result<Vec<Pairing>, DrawError>;

    /// Ranks each group, or the whole field, best first. Players who share a rank stay in seed order.
    fn standings(&self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>>;

    /// Returns the tie-breaks of those standings, in their order.
    fn tie_breaks(&self) -> Vec<TieBreak>;

    /// Returns the columns of those standings.
    fn columns(&self) -> Vec<Column>;

    fn chart(&self) -> ChartKind;
}

/// The keys of a format's messages in `locales/`. A test looks each of them up in every language.
pub struct Messages {
    /// This message names the format, and may use `$rounds`.
    pub name: &'static str,
    /// A line that helps to choose it.
    pub hint: &'static str,
    /// How it ranks, which may use `$order` for its tie-breaks.
    pub ranking: &'static str,
}

/// How a draw is pictured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartKind {
    Bracket,
    /// Each player against each other, with a table for each group.
    CrossTable,
    /// Each player's opponent and result, with a column for each round, or without rounds for each of their games.
    RoundTable,
    /// Each player's place after each evening, as a line.
    Race,
}

impl Format {
    /// The largest field of any format.
    pub const MOST_PLAYERS: usize = 5_000;
    pub const MOST_ROUNDS: u32 = 30;
    /// No lesson or tournament without rounds is longer than a day in a hall.
    pub const MOST_MINUTES: u32 = 720;

    /// Returns the rounds in which so many players all meet once. In an odd field, each also sits one out.
    pub fn rounds_for_all_to_meet(players: usize) -> usize {
        players.next_multiple_of(2) - 1
    }

    /// Returns every format, with its default settings.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// Suggests a format in which everyone plays all day: a round robin while that takes no more rounds than a
    /// Swiss tournament would.
    pub fn suggested(players: usize) -> Self {
        if players <= 6 { Self::RoundRobin } else { Self::Swiss(swiss::Swiss::default()) }
    }

    /// Returns the format that a club plays over its year.
    pub fn for_a_club() -> Self {
        Self::Keizer(keizer::Keizer::default())
    }

    /// Whether each of its rounds is paired from the results before it, so that there are standings after each.
    pub fn pairs_from_results(self) -> bool {
        self.pairs_round_by_round() || self.plays_by_evenings()
    }

    /// Returns the word that names it in forms and in the API.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether the two differ in their settings at most.
    pub fn is_same_kind(self, other: Self) -> bool {
        self.key() == other.key()
    }

    pub fn has(self, setting: Setting) -> bool {
        self.settings().contains(&setting)
    }

    /// Whether it is played in a bracket from the start.
    pub fn starts_in_bracket(self) -> bool {
        self.parts().contains(&Part::Bracket)
    }

    /// Returns it with this many rounds, if it has that setting.
    #[must_use]
    pub fn with_rounds(self, rounds: Option<u32>) -> Self {
        self.with_options(Options { rounds, ..self.options() })
    }

    /// Returns its [`FormatRules::standings`], with those who get no rank moved to the end of each group.
    pub fn group_standings(self, seeds: &[Entrant], schedule: &Schedule) -> Vec<Vec<Standing>> {
        let unranked = unranked(seeds, schedule);
        self.standings(seeds, schedule).into_iter().map(|rows| set_aside(rows, &unranked)).collect()
    }
}

impl Default for Format {
    fn default() -> Self {
        Self::Knockout(knockout::Knockout::default())
    }
}

fn check_field_size(players: usize, most: usize) -> Result<(), DrawError> {
    match players {
        ..2 => Err(DrawError::TooFewPlayers),
        _ if players > most => Err(DrawError::TooManyPlayers { most }),
        _ => Ok(()),
    }
}
