//! The search for mends: one change at any turn up to the refused one, and two changes where one is not enough.

use super::{Change, ChangeKind, Mend, Written};
use crate::game::{Claim, Position, Rules, Turn};

/// The search stops after playing so many turns, whatever the list.
const MOST_PLAYS: usize = 600_000;
/// Working out a cost takes about as long as playing so many turns.
const PLAYS_TO_A_COST: usize = 30;
/// So many first changes are followed by a second, those that get furthest first.
const MOST_FIRST_CHANGES: usize = 40;
/// No more candidates than this are kept, so that the time to write them out is bounded too.
const MOST_KEPT: usize = 100;
/// A turn that is written out of place is at most so far from where it belongs.
const LONGEST_SWAP: usize = 2;

/// These are the costs of the slips, beside [`miswriting`].
const LOST_ON_TIME: u32 = 2;
const MISNUMBERED: u32 = 2;
const LEFT_BLANK: u32 = 3;
const SWAP: u32 = 3;
const WRITTEN_TWICE: u32 = 2;
const UNMARKED_PASS: u32 = 3;
const LEFT_OUT: u32 = 4;
const EXTRA: u32 = 5;
/// This is added where the game does not end with the list, since a slip seldom makes a game end just there.
const UNFINISHED: u32 = 1;
/// This is added where the list states another winner.
const AGAINST_THE_CLAIM: u32 = 1;

/// One change to a sheet. The index is that of the sheet as the edits before it have left it.
#[derive(Clone, Copy)]
enum Edit {
    Replace(usize, Turn),
    Swap(usize, usize),
    Insert(usize, Turn),
    Remove(usize),
    /// This takes out two blanks, as the number after them was wrong.
    Renumber(usize),
}

impl Edit {
    fn index(self) -> usize {
        let (Self::Replace(at, _) | Self::Swap(at, _) | Self::Insert(at, _) | Self::Remove(at) | Self::Renumber(at)) =
            self;
        at
    }

    fn apply(self, sheet: &mut Vec<Written>) {
        match self {
            Self::Replace(at, turn) => sheet[at] = Written::Turn(turn),
            Self::Swap(at, other) => sheet.swap(at, other),
            Self::Insert(at, turn) => sheet.insert(at, Written::Turn(turn)),
            Self::Remove(at) => drop(sheet.remove(at)),
            Self::Renumber(at) => drop(sheet.drain(at..at + 2)),
        }
    }

    /// Returns what the edit puts at its index, and where the sheet goes on after that.
    fn rewrite<'a>(self, sheet: &[Written<'a>]) -> ([Option<Written<'a>>; LONGEST_SWAP + 1], usize) {
        match self {
            Self::Replace(at, turn) => ([Some(Written::Turn(turn)), None, None], at + 1),
            Self::Swap(at, other) => {
                ([Some(sheet[other]), sheet[at + 1..other].first().copied(), Some(sheet[at])], other + 1)
            }
            Self::Insert(at, turn) => ([Some(Written::Turn(turn)), None, None], at),
            Self::Remove(at) => ([None; 3], at + 1),
            Self::Renumber(at) => ([None; 3], at + 2),
        }
    }
}

/// A legal list, as the edits that make it.
struct Found {
    edits: Vec<Edit>,
    cost: u32,
    end: Position,
}

/// An edit that was tried, and how many entries at the end of the sheet it leaves unplayed.
struct Trial {
    edit: Edit,
    cost: u32,
    unplayed: usize,
    end: Position,
}

struct Search {
    rules: Rules,
    plays_left: usize,
}

