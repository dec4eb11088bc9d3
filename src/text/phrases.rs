//! The terms of the game and of tournaments, in words.

use super::{Language, t};
use crate::game::{DiagonalMills, FullBoard, Player, Variant};
use crate::referee::{Leg, Reason, Settings, Side, SlipEnding};
use crate::tournament::ranking::teams::Team;
use crate::tournament::ranking::totals::Measure;
use crate::tournament::ranking::{Column, Figure};
use crate::tournament::{Concession, Gender, Standing, TieBreak, Visibility};

/// A term that has a name in each language.
pub trait Named {
    fn name(&self, l: Language) -> String;
}

impl Named for Variant {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Nine => t!(l, "variant-nine"),
            Self::Twelve => t!(l, "variant-twelve"),
        }
    }
}

impl Named for Side {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Light => t!(l, "side-light"),
            Self::Dark => t!(l, "side-dark"),
        }
    }
}

impl Named for Player {
    fn name(&self, l: Language) -> String {
        match self {
            Self::First => t!(l, "player-first"),
            Self::Second => t!(l, "player-second"),
        }
    }
}

impl Named for Leg {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Game => t!(l, "leg-game"),
            Self::Rematch => t!(l, "leg-rematch"),
        }
    }
}

impl Named for Gender {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Female => t!(l, "gender-female"),
            Self::Male => t!(l, "gender-male"),
        }
    }
}

impl Named for TieBreak {
    fn name(&self, l: Language) -> String {
        match self {
            Self::DirectEncounter => t!(l, "tie-break-direct-encounter"),
            Self::BuchholzCut1 => t!(l, "tie-break-buchholz-cut-1"),
            Self::BuchholzCut2 => t!(l, "tie-break-buchholz-cut-2"),
            Self::MedianBuchholz => t!(l, "tie-break-median-buchholz"),
            Self::Buchholz => t!(l, "tie-break-buchholz"),
            Self::SonnebornBerger => t!(l, "tie-break-sonneborn-berger"),
            Self::Wins => t!(l, "tie-break-wins"),
            Self::Progressive => t!(l, "tie-break-progressive"),
            Self::StoneDifference => t!(l, "tie-break-stone-difference"),
            Self::Lot => t!(l, "tie-break-lot"),
            Self::FewerGames => t!(l, "tie-break-fewer-games"),
            Self::OpponentsMean => t!(l, "tie-break-opponents-mean"),
        }
    }
}

pub fn tie_break_meaning(l: Language, tie_break: TieBreak) -> String {
    match tie_break {
        TieBreak::DirectEncounter => t!(l, "meaning-direct-encounter"),
        TieBreak::BuchholzCut1 => t!(l, "meaning-buchholz-cut-1"),
        TieBreak::BuchholzCut2 => t!(l, "meaning-buchholz-cut-2"),
        TieBreak::MedianBuchholz => t!(l, "meaning-median-buchholz"),
        TieBreak::Buchholz => t!(l, "meaning-buchholz"),
        TieBreak::SonnebornBerger => t!(l, "meaning-sonneborn-berger"),
        TieBreak::Wins => t!(l, "meaning-wins"),
        TieBreak::Progressive => t!(l, "meaning-progressive"),
        TieBreak::StoneDifference => t!(l, "meaning-stone-difference"),
        TieBreak::Lot => t!(l, "meaning-lot"),
        TieBreak::FewerGames | TieBreak::OpponentsMean => tie_break.name(l),
    }
}

impl Named for Column {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Played => t!(l, "column-played"),
            Self::Wins => t!(l, "column-wins"),
            Self::Draws => t!(l, "column-draws"),
            Self::Losses => t!(l, "column-losses"),
            Self::Points => t!(l, "points"),
            Self::Movement => t!(l, "column-movement"),
            Self::Evenings => t!(l, "column-evenings"),
            Self::TieBreak(tie_break) => tie_break.name(l),
        }
    }
}

/// Returns the short heading of a tie-break's column, where it has one.
pub fn abbreviation(tie_break: TieBreak) -> Option<&'static str> {
    match tie_break {
        TieBreak::BuchholzCut1 => Some("BH-1"),
        TieBreak::BuchholzCut2 => Some("BH-2"),
        TieBreak::MedianBuchholz => Some("BH-M"),
        TieBreak::Buchholz => Some("BH"),
        TieBreak::SonnebornBerger => Some("SB"),
        TieBreak::Progressive => Some("PS"),
        TieBreak::StoneDifference => Some("±"),
        TieBreak::OpponentsMean => Some("Ø"),
        TieBreak::DirectEncounter | TieBreak::Wins | TieBreak::Lot | TieBreak::FewerGames => None,
    }
}

