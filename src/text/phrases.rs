//! The terms of the game and the ladder, in words.

use super::{Language, t};
use crate::game::{DiagonalMills, Fault, FullBoard, IllegalTurn, MAX_TURNS, Player, ReplayError, Variant};
use crate::referee::{BySide, Decision, GameFault, Leg, Reason, Refusal, Ruling, Settings, Side};
use crate::tournament::merit::Measure;
use crate::tournament::swiss::{Concession, Options};
use crate::tournament::{Format, Gender, Setup, Standing, TieBreak, Visibility};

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

impl Named for Format {
    fn name(&self, l: Language) -> String {
        match self {
            Self::Knockout(_) => t!(l, "format-knockout"),
            Self::DoubleKnockout { .. } => t!(l, "format-double-knockout"),
            Self::Groups { .. } => t!(l, "format-groups"),
            Self::Swiss(Options { rounds: None, .. }) => t!(l, "format-swiss"),
            Self::Swiss(Options { rounds: Some(rounds), .. }) => t!(l, "format-swiss-rounds", rounds = rounds),
            Self::RoundRobin => t!(l, "format-round-robin"),
            Self::DoubleRoundRobin => t!(l, "format-double-round-robin"),
        }
    }
}

/// The format with its finals.
pub fn plan(l: Language, setup: &Setup) -> String {
    let first = setup.format.name(l);
    if setup.finals.is_some() { t!(l, "format-with-finals", first = first) } else { first }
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
            Self::Buchholz => t!(l, "tie-break-buchholz"),
            Self::SonnebornBerger => t!(l, "tie-break-sonneborn-berger"),
            Self::Wins => t!(l, "tie-break-wins"),
            Self::Progressive => t!(l, "tie-break-progressive"),
            Self::StoneDifference => t!(l, "tie-break-stone-difference"),
            Self::Lot => t!(l, "tie-break-lot"),
        }
    }
}

pub fn tie_break_meaning(l: Language, tie_break: TieBreak) -> String {
    match tie_break {
        TieBreak::DirectEncounter => t!(l, "meaning-direct-encounter"),
        TieBreak::BuchholzCut1 => t!(l, "meaning-buchholz-cut-1"),
        TieBreak::Buchholz => t!(l, "meaning-buchholz"),
        TieBreak::SonnebornBerger => t!(l, "meaning-sonneborn-berger"),
        TieBreak::Wins => t!(l, "meaning-wins"),
        TieBreak::Progressive => t!(l, "meaning-progressive"),
        TieBreak::StoneDifference => t!(l, "meaning-stone-difference"),
        TieBreak::Lot => t!(l, "meaning-lot"),
    }
}