/// Returns the mends of a sheet, each after its cost.
pub(super) fn run(rules: Rules, sheet: &[Written], claim: Option<Claim>) -> Vec<(u32, Mend)> {
    let mut search = Search { rules, plays_left: MOST_PLAYS };
    let blanks = sheet.iter().filter(|written| matches!(written, Written::Blank(_))).count();
    let (positions, unplayed) = search.positions(sheet);
    let as_written = positions.last().filter(|_| unplayed == 0 && !has_surplus(sheet));
    let mut found: Vec<Found> = as_written.map(|&end| Found { edits: Vec::new(), cost: 0, end }).into_iter().collect();
    let (legal, mut further): (Vec<_>, Vec<_>) =
        search.trials(sheet, 0).into_iter().partition(|trial| trial.unplayed == 0);
    found.extend(legal.into_iter().map(|Trial { edit, cost, end, .. }| Found { edits: vec![edit], cost, end }));
    further.sort_by_key(|trial| (trial.unplayed, trial.cost));
    let second_changes = if found.is_empty() { MOST_FIRST_CHANGES } else { 0 };
    for first in further.iter().take(second_changes) {
        let mut changed = sheet.to_vec();
        first.edit.apply(&mut changed);
        let legal = search.trials(&changed, first.edit.index() + 1).into_iter().filter(|second| second.unplayed == 0);
        found.extend(legal.map(|second| Found {
            edits: vec![first.edit, second.edit],
            cost: first.cost + second.cost,
            end: second.end,
        }));
    }
    for each in &mut found {
        let is_filled =
            |edit: &&Edit| matches!((edit, sheet.get(edit.index())), (Edit::Replace(..), Some(Written::Blank(_))));
        let renumbered = each.edits.iter().filter(|edit| matches!(edit, Edit::Renumber(_))).count();
        let passes = blanks.saturating_sub(each.edits.iter().filter(is_filled).count() + 2 * renumbered);
        each.cost += LOST_ON_TIME * u32::try_from(passes).unwrap_or_default();
        each.cost += if each.end.outcome().is_none() { UNFINISHED } else { 0 };
    }
    // Among equals, the one nearest to the refused turn comes first, which is the order that they were tried in.
    found.sort_by_key(|each| each.cost);
    let mends = found.iter().take(MOST_KEPT).map(|each| (each.cost, each.mend(sheet, claim)));
    mends.map(|(cost, mend)| (cost + if mend.is_against_its_claim() { AGAINST_THE_CLAIM } else { 0 }, mend)).collect()
}

fn has_surplus(sheet: &[Written]) -> bool {
    sheet.iter().any(|written| matches!(written, Written::Surplus(_)))
}

impl Search {
    /// Plays as many of the entries as are legal, and returns how many that were.
    fn play<'a>(&mut self, position: &mut Position, entries: impl Iterator<Item = Written<'a>>) -> usize {
        let is_legal = |written: &Written| written.turn().is_some_and(|turn| position.play(turn).is_ok());
        let played = entries.take_while(is_legal).count();
        self.plays_left = self.plays_left.saturating_sub(played + 1);
        played
    }

    /// Returns the position before each entry up to the first that is refused, and how many are left from that one on.
    fn positions(&mut self, sheet: &[Written]) -> (Vec<Position>, usize) {
        let mut position = Position::new(self.rules);
        let mut positions = vec![position];
        for &written in sheet {
            if self.play(&mut position, [written].into_iter()) == 0 {
                break;
            }
            positions.push(position);
        }
        let unplayed = sheet.len() + 1 - positions.len();
        (positions, unplayed)
    }

    /// Tries every edit from the refused turn back to the index `earliest`, and returns those that get further.
    fn trials(&mut self, sheet: &[Written], earliest: usize) -> Vec<Trial> {
        let (positions, unplayed) = self.positions(sheet);
        let surplus = sheet.iter().position(|written| matches!(written, Written::Surplus(_)));
        let blank = sheet.iter().position(|written| matches!(written, Written::Blank(_)));
        // Where only the numbers are wrong, the slip is in the line that they point at.
        let (first, last) = match (surplus, blank) {
            (Some(at), _) => (at.saturating_sub(2), at),
            (None, Some(at)) if unplayed == 0 => (at, at),
            _ => (earliest, sheet.len()),
        };
        let mut trials = Vec::new();
        for at in (first..(last + 1).min(positions.len()).min(sheet.len())).rev() {
            for edit in edits(sheet, at, &positions[at]) {
                let is_allowed = match edit {
                    _ if self.plays_left == 0 => return trials,
                    _ if surplus.is_some() => matches!(edit, Edit::Remove(_)),
                    Edit::Replace(..) | Edit::Renumber(_) if unplayed == 0 => matches!(sheet[at], Written::Blank(_)),
                    _ => unplayed > 0,
                };
                let (changed, rest) = edit.rewrite(sheet);
                let entries = changed.iter().flatten().chain(&sheet[rest..]).copied();
                let mut end = positions[at];
                let length = changed.iter().flatten().count() + sheet.len() - rest;
                let left = if is_allowed { length - self.play(&mut end, entries) } else { usize::MAX };
                // A change that only gets past the refused turn is no first of two.
                if left == 0 || left.saturating_add(1) < unplayed {
                    self.plays_left = self.plays_left.saturating_sub(PLAYS_TO_A_COST);
                    trials.push(Trial { edit, cost: cost(sheet, edit), unplayed: left, end });
                }
            }
        }
        trials
    }
}