/// Writes one cell of the standings, which is blank where the row has no such figure.
pub fn cell(l: Language, of: &Standing, column: Column) -> String {
    match of.figure(column) {
        Some(Figure::Difference(places)) if column == Column::Movement => match places.signum() {
            1 => format!("▲{places}"),
            -1 => format!("▼{}", -places),
            _ => "–".to_owned(),
        },
        Some(Figure::Count(count)) => count.to_string(),
        Some(Figure::Difference(difference)) => difference.to_string(),
        Some(Figure::Score(score)) => l.score(score),
        Some(Figure::Mean(mean)) => l.mean(mean),
        None => String::new(),
    }
}

impl Named for SlipEnding {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Board => t!(l, "way-board"),
            Self::Count => t!(l, "way-count"),
            Self::Rematch => t!(l, "way-rematch"),
            Self::Toss => t!(l, "way-toss"),
            Self::TossAtOnce => t!(l, "way-toss-at-once"),
            Self::Draw => t!(l, "way-draw"),
            Self::Resignation => t!(l, "concede-resignation"),
            Self::Forfeit => t!(l, "concede-forfeit"),
        }
    }
}

impl Named for Team {
    fn name(&self, l: Language) -> String {
        match self {
            Self::School => t!(l, "teams-school"),
            Self::Class => t!(l, "field-class"),
        }
    }
}

impl Named for Visibility {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Private => t!(l, "visibility-private"),
            Self::ShortNames => t!(l, "visibility-short"),
            Self::FullNames => t!(l, "visibility-full"),
        }
    }
}

impl Named for Measure {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Place => t!(l, "measure-place"),
            Self::Points => t!(l, "measure-points"),
        }
    }
}

/// Says whether an objection is upheld, rejected or still open.
pub fn objection_outcome(l: Language, is_upheld: Option<bool>) -> String {
    match is_upheld {
        Some(true) => t!(l, "objection-upheld"),
        Some(false) => t!(l, "objection-rejected"),
        None => t!(l, "objection-open"),
    }
}

pub fn measure_meaning(l: Language, measure: Measure) -> String {
    match measure {
        Measure::Place => t!(l, "meaning-place"),
        Measure::Points => t!(l, "meaning-points"),
    }
}

impl Named for Concession {
    fn name(&self, l: Language) -> String {
        match self {
            Self::SchoolmatesMeet => t!(l, "schoolmates-meet"),
            Self::ColoursRelaxed => t!(l, "colours-relaxed"),
            Self::NoPairing => t!(l, "no-pairing"),
        }
    }
}

impl Named for Reason {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Reported => t!(l, "reason-reported"),
            Self::TwoStones => t!(l, "reason-two-stones"),
            Self::Blocked => t!(l, "reason-blocked"),
            Self::StoneCount => t!(l, "reason-stone-count"),
            Self::FirstCapture => t!(l, "reason-first-capture"),
            Self::Toss => t!(l, "reason-toss"),
            Self::Resignation => t!(l, "reason-resignation"),
            Self::Forfeit => t!(l, "reason-forfeit"),
            Self::Disqualification => t!(l, "reason-disqualification"),
            Self::Draw => t!(l, "reason-draw"),
            Self::NoShow => t!(l, "reason-no-show"),
        }
    }
}

/// Each setting in a few words, always in the same order.
fn settings(l: Language, settings: &Settings) -> [String; 9] {
    let either = |on: bool, yes: String, no: String| if on { yes } else { no };
    [
        settings.variant.name(l),
        either(
            settings.diagonal_mills == DiagonalMills::Always,
            t!(l, "setting-diagonals-always"),
            t!(l, "setting-diagonals-placing"),
        ),
        either(
            settings.full_board == FullBoard::Tie,
            t!(l, "setting-full-board-tie"),
            t!(l, "setting-full-board-blocked"),
        ),
        either(settings.light_starts, t!(l, "setting-light-starts"), t!(l, "setting-lot-starts")),
        either(
            settings.toss_without_capture,
            t!(l, "setting-toss-without-capture"),
            t!(l, "setting-rematch-without-capture"),
        ),
        either(settings.draws, t!(l, "setting-draws"), t!(l, "setting-no-draws")),
        t!(l, "setting-turn-minutes", minutes = settings.turn_minutes.get()),
        t!(l, "setting-game-minutes", minutes = settings.game_minutes.get()),
        t!(l, "setting-rematch-minutes", minutes = settings.rematch_minutes.get()),
    ]
}

/// The settings of `after` that `before` does not have.
pub fn changed_settings(l: Language, before: &Settings, after: &Settings) -> Vec<String> {
    settings(l, after)
        .into_iter()
        .zip(settings(l, before))
        .filter(|(after, before)| after != before)
        .map(|(after, _)| after)
        .collect()
}
