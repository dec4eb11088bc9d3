//! What the report of one game amounts to.

use std::cmp::Ordering;

use super::{BySide, Ending, GameFault, GameReport, Leg, Reason, Settings, Side};
use crate::game::{Claim, FullBoard, Outcome, Replay, Variant, Win, replay_recorded};

#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    /// With no side, only the match's report can say by whom.
    Won(Option<Side>, Reason),
    Level {
        no_capture: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub end: End,
    /// The move list shows it.
    pub proven: bool,
}

pub(super) fn examine(game: &GameReport, leg: Leg, settings: &Settings) -> Result<Finding, GameFault> {
    if game.ended == Ending::Capture && leg == Leg::Game {
        return Err(GameFault::CaptureEndsOnlyRematch);
    }
    if settings.light_starts && game.starter == Some(Side::Dark) {
        return Err(GameFault::LightMustStart);
    }
    if game.kept_because.as_ref().is_some_and(|reason| reason.trim().is_empty()) {
        return Err(GameFault::ReasonNeeded);
    }
    let most = settings.variant.stones();
    if game.stones.is_some_and(|stones| stones.light.max(stones.dark) > most) {
        return Err(GameFault::ImpossibleCount { most });
    }
    match game.move_list().filter(|_| game.kept_because.is_none()) {
        Some(moves) => {
            let starter = settings.starter(game.starter).ok_or(GameFault::StarterNeeded)?;
            let replay = replay_recorded(settings.rules(leg), moves, |_, _| ())
                .map_err(|error| GameFault::Illegal { starter, error })?;
            let finding = from_moves(game, leg, starter, &replay)?;
            with_stated_result(finding, starter, replay.claim)
        }
        None => Ok(Finding { end: from_word(game, leg, settings)?, proven: false }),
    }
}

/// A game with only the arbiter's word for it.
fn from_word(game: &GameReport, leg: Leg, settings: &Settings) -> Result<End, GameFault> {
    let is_out = |side| game.stones.is_some_and(|stones| stones[side] < 3 && stones[!side] >= 3);
    if let (Ending::Board, Leg::Game, Some(loser)) =
        (game.ended, leg, Side::BOTH.into_iter().find(|&side| is_out(side)))
    {
        return Ok(End::Won(Some(!loser), Reason::TwoStones));
    }
    if !matches!(game.ended, Ending::Time | Ending::Level) {
        return Ok(End::Won(None, reason_given(game.ended)));
    }
    if leg == Leg::Rematch {
        return Ok(End::Level { no_capture: true });
    }
    let Some(stones) = game.stones else {
        let level = (game.ended == Ending::Level).then_some(End::Level { no_capture: game.no_capture });
        return level.ok_or(GameFault::CountNeeded);
    };
    let all_on_board = stones.light.min(stones.dark) == settings.variant.stones();
    if all_on_board && settings.variant == Variant::Twelve && settings.full_board == FullBoard::Blocked {
        return Err(GameFault::FullBoardCounted);
    }
    count(game.ended, stones, game.no_capture || all_on_board)
}

fn from_moves(game: &GameReport, leg: Leg, starter: Side, replay: &Replay) -> Result<Finding, GameFault> {
    let position = replay.position;
    let shown = BySide::from_fn(|side| position.on_board(side.player(starter)));
    if let Some(claimed) = game.stones.filter(|&claimed| claimed != shown) {
        return Err(GameFault::CountContradicted { claimed, shown });
    }
    if game.no_capture && position.has_capture() {
        return Err(GameFault::CaptureShown);
    }
    let won = |player, win: Win| End::Won(Some(starter.as_starter_of(player)), win.into());
    let end = match (position.outcome(), game.ended) {
        (Some(Outcome::Won(player, win)), Ending::Time | Ending::Level) => {
            return Err(GameFault::EndedBeforeTime { winner: starter.as_starter_of(player), reason: win.into() });
        }
        (_, Ending::Capture) if !position.has_capture() => return Err(GameFault::NoCaptureShown),
        (Some(Outcome::Won(player, win)), _) => won(player, win),
        (Some(Outcome::Tie), Ending::Board | Ending::Time | Ending::Level | Ending::Unstated) => {
            End::Level { no_capture: true }
        }
        (None, Ending::Board) => return Err(GameFault::NotOver),
        (None, Ending::Time | Ending::Level) if leg == Leg::Rematch => End::Level { no_capture: true },
        (None, Ending::Time | Ending::Level) => count(game.ended, shown, !position.has_capture())?,
        (_, conceded) => return Ok(Finding { end: End::Won(None, reason_given(conceded)), proven: false }),
    };
    Ok(Finding { end, proven: true })
}

/// Holds a move list to the `1-0` at its end, which also says who resigned.
fn with_stated_result(finding: Finding, starter: Side, claim: Option<Claim>) -> Result<Finding, GameFault> {
    let stated = match claim {
        None => return Ok(finding),
        Some(Claim::Winner(player)) => Some(starter.as_starter_of(player)),
        Some(Claim::Draw) => None,
    };
    let shown = match finding.end {
        End::Won(None, reason) => return Ok(Finding { end: End::Won(stated, reason), ..finding }),
        End::Won(winner, _) => winner,
        End::Level { .. } => None,
    };
    if stated == shown { Ok(finding) } else { Err(GameFault::StatedResultContradicted { stated, shown }) }
}

fn count(ended: Ending, stones: BySide<u8>, no_capture: bool) -> Result<End, GameFault> {
    match stones.light.cmp(&stones.dark) {
        Ordering::Equal => Ok(End::Level { no_capture }),
        _ if ended == Ending::Level => Err(GameFault::NotLevel { shown: stones }),
        Ordering::Greater => Ok(End::Won(Some(Side::Light), Reason::StoneCount)),
        Ordering::Less => Ok(End::Won(Some(Side::Dark), Reason::StoneCount)),
    }
}

fn reason_given(ended: Ending) -> Reason {
    match ended {
        Ending::Board | Ending::Unstated => Reason::Reported,
        Ending::Time | Ending::Level => Reason::StoneCount,
        Ending::Capture => Reason::FirstCapture,
        Ending::Resignation => Reason::Resignation,
        Ending::Forfeit => Reason::Forfeit,
        Ending::Disqualification => Reason::Disqualification,
    }
}
