//! A row of a result sheet as the report that the form would have made.

use super::Problem;
use crate::app::exchange::tournament_reports::TournamentReports;
use crate::files::results::{Line, Moves, Verdict, Who};
use crate::game::{Rules, Turn, replay_recorded};
use crate::referee::{BySide, Ending, GameReport, Leg, Reason, Refusal, Report, Side};
use crate::store::matches::reports::JudgedReport;
use crate::tournament::Match;

pub(super) fn build(
    line: &Line,
    recorded: &TournamentReports,
    subject: &Match,
    side_of: impl Fn(&Who) -> Result<Side, Problem>,
) -> Result<Report, Problem> {
    let verdicts = || line.verdicts.iter().chain(&line.rematch_verdict);
    if verdicts().any(|verdict| *verdict == Verdict::NoShow) {
        let is_all = verdicts().count() == 1 && line.stones.is_none() && line.game.list.is_none() && !line.goes_on();
        return if is_all { Ok(Report::NO_SHOW) } else { Err(Problem::Refused(Refusal::NoShowContradicted.into())) };
    }
    let mut winners = verdicts().filter_map(|verdict| match verdict {
        Verdict::Won(who) | Verdict::WonByForfeit(who) => Some(side_of(who)),
        Verdict::Level | Verdict::NoShow => None,
    });
    let winner = winners.next().transpose()?;
    for other in winners {
        if Some(other?) != winner {
            return Err(Problem::WinnersDiffer);
        }
    }
    let played = |leg, moves: &Moves, ended| {
        let starter = moves.starter.as_ref().map(&side_of).transpose()?.or(recorded.starter(subject, leg));
        let kept_because = moves.kept_because.clone().filter(|_| moves.list.is_some());
        Ok(GameReport { starter, moves: moves.list.clone(), kept_because, ..GameReport::new(ended) })
    };
    let said_ending = line
        .ending
        .or(verdicts().any(|verdict| matches!(verdict, Verdict::WonByForfeit(_))).then_some(Ending::Forfeit));
    let stored = recorded.reports.get(&subject.id).map(|judged| &judged.report);
    let has_details = line.stones.is_some() || line.game.list.is_some();
    let is_level = line.verdicts.contains(&Verdict::Level);

    let game_ending = match () {
        () if line.goes_on() && has_details => Some(Ending::Time),
        () if line.goes_on() || is_level => Some(Ending::Level),
        () => said_ending.or(line.stones.map(|_| Ending::Time)).or(has_details.then_some(Ending::Unstated)),
    };
    let first = side_of(&Who::Listed(0))?;
    let stones = line.stones.map(|counts| BySide::from_fn(|side| counts[usize::from(side != first)]));
    let no_capture = line.no_capture && !line.has_rematch();
    let game = game_ending
        .map(|ended| Ok(GameReport { stones, no_capture, ..played(Leg::Game, &line.game, ended)? }))
        .transpose()?;

    let rematch_ending = match line.rematch_verdict {
        _ if !line.has_rematch() => None,
        Some(Verdict::Level) => Some(Ending::Time),
        None if line.toss.is_some() => Some(Ending::Time),
        None => said_ending.or(Some(Ending::Unstated)),
        Some(_) => said_ending.filter(|&ended| ended != Ending::Time).or(Some(Ending::Capture)),
    };
    let rematch = rematch_ending.map(|ended| played(Leg::Rematch, &line.rematch, ended)).transpose()?;
    let toss = line.toss.as_ref().map(&side_of).transpose()?;

    // A row that tells only the later steps goes on from those on record.
    let so_far = stored.filter(|_| line.goes_on() && !has_details && subject.decision().is_none());
    let game = so_far.and_then(|report| report.game.clone()).or(game);
    let rematch = rematch.or(so_far.and_then(|report| report.rematch.clone()));
    Ok(Report { winner, game, rematch, toss, no_show: false })
}

/// Whether `stored` has the same outcome, and all that `new` tells of it. It may well have more.
pub(super) fn adds_nothing(new: &JudgedReport, stored: &JudgedReport) -> bool {
    let same_outcome = match (new.ruling.decision(), stored.ruling.decision()) {
        (Some(new), Some(stored)) => {
            new.winner == stored.winner && [Reason::Reported, stored.reason].contains(&new.reason)
        }
        _ => new.ruling == stored.ruling,
    };
    let is_on_record = |(leg, game): (Leg, &GameReport)| {
        let old = stored.report.leg(leg);
        let rules = stored.settings.rules(leg);
        let has_moves = |moves| {
            old.is_some_and(|old| {
                old.starter == game.starter && old.move_list().is_some_and(|old| same_moves(rules, old, moves))
            })
        };
        game.stones.is_none_or(|stones| old.is_some_and(|old| old.stones == Some(stones)))
            && game.move_list().is_none_or(has_moves)
    };
    same_outcome && new.report.games().all(is_on_record)
}

fn same_moves(rules: Rules, a: &str, b: &str) -> bool {
    let turns = |text| {
        let mut turns: Vec<Turn> = Vec::new();
        replay_recorded(rules, text, |turn, _| turns.push(turn)).ok().map(|_| turns)
    };
    a.split_whitespace().eq(b.split_whitespace()) || turns(a).is_some_and(|a| Some(a) == turns(b))
}
