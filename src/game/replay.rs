use std::ops::Range;

use super::notation::{Header, Item, Reader};
use super::{Claim, Fault, MAX_TURNS, Outcome, Position, Rules, Turn};

/// A move list in which every turn is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The position after the last turn.
    pub position: Position,
    /// How many turns were played, passes included.
    pub turns: usize,
    pub(crate) claim: Option<Claim>,
}

impl Replay {
    /// Whether the game ended on the board in another way than the record states.
    pub(crate) fn contradicts_claim(&self) -> bool {
        let shown = self.position.outcome().map(|outcome| match outcome {
            Outcome::Won(player, _) => Claim::Winner(player),
            Outcome::Tie => Claim::Draw,
        });
        self.claim.zip(shown).is_some_and(|(claim, shown)| claim != shown)
    }
}

/// The first turn of a move list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("turn {turn}: {fault}")]
#[non_exhaustive]
pub struct ReplayError {
    /// Its number, counting single turns from 1.
    pub turn: usize,
    /// What is wrong with it.
    pub fault: Fault,
    /// The position before it.
    pub position: Position,
    /// Where it stands in the text, in bytes.
    pub span: Range<usize>,
}

/// Replays one game, written in a1–g7 notation, as PGN, or as PlayOK or GoldToken export it.
/// Comments and variations are passed over. Move numbers are optional, but must not show a turn to be missing.
///
/// # Errors
///
/// Stops at the first turn that is illegal or cannot be read. Nothing unreadable is skipped.
pub fn replay(rules: Rules, text: &str) -> Result<Replay, ReplayError> {
    replay_each(rules, text, |_, _| ())
}

/// As [`replay`], showing each legal turn and the position after it to `visit`.
pub(crate) fn replay_each(rules: Rules, text: &str, visit: impl FnMut(Turn, &Position)) -> Result<Replay, ReplayError> {
    replay_with(rules, text, true, visit)
}

/// As [`replay_each`], for a list that is on record. Version 0.1.0 did not check move numbers, and what it accepted
/// must keep its result.
pub(crate) fn replay_recorded(
    rules: Rules,
    text: &str,
    visit: impl FnMut(Turn, &Position),
) -> Result<Replay, ReplayError> {
    replay_with(rules, text, false, visit)
}

fn replay_with(
    rules: Rules,
    text: &str,
    checks_numbers: bool,
    mut visit: impl FnMut(Turn, &Position),
) -> Result<Replay, ReplayError> {
    let header = Header::of(text);
    let mut game = Replay { position: Position::new(rules), turns: 0, claim: header.claim() };
    if let Some((span, fault)) = header.objection(rules.variant) {
        return Err(ReplayError { turn: 1, fault, position: game.position, span });
    }
    let mut closed = false;
    for (span, item) in Reader::new(text, &header) {
        if !checks_numbers && item.as_ref().is_err_and(Fault::is_a_gap) {
            continue;
        }
        let step = item.and_then(|item| match item {
            Item::End(Some(claim)) if game.claim.is_some_and(|stated| stated != claim) => Err(Fault::TwoResults),
            Item::End(claim) => {
                (game.claim, closed) = (game.claim.or(claim), true);
                Ok(())
            }
            Item::Turn(_) if closed => Err(Fault::AfterResult),
            Item::Turn(_) if game.turns == MAX_TURNS => Err(Fault::TooLong),
            Item::Turn(turn) => {
                game.position.play(turn).map_err(|rule| Fault::Illegal(turn, rule))?;
                game.turns += 1;
                visit(turn, &game.position);
                Ok(())
            }
        });
        step.map_err(|fault| ReplayError { turn: game.turns + 1, fault, position: game.position, span })?;
    }
    Ok(game)
}
