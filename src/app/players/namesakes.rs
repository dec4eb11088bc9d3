//! Two pupils may share a name, and one pupil may be typed twice. Only the organiser knows which.

use std::collections::HashMap;

use crate::text::names::likeness;
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord};

/// An applicant is someone to be registered, unless they turn out to be known.
#[derive(Clone, Debug)]
pub struct Applicant {
    pub details: PlayerDetails,
    /// The organiser's answer, needed only where the name raises the question.
    pub identity: Option<Identity>,
}

impl Applicant {
    pub fn by_id(id: PlayerId) -> Self {
        Self::known(PlayerRecord { id, details: PlayerDetails::default() })
    }

    pub fn known(player: PlayerRecord) -> Self {
        Self { details: player.details, identity: Some(Identity::Known(player.id)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    New,
    Known(PlayerId),
    LeftOut,
}

impl Identity {
    /// Returns the id of everyone who is not left out, given the ids that the new ones got, in their order.
    pub(in crate::app) fn resolve(all: impl Iterator<Item = Self>, registered: &[PlayerId]) -> Vec<PlayerId> {
        let mut registered = registered.iter().copied();
        let id = |identity| match identity {
            Self::New => registered.next(),
            Self::Known(id) => Some(id),
            Self::LeftOut => None,
        };
        all.filter_map(id).collect()
    }
}

/// An applicant whose name is not the first of its kind.
#[derive(Clone, Debug)]
pub struct Namesake {
    /// This is the index among the applicants.
    pub index: usize,
    pub details: PlayerDetails,
    /// The registered players of that name. With none, the name is repeated within the list.
    pub known: Vec<PlayerRecord>,
    /// The organiser's answer, or else the likeliest one.
    pub identity: Identity,
    /// There is no answer, and too little is known to offer the likeliest one as chosen.
    pub is_doubtful: bool,
}

/// How many players of one name are offered to choose from.
const MOST_OFFERED: usize = 12;

/// The registered players of one name.
#[derive(Default)]
struct Bearers<'a> {
    all: Vec<&'a PlayerRecord>,
    /// No earlier applicant has turned out to be one of these players.
    free: Vec<&'a PlayerRecord>,
    has_applicant: bool,
}

pub(in crate::app) fn find(applicants: &[Applicant], register: &[PlayerRecord]) -> Vec<Namesake> {
    let mut by_name: HashMap<String, Bearers> = HashMap::new();
    for player in register {
        let bearers = by_name.entry(likeness(&player.details.name)).or_default();
        bearers.all.push(player);
        bearers.free.push(player);
    }
    let mut found = Vec::new();
    // These count each school's applicants, and those of them who are likely to be registered players.
    let mut by_school: HashMap<&Option<String>, [usize; 2]> = HashMap::new();
    for (index, Applicant { details, identity }) in applicants.iter().enumerate() {
        let Bearers { all, free, has_applicant } = by_name.entry(likeness(&details.name)).or_default();
        let nth = match identity {
            Some(identity) => free.iter().position(|player| *identity == Identity::Known(player.id)),
            None => free
                .iter()
                .position(|player| player.details.reads_like(details))
                .or_else(|| free.iter().position(|player| could_be_one(&player.details, details))),
        };
        let same = nth.map(|nth| free.remove(nth));
        let likelihood = same.map(|same| Likelihood::of(&same.details, details, free));
        let [listed, likely] = by_school.entry(&details.school).or_default();
        *listed += 1;
        *likely += usize::from(likelihood.is_some_and(|likelihood| likelihood != Likelihood::Doubtful));
        if std::mem::replace(has_applicant, true) || !all.is_empty() {
            found.push((index, same, likelihood));
        }
    }
    let namesake = |(index, same, likelihood): (usize, Option<&PlayerRecord>, Option<Likelihood>)| {
        let Applicant { details, identity } = &applicants[index];
        let Bearers { all, free, .. } = by_name.entry(likeness(&details.name)).or_default();
        // A player whom no applicant has turned out to be may have changed class.
        let has_moved =
            |player: &&PlayerRecord| could_be_one(&PlayerDetails { class: None, ..player.details.clone() }, details);
        let moved = free.iter().take(MOST_OFFERED).position(has_moved).filter(|_| same.is_none() && identity.is_none());
        let same = same.or(moved.map(|nth| free.remove(nth)));
        // One known name may be chance, but a list that is mostly known names is a class that comes again.
        let [listed, likely] = by_school[&details.school];
        let is_the_same_line =
            likely == listed && details.class.is_some() && same.is_some_and(|same| same.details.reads_like(details));
        let is_doubtful = match likelihood {
            None => moved.is_some(),
            Some(Likelihood::Sure) => false,
            Some(Likelihood::Likely) => !(likely > 1 && likely * 2 > listed || is_the_same_line),
            Some(Likelihood::Doubtful) => true,
        };
        let others = all.iter().copied().filter(|&player| Some(player) != same);
        Namesake {
            index,
            details: details.clone(),
            known: same.into_iter().chain(others).take(MOST_OFFERED).cloned().collect(),
            identity: identity.or(same.map(|player| Identity::Known(player.id))).unwrap_or(Identity::New),
            is_doubtful: is_doubtful && identity.is_none(),
        }
    };
    found.into_iter().map(namesake).collect()
}

/// How likely an applicant is to be a registered player whom nothing tells them from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likelihood {
    Sure,
    /// It is so if the rest of the list is registered too.
    Likely,
    Doubtful,
}

impl Likelihood {
    /// `others` are the other registered players of that name.
    fn of(known: &PlayerDetails, applicant: &PlayerDetails, others: &[&PlayerRecord]) -> Self {
        let has_its_number = known.number.is_some() && known.number == applicant.number;
        let has_its_class = known.class.is_some() && known.class == applicant.class;
        let has_its_school = known.school.is_some() && known.school == applicant.school;
        let is_rival =
            |other: &&PlayerRecord| !other.details.reads_like(known) && could_be_one(&other.details, applicant);
        // A player without a school is likely the host's, and an applicant with one a guest's.
        let may_be_a_guest = known.school.is_none() && applicant.school.is_some();
        match () {
            () if has_its_number && (has_its_class || !may_be_a_guest) => Self::Sure,
            () if has_its_school && (has_its_class || others.is_empty()) => Self::Sure,
            () if has_its_number || known.reads_like(applicant) => Self::Likely,
            () if may_be_a_guest && !has_its_class || others.iter().take(MOST_OFFERED).any(is_rival) => Self::Doubtful,
            () => Self::Likely,
        }
    }
}

/// Whether nothing known about both tells them apart. A pupil changes class each year, but keeps their number.
fn could_be_one(a: &PlayerDetails, b: &PlayerDetails) -> bool {
    let agree = |a: &Option<String>, b: &Option<String>| a.as_ref().zip(b.as_ref()).map(|(a, b)| a == b);
    agree(&a.school, &b.school) != Some(false)
        && agree(&a.number, &b.number).or(agree(&a.class, &b.class)) != Some(false)
}
