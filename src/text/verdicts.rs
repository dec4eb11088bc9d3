//! Rulings and refusals, in words.

use super::phrases::Named;
use super::{Language, t};
use crate::game::mend::{Change, ChangeKind, Mend};
use crate::game::{Fault, IllegalTurn, MAX_TURNS, ReplayError, Turn};
use crate::referee::{BySide, Decision, GameFault, Leg, Reason, Refusal, Report, Ruling, Settings, Side, judge};
use crate::tournament::Match;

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

/// Says in a few words how a match was decided, with the numbers of a count as the side `first` had them. A bare
/// winner gets no words.
pub fn decided_by(l: Language, of: &Match, first: Side) -> Option<String> {
    let reason = Some(of.decision()?.reason).filter(|&reason| reason != Reason::Reported)?;
    Some(match of.stones.filter(|_| matches!(reason, Reason::StoneCount | Reason::Draw)) {
        Some(stones) => format!("{} {}–{}", reason.name(l), stones[first], stones[!first]),
        None => reason.name(l),
    })
}

/// Tells on one line each step that a match took, and whether its moves prove it.
pub fn account(l: Language, of: &Match) -> Option<String> {
    let decision = of.decision()?;
    let last = decided_by(l, of, Side::Light)?;
    let level = of.stones.filter(|_| matches!(decision.reason, Reason::FirstCapture | Reason::Toss));
    let count = level.map(|stones| format!("{} {}–{}", Reason::StoneCount.name(l), stones.light, stones.dark));
    let last = if decision.reason == Reason::FirstCapture { t!(l, "account-rematch") } else { last };
    let steps = count.into_iter().chain([last]).chain(decision.verified.then(|| t!(l, "verified")));
    Some(steps.collect::<Vec<_>>().join(" · "))
}

/// Returns the letter that stands for a reason in a cross table, with its meaning. A win on the board has none.
pub fn mark(l: Language, reason: Reason) -> Option<(String, String)> {
    let letter = match reason {
        Reason::Reported | Reason::TwoStones | Reason::Blocked | Reason::Draw => return None,
        Reason::StoneCount => t!(l, "mark-stone-count"),
        Reason::FirstCapture => return Some((t!(l, "mark-rematch"), t!(l, "account-rematch"))),
        Reason::Toss => t!(l, "mark-toss"),
        Reason::Resignation => t!(l, "mark-resignation"),
        Reason::Forfeit | Reason::NoShow => return Some((t!(l, "mark-forfeit"), Reason::Forfeit.name(l))),
        Reason::Disqualification => t!(l, "mark-disqualification"),
    };
    Some((letter, reason.name(l)))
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
        GameFault::NothingCounted => t!(l, "fault-nothing-counted"),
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
        Fault::TurnsMissing { number, turns } => t!(l, "turn-missing", number = number, count = turns),
        Fault::Blank => t!(l, "turn-blank"),
        Fault::TurnTooMany { number } => t!(l, "turn-too-many", number = number),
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

/// Asks whether the slip was what this mend takes it to be.
pub fn mend_question(l: Language, mend: &Mend) -> String {
    const MOST_TOLD: usize = 4;
    let played = |turn: usize| mend.turns.get(turn - 1).map(Turn::to_string).unwrap_or_default();
    let question = |&Change { turn, ref kind }: &Change| {
        let pair = turn.div_ceil(2);
        match kind {
            ChangeKind::Miswritten(typed) => {
                t!(l, "mend-miswritten", turn = turn, pair = pair, played = played(turn), typed = typed)
            }
            ChangeKind::SwappedWith(other) => {
                t!(l, "mend-swapped", turn = turn, pair = pair, first = played(turn), second = played(*other))
            }
            ChangeKind::LeftOut if mend.turns.get(turn - 1) == Some(&Turn::Pass) => {
                t!(l, "mend-pass", turn = turn, pair = pair)
            }
            ChangeKind::LeftOut => t!(l, "mend-left-out", turn = turn, pair = pair, played = played(turn)),
            ChangeKind::Extra(typed) => t!(l, "mend-extra", turn = turn, pair = pair, typed = typed),
            ChangeKind::Misnumbered(number) => t!(l, "mend-misnumbered", number = number),
        }
    };
    let more = (mend.changes.len() > MOST_TOLD).then(|| "…".to_owned());
    mend.changes.iter().take(MOST_TOLD).map(question).chain(more).collect::<Vec<_>>().join(" ")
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

/// Says what a report that is not yet filed would decide, with any count of stones.
pub fn reported(l: Language, report: &Report, settings: &Settings, names: &BySide<String>) -> String {
    let said = match judge(report, settings) {
        Ok(ruled) => ruling(l, ruled, names),
        Err(refused) => refusal(l, &refused, names),
    };
    match report.game.as_ref().and_then(|game| game.stones) {
        Some(stones) => format!("{said}: {}", count(stones, names)),
        None => said,
    }
}
