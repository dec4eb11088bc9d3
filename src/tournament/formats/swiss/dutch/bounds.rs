//! The fewest faults that a bracket could have if nobody had met before. Only counts of kinds of player matter then.

use std::ops::Add;

use super::colours::{Preference, Strength, clash};
use super::contender::{Contender, Float};
use crate::referee::Side;

/// The faults under C12 to C17, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Faults([usize; 6]);

impl Add for Faults {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|criterion| self.0[criterion] + other.0[criterion]))
    }
}

impl Faults {
    /// Returns the fault of a pair's colours. It is `None` for two absolute preferences, which are forbidden or else
    /// cost more than all of these (C10, C11).
    pub fn of_pair(a: Option<Preference>, b: Option<Preference>) -> Option<Self> {
        match clash(a, b) {
            None => Some(Self::default()),
            Some(Strength::Mild) => Some(Self([1, 0, 0, 0, 0, 0])),
            Some(Strength::Strong) => Some(Self([1, 1, 0, 0, 0, 0])),
            Some(Strength::Absolute) => None,
        }
    }

    pub fn of_mover_pair(mover: &Contender, resident: Kind) -> Option<Self> {
        let [last, before] = resident.floated(Float::Up);
        Some(Self::of_pair(mover.preference, resident.preference)? + Self([0, 0, 0, last, 0, before]))
    }

    pub fn of_downfloat(resident: Kind) -> Self {
        let [last, before] = resident.floated(Float::Down);
        Self([0, 0, last, 0, before, 0])
    }

    pub fn has_repeated_upfloats(self) -> bool {
        self.0[3] + self.0[5] > 0
    }
}

/// All that the faults of a resident depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind {
    pub preference: Option<Preference>,
    pub floats: [Option<Float>; 2],
    pub may_float: bool,
}

impl Kind {
    fn floated(self, way: Float) -> [usize; 2] {
        self.floats.map(|float| usize::from(float == Some(way)))
    }
}

/// The residents who are still unpaired, counted by kind. Kinds are named by their index.
#[derive(Clone)]
pub(super) struct Pool<'a> {
    kinds: &'a [Kind],
    preferences: Preferences,
    /// These count, for each kind of preference, the players who stand where the downfloater is taken from.
    lower: Vec<usize>,
    has_downfloater: bool,
}

impl<'a> Pool<'a> {
    pub fn new(kinds: &'a [Kind], has_downfloater: bool) -> Self {
        Self { kinds, preferences: Preferences::default(), lower: vec![0; kinds.len()], has_downfloater }
    }

    pub fn put(&mut self, kind: usize, is_lower: bool) {
        *self.preferences.count(self.kinds[kind].preference) += 1;
        self.lower[kind] += usize::from(is_lower);
    }

    pub fn take(&mut self, kind: usize, is_lower: bool) {
        *self.preferences.count(self.kinds[kind].preference) -= 1;
        self.lower[kind] -= usize::from(is_lower);
    }

    /// Returns the least that pairing them all, but for any downfloater, can cost.
    pub fn bound(&self) -> Option<Faults> {
        if !self.has_downfloater {
            return self.preferences.bound();
        }
        let floaters = self.kinds.iter().zip(&self.lower).filter(|&(kind, &count)| kind.may_float && count > 0);
        let with_floater = |(&kind, _)| {
            let (mut preferences, kind): (Preferences, Kind) = (self.preferences, kind);
            *preferences.count(kind.preference) -= 1;
            Some(preferences.bound()? + Faults::of_downfloat(kind))
        };
        floaters.filter_map(with_floater).min()
    }

    /// Returns what [`Self::bound`] does, after each of the `movers` has taken a resident.
    pub fn bound_with(&mut self, movers: &[&Contender]) -> Option<Faults> {
        let Some((mover, others)) = movers.split_first() else { return self.bound() };
        let kinds = 0..self.kinds.len();
        let with_partner = |kind: usize| {
            let faults = Faults::of_mover_pair(mover, self.kinds[kind]).filter(|_| self.lower[kind] > 0)?;
            self.take(kind, true);
            let rest = self.bound_with(others);
            self.put(kind, true);
            Some(faults + rest?)
        };
        kinds.filter_map(with_partner).min()
    }
}

/// How many want each colour at each strength, and how many want none.
#[derive(Clone, Copy, Default)]
struct Preferences {
    by_side: [[usize; 3]; 2],
    indifferent: usize,
}

impl Preferences {
    fn count(&mut self, preference: Option<Preference>) -> &mut usize {
        match preference {
            Some(Preference { side, strength }) => {
                &mut self.by_side[usize::from(side == Side::Dark)][strength as usize]
            }
            None => &mut self.indifferent,
        }
    }

    /// Returns the least cost in colours. Those of the commoner preference who outnumber all others must meet each
    /// other, and mild preferences are denied first.
    fn bound(self) -> Option<Faults> {
        let [light, dark] = self.by_side.map(|counts| counts.iter().sum::<usize>());
        let [mild, strong, _] = self.by_side[usize::from(dark > light)];
        let clashes = light.abs_diff(dark).saturating_sub(self.indifferent) / 2;
        (clashes <= mild + strong).then_some(Faults([clashes, clashes.saturating_sub(mild), 0, 0, 0, 0]))
    }
}
