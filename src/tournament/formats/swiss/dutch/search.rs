//! Finds the first candidate, in the rules' own order, that pairs every mover, floats at most one resident,
//! and has no more faults than [`bounds`](super::bounds) proves that any must. That candidate is the best.
//!
//! A choice is passed over only where the bounds rule it out, so none before it is missed.

use super::bounds::{Faults, Kind, Pool};
use super::contender::Contender;
use super::{Bracket, Pair};

/// The bound tries every kind of resident for every mover.
const MOST_MOVERS: usize = 3;
/// The search may take this many steps for each player. A bracket that needs more is tight, and matching it is quicker.
const STEPS_A_PLAYER: usize = 8;

/// Searches for a pairing of the bracket, and returns `None` to leave it to the general method.
pub(super) fn find(bracket: &Bracket, may_float: impl Fn(usize) -> bool) -> Option<Vec<Pair>> {
    let field = bracket.field;
    if bracket.movers.len() > MOST_MOVERS.min(bracket.residents.len()) {
        return None;
    }
    let mut kinds = Vec::new();
    let mut residents = Vec::new();
    for place in bracket.residents.clone() {
        let kind =
            Kind { preference: field[place].preference, floats: field[place].floats, may_float: may_float(place) };
        let known = kinds.iter().position(|&known| known == kind);
        residents.push(Resident { place, kind: known.unwrap_or(kinds.len()) });
        kinds.extend(known.is_none().then_some(kind));
    }
    let has_downfloater = bracket.members().count() % 2 == 1;
    let mut pool = Pool::new(&kinds, has_downfloater);
    for resident in &residents {
        pool.put(resident.kind, true);
    }
    let movers: Vec<&Contender> = bracket.movers.iter().map(|&mover| &field[mover]).collect();
    let target = pool.bound_with(&movers)?;
    // Then C19 and C21 would tell candidates apart, and the bounds do not know them.
    if target.has_repeated_upfloats() && movers.windows(2).any(|pair| pair[0].score != pair[1].score) {
        return None;
    }

    let mut pairs = Vec::new();
    let mut spent = Faults::default();
    for (nth, &mover) in bracket.movers.iter().enumerate() {
        let mut ruled_out = vec![false; kinds.len()];
        let try_partner = |(index, &Resident { place, kind }): (usize, &Resident)| {
            let faults = Faults::of_mover_pair(movers[nth], kinds[kind])
                .filter(|_| !ruled_out[kind] && field.may_meet(mover, place))?;
            pool.take(kind, true);
            if pool.bound_with(&movers[nth + 1..]).is_some_and(|rest| spent + faults + rest == target) {
                return Some((index, faults));
            }
            pool.put(kind, true);
            ruled_out[kind] = true;
            None
        };
        let (index, faults) = residents.iter().enumerate().find_map(try_partner)?;
        pairs.push((mover, residents.remove(index).place));
        spent = spent + faults;
    }

    let steps_left = STEPS_A_PLAYER * bracket.members().count();
    let mut search =
        Search { bracket, kinds: &kinds, pool: Pool::new(&kinds, has_downfloater), target, pairs, steps_left };
    search.remainder(&residents, spent)?;
    Some(search.pairs)
}

#[derive(Clone, Copy)]
struct Resident {
    place: usize,
    kind: usize,
}

/// How far one player of the upper half has come in trying the lower half.
struct Choice {
    index: usize,
    /// The faults of the pairs before this one.
    spent: Faults,
    /// With an opponent of these kinds the target cannot be met.
    ruled_out: Vec<bool>,
}

struct Search<'a> {
    bracket: &'a Bracket<'a>,
    kinds: &'a [Kind],
    pool: Pool<'a>,
    target: Faults,
    pairs: Vec<Pair>,
    steps_left: usize,
}

impl Search<'_> {
    /// Tries the halves as they are, and then each exchange of one player. Larger exchanges are declined.
    fn remainder(&mut self, players: &[Resident], spent: Faults) -> Option<()> {
        let half = players.len() / 2;
        let exchanges = (1..players.len()).flat_map(|gap| {
            (half.saturating_sub(gap)..half.min(players.len() - gap)).rev().map(move |down| (down, down + gap))
        });
        let empty = self.pool.clone();
        for exchange in [None].into_iter().chain(exchanges.map(Some)) {
            let mut halves = players.to_vec();
            if let Some((down, up)) = exchange {
                halves.swap(down, up);
            }
            let (upper, lower) = halves.split_at_mut(half);
            self.pool = empty.clone();
            for (players, is_lower) in [(&mut *upper, false), (&mut *lower, true)] {
                players.sort_by_key(|player| player.place);
                for player in players {
                    self.pool.put(player.kind, is_lower);
                }
            }
            // Setting out the halves takes about as long as a step for every ten players.
            self.steps_left = self.steps_left.checked_sub(1 + players.len() / 10)?;
            if self.is_on_target(spent) && self.transpose(upper, lower.to_vec(), spent)? {
                return Some(());
            }
        }
        None
    }

    fn is_on_target(&self, spent: Faults) -> bool {
        self.pool.bound().is_some_and(|rest| spent + rest == self.target)
    }

    /// Gives each of the upper half in turn the highest opponent that works. It returns `None` when the steps run out.
    /// The choices are kept in a list, since a call for each of 2,500 tables could overflow the stack.
    fn transpose(&mut self, upper: &[Resident], mut lower: Vec<Resident>, spent: Faults) -> Option<bool> {
        let kinds = self.kinds.len();
        let begin = |spent| Choice { index: 0, spent, ruled_out: vec![false; kinds] };
        let mut made: Vec<(Choice, Resident)> = Vec::new();
        let mut choice = begin(spent);
        while let Some(&leader) = upper.get(made.len()) {
            if choice.index == 0 {
                self.steps_left = self.steps_left.checked_sub(1)?;
                self.pool.take(leader.kind, false);
            }
            if let Some(spent) = self.advance(&mut choice, leader, &lower) {
                let opponent = lower.remove(choice.index);
                made.push((std::mem::replace(&mut choice, begin(spent)), opponent));
            } else {
                self.pool.put(leader.kind, false);
                let Some((earlier, opponent)) = made.pop() else { return Some(false) };
                self.pool.put(opponent.kind, true);
                lower.insert(earlier.index, opponent);
                choice = Choice { index: earlier.index + 1, ..earlier };
            }
        }
        for (leader, (_, opponent)) in upper.iter().zip(made) {
            self.pairs.push((leader.place.min(opponent.place), leader.place.max(opponent.place)));
        }
        Some(true)
    }

    /// Moves the choice on to the next opponent with whom the target can be met, and takes them out of the pool.
    /// Returns the faults so far, with those of this pair.
    fn advance(&mut self, choice: &mut Choice, leader: Resident, lower: &[Resident]) -> Option<Faults> {
        for (index, &Resident { place, kind }) in lower.iter().enumerate().skip(choice.index) {
            if choice.ruled_out[kind] || !self.bracket.field.may_meet(leader.place, place) {
                continue;
            }
            let Some(faults) = Faults::of_pair(self.kinds[leader.kind].preference, self.kinds[kind].preference) else {
                continue;
            };
            self.pool.take(kind, true);
            if self.is_on_target(choice.spent + faults) {
                choice.index = index;
                return Some(choice.spent + faults);
            }
            self.pool.put(kind, true);
            choice.ruled_out[kind] = true;
        }
        None
    }
}
