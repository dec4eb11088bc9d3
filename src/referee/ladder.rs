//! The steps of a match, in their order.

use super::game::{End, Finding, examine};
use super::{Decision, Ending, GameReport, Leg, Reason, Refusal, Report, Ruling, Settings, Side};

/// Rules on a report.
pub fn judge(report: &Report, settings: &Settings) -> Result<Ruling, Refusal> {
    if report.no_show {
        let decision = Decision { winner: None, reason: Reason::NoShow, verified: false };
        return if *report == Report::NO_SHOW {
            Ok(Ruling::Decided(decision))
        } else {
            Err(Refusal::NoShowContradicted)
        };
    }
    let mut ruling = climb(report, settings)?;
    if let Some(claimed) = report.winner
        && ruling.decision().and_then(|decision| decision.winner) != Some(claimed)
    {
        return Err(Refusal::WinnerContradicted { claimed, shown: ruling });
    }
    if let Ruling::Decided(decision) = &mut ruling {
        decision.verified &= report.games().all(|(_, game)| game.kept_because.is_none());
    }
    Ok(ruling)
}

fn climb(report: &Report, settings: &Settings) -> Result<Ruling, Refusal> {
    let examine = |game, leg| examine(game, leg, settings).map_err(|fault| Refusal::Game(leg, fault));
    let mut last = match &report.game {
        Some(game) => examine(game, Leg::Game)?,
        None => Finding { end: End::Won(None, Reason::Reported), proven: false },
    };
    let rematch_due = match last.end {
        End::Won(..) => false,
        End::Level { no_capture } => !(settings.draws || no_capture && settings.toss_without_capture),
    };
    match (&report.rematch, rematch_due) {
        (Some(rematch), true) => last = examine(rematch, Leg::Rematch)?,
        (Some(_), false) => return Err(Refusal::NoRematchDue),
        (None, true) if report.toss.is_some() => return Err(Refusal::NoTossDue),
        (None, true) => return Ok(Ruling::NeedsRematch),
        (None, false) => {}
    }
    let (winner, reason) = match (last.end, report.toss) {
        (End::Level { .. }, None) if settings.draws => (None, Reason::Draw),
        (End::Level { .. }, None) => return Ok(Ruling::NeedsToss),
        (End::Level { .. }, Some(winner)) if !settings.draws => (Some(winner), Reason::Toss),
        (_, Some(_)) => return Err(Refusal::NoTossDue),
        (End::Won(winner, reason), None) => (Some(winner.or(report.winner).ok_or(Refusal::WinnerNeeded)?), reason),
    };
    Ok(Ruling::Decided(Decision { winner, reason, verified: last.proven }))
}

/// One answer of the arbiter, where a [`Report`] is all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Winner(Side),
    Played { leg: Leg, game: GameReport, winner: Option<Side> },
    Toss(Side),
}

/// Adds a step to a report, or replaces the one it has.
/// The steps after it are kept if they still follow, and dropped if not.
pub fn amend(report: &Report, step: Step, settings: &Settings) -> Report {
    let is_bare_forfeit = |game: &GameReport| game.ended == Ending::Forfeit && game.moves.is_none();
    let (cut, winner) = match step {
        // Where a toss decided, only the toss can have been misreported.
        Step::Winner(winner) if report.toss.is_some() => return amend(report, Step::Toss(winner), settings),
        // Naming the winner of a forfeited match says that it was played after all.
        Step::Winner(winner) if report.game.as_ref().is_some_and(is_bare_forfeit) => {
            return Report { winner: Some(winner), ..Report::default() };
        }
        Step::Winner(winner) => {
            // Naming the winner that a report already has must not cost it its moves and count.
            let told = Report { winner: Some(winner), ..report.clone() };
            return if judge(&told, settings).is_ok() {
                told
            } else {
                Report { winner: Some(winner), ..Report::default() }
            };
        }
        Step::Toss(winner) => return Report { winner: None, toss: Some(winner), ..report.clone() },
        Step::Played { leg: Leg::Game, game, winner } => (Report { game: Some(game), ..Report::default() }, winner),
        Step::Played { leg: Leg::Rematch, game, winner } => {
            (Report { game: report.game.clone(), rematch: Some(game), ..Report::default() }, winner)
        }
    };
    let goes_on = matches!(judge(&cut, settings), Ok(Ruling::NeedsRematch | Ruling::NeedsToss));
    if goes_on && winner.is_none() {
        let rematch = cut.rematch.clone().or_else(|| report.rematch.clone());
        let whole = Report { game: cut.game.clone(), rematch, ..report.clone() };
        if judge(&whole, settings).is_ok() {
            return whole;
        }
    }
    Report { winner, ..cut }
}