/// A direct encounter has no value of its own.
pub fn tie_break_value(l: Language, tie_break: TieBreak, of: &Standing) -> Option<String> {
    Some(match tie_break {
        TieBreak::DirectEncounter => return None,
        TieBreak::BuchholzCut1 => l.score(of.swiss?.buchholz_cut_1),
        TieBreak::Buchholz => l.score(of.swiss?.buchholz),
        TieBreak::SonnebornBerger => l.score(of.sonneborn_berger?),
        TieBreak::Wins => of.wins.to_string(),
        TieBreak::Progressive => l.score(of.swiss?.progressive),
        TieBreak::StoneDifference => of.swiss?.stone_difference.to_string(),
        TieBreak::Lot => of.swiss?.lot.to_string(),
    })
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

pub fn ruling(l: Language, ruling: Ruling, names: &BySide<String>) -> String {
    match ruling {
        Ruling::NeedsRematch => t!(l, "ruling-needs-rematch"),
        Ruling::NeedsToss => t!(l, "ruling-needs-toss"),
        Ruling::Decided(Decision { reason: Reason::NoShow, .. }) => t!(l, "reason-no-show"),
        Ruling::Decided(Decision { winner: None, .. }) => t!(l, "ruling-draw"),
        Ruling::Decided(Decision { winner: Some(side), reason: Reason::Reported, .. }) => {
            t!(l, "ruling-won", name = names[side])
        }
        Ruling::Decided(Decision { winner: Some(side), reason, .. }) => {
            t!(l, "ruling-won-by", name = names[side], reason = reason.name(l))
        }
    }
}

pub fn refusal(l: Language, refusal: &Refusal, names: &BySide<String>) -> String {
    match refusal {
        Refusal::WinnerNeeded => t!(l, "refusal-winner-needed"),
        Refusal::WinnerContradicted { claimed, shown } => {
            t!(l, "refusal-winner-contradicted", claimed = names[*claimed], shown = ruling(l, *shown, names))
        }
        Refusal::NoRematchDue => t!(l, "refusal-no-rematch-due"),
        Refusal::NoTossDue => t!(l, "refusal-no-toss-due"),
        Refusal::NoShowContradicted => t!(l, "refusal-no-show"),
        Refusal::Game(Leg::Game, fault) => game_fault(l, fault, names),
        Refusal::Game(Leg::Rematch, fault) => t!(l, "refusal-in-rematch", fault = game_fault(l, fault, names)),
    }
}

pub fn count(stones: BySide<u8>, names: &BySide<String>) -> String {
    format!("{} {}, {} {}", names.light, stones.light, names.dark, stones.dark)
}

fn game_fault(l: Language, fault: &GameFault, names: &BySide<String>) -> String {
    let result = |winner: Option<Side>| {
        winner.map_or_else(|| t!(l, "ruling-level"), |side| t!(l, "ruling-won", name = names[side]))
    };
    match *fault {
        GameFault::StarterNeeded => t!(l, "fault-starter-needed"),
        GameFault::LightMustStart => t!(l, "fault-light-must-start"),
        GameFault::Illegal { starter, ref error } => {
            bad_turn(l, error, &names[starter.as_starter_of(error.position.to_move())])
        }
        GameFault::NotOver => t!(l, "fault-not-over"),
        GameFault::NoCaptureShown => t!(l, "fault-no-capture-shown"),
        GameFault::CaptureShown => t!(l, "fault-capture-shown"),
        GameFault::EndedBeforeTime { winner, reason } => {
            t!(l, "fault-ended-before-time", name = names[winner], reason = reason.name(l))
        }
        GameFault::StatedResultContradicted { stated, shown } => {
            t!(l, "fault-stated-result", stated = result(stated), shown = result(shown))
        }
        GameFault::CaptureEndsOnlyRematch => t!(l, "fault-capture-ends-only-rematch"),
        GameFault::NotLevel { shown } => t!(l, "fault-not-level", shown = count(shown, names)),
        GameFault::CountNeeded => t!(l, "fault-count-needed"),
        GameFault::ImpossibleCount { most } => t!(l, "fault-impossible-count", most = most),
        GameFault::FullBoardCounted => t!(l, "fault-full-board-counted"),
        GameFault::CountContradicted { claimed, shown } => {
            t!(l, "fault-count-contradicted", claimed = count(claimed, names), shown = count(shown, names))
        }
        GameFault::ReasonNeeded => t!(l, "fault-reason-needed"),
    }
}

/// Which turn of a move list fails, whose it is, and the rule.
pub fn bad_turn(l: Language, error: &ReplayError, player: &str) -> String {
    let why = match &error.fault {
        Fault::Illegal(turn, rule) => t!(l, "turn-illegal", turn = turn.to_string(), rule = broken_rule(l, *rule)),
        Fault::NoSuchPoint(point) => t!(l, "turn-no-such-point", point = point),
        Fault::DoubleCapture => t!(l, "turn-double-capture"),
        Fault::Unreadable(text) => t!(l, "turn-unreadable", text = text),
        Fault::AfterResult => t!(l, "turn-after-result"),
        Fault::UnclosedRemark => t!(l, "turn-unclosed-remark"),
        Fault::TwoResults => return t!(l, "record-two-results"),
        Fault::SeveralGames => return t!(l, "record-several-games"),
        Fault::SetUp => return t!(l, "record-set-up"),
        Fault::OtherGame(name) => {
            return t!(l, "record-other-game", name = name, game = error.position.variant().name(l));
        }
        Fault::TooLong => t!(l, "turn-too-long", most = MAX_TURNS),
    };
    t!(l, "turn-fails", turn = error.turn, pair = error.turn.div_ceil(2), player = player, why = why)
}

fn broken_rule(l: Language, rule: IllegalTurn) -> String {
    match rule {
        IllegalTurn::GameOver => t!(l, "rule-game-over"),
        IllegalTurn::MustPlace => t!(l, "rule-must-place"),
        IllegalTurn::HandEmpty => t!(l, "rule-hand-empty"),
        IllegalTurn::NotOwnStone(point) => t!(l, "rule-not-own-stone", point = point.to_string()),
        IllegalTurn::Occupied(point) => t!(l, "rule-occupied", point = point.to_string()),
        IllegalTurn::NotAdjacent(from, to) => t!(l, "rule-not-adjacent", from = from.to_string(), to = to.to_string()),
        IllegalTurn::MustCapture => t!(l, "rule-must-capture"),
        IllegalTurn::NoMill => t!(l, "rule-no-mill"),
        IllegalTurn::NoDiagonals => t!(l, "rule-no-diagonals"),
        IllegalTurn::DiagonalAfterPlacing => t!(l, "rule-diagonal-after-placing"),
        IllegalTurn::NothingToTake(point) => t!(l, "rule-nothing-to-take", point = point.to_string()),
        IllegalTurn::Protected(point) => t!(l, "rule-protected", point = point.to_string()),
    }
}