/// Lists the edits at one index.
fn edits(sheet: &[Written], at: usize, position: &Position) -> Vec<Edit> {
    let written = sheet[at];
    let is_skipped_line =
        matches!(sheet[at..], [Written::Blank(Some(first)), Written::Blank(Some(second)), ..] if first == second);
    let mut edits = Vec::new();
    for turn in position.legal_turns().chain([Turn::Pass]) {
        edits.extend((Some(turn) != written.turn()).then_some(Edit::Replace(at, turn)));
        edits.push(Edit::Insert(at, turn));
    }
    edits.extend((at + 1..sheet.len()).take(LONGEST_SWAP).map(|other| Edit::Swap(at, other)));
    edits.extend(if matches!(written, Written::Blank(_)) {
        is_skipped_line.then_some(Edit::Renumber(at))
    } else {
        Some(Edit::Remove(at))
    });
    edits
}

fn cost(sheet: &[Written], edit: Edit) -> u32 {
    let is_blank = |at: usize| matches!(sheet[at], Written::Blank(_));
    let is_twice =
        |at: usize| sheet[at.saturating_sub(LONGEST_SWAP)..at].iter().any(|each| each.turn() == sheet[at].turn());
    match edit {
        Edit::Replace(at, turn) if !is_blank(at) => miswriting(&sheet[at].text().to_ascii_lowercase(), turn),
        Edit::Insert(_, Turn::Pass) => UNMARKED_PASS,
        Edit::Replace(..) => LEFT_BLANK,
        Edit::Insert(..) => LEFT_OUT,
        Edit::Swap(_, other) if !is_blank(other) => SWAP,
        // The blank is the other player's, which is as likely.
        Edit::Swap(..) => 0,
        Edit::Renumber(_) => MISNUMBERED,
        Edit::Remove(at) if is_twice(at) => WRITTEN_TWICE,
        Edit::Remove(_) => EXTRA,
    }
}

/// Says how unlikely it is that `text` was written for this turn: 2 for each wrong character, and as much for a
/// capture that was forgotten or made up, or for a move written backwards.
fn miswriting(text: &str, turn: Turn) -> u32 {
    const ONE_SLIP: u32 = 2;
    let played = turn.to_string();
    let without_capture = |text: &str| text.split('x').next().unwrap_or_default().to_owned();
    let backwards = match turn {
        Turn::Stone { from: Some(from), to, takes } => Turn::Stone { from: Some(to), to: from, takes }.to_string(),
        _ => String::new(),
    };
    match () {
        () if without_capture(text) == played || without_capture(&played) == text || backwards == text => ONE_SLIP,
        // A dash or the like is how a child marks a lost turn.
        () if turn == Turn::Pass && !text.contains(char::is_alphanumeric) => LOST_ON_TIME,
        () => ONE_SLIP * u32::try_from(strsim::levenshtein(text, &played)).unwrap_or(u32::from(u8::MAX)),
    }
}

impl Found {
    fn mend(&self, written: &[Written], claim: Option<Claim>) -> Mend {
        let mut sheet = written.to_vec();
        let mut changes = Vec::new();
        for &edit in &self.edits {
            let at = edit.index();
            let kind = match (edit, sheet[at]) {
                (Edit::Renumber(_), Written::Blank(Some(number))) => Some(ChangeKind::Misnumbered(number)),
                // The blank is told below, in its new place.
                (Edit::Swap(_, other), _) if matches!(sheet[other], Written::Blank(_)) => None,
                (Edit::Swap(_, other), _) => Some(ChangeKind::SwappedWith(other + 1)),
                (Edit::Insert(..), _) | (_, Written::Blank(_)) => Some(ChangeKind::LeftOut),
                (Edit::Remove(_), written) => Some(ChangeKind::Extra(written.text())),
                (_, written) => Some(ChangeKind::Miswritten(written.text())),
            };
            changes.extend(kind.map(|kind| Change { turn: at + 1, kind }));
            edit.apply(&mut sheet);
        }
        let blanks = (1..).zip(&sheet).filter(|(_, written)| matches!(written, Written::Blank(_)));
        changes.extend(blanks.map(|(turn, _)| Change { turn, kind: ChangeKind::LeftOut }));
        changes.sort_by_key(|change| change.turn);
        Mend { changes, turns: sheet.iter().filter_map(|written| written.turn()).collect(), end: self.end, claim }
    }
}
