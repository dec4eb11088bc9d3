//! Two pupils may share a name, and one pupil may be typed twice. Only the organiser knows which.

use std::collections::HashMap;

use crate::text::names::likeness;
use crate::tournament::{Player, PlayerDetails, PlayerId};

/// Someone to be registered, unless they turn out to be known.
#[derive(Clone, Debug)]
pub struct Applicant {
    pub details: PlayerDetails,
    /// The organiser's answer, needed only where the name raises the question.
    pub identity: Option<Identity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    New,
    Known(PlayerId),
    LeftOut,
}

/// An applicant whose name is not the first of its kind.
#[derive(Clone, Debug)]
pub struct Namesake {
    /// Among the applicants.
    pub index: usize,
    pub details: PlayerDetails,
    /// The registered players of that name. With none, the name is repeated within the list.
    pub known: Vec<Player>,
    /// The organiser's answer, or else the likeliest one.
    pub identity: Identity,
}

pub(super) fn find(applicants: &[Applicant], register: &[Player]) -> Vec<Namesake> {
    let mut known_by_name: HashMap<String, Vec<&Player>> = HashMap::new();
    for player in register {
        known_by_name.entry(likeness(&player.details.name)).or_default().push(player);
    }
    let mut earlier: HashMap<String, Vec<Identity>> = HashMap::new();
    let mut namesakes = Vec::new();
    for (index, Applicant { details, identity }) in applicants.iter().enumerate() {
        let name = likeness(&details.name);
        let known = known_by_name.get(&name).map_or(&[][..], Vec::as_slice);
        let earlier = earlier.entry(name).or_default();
        let fitting = known
            .iter()
            .filter(|player| could_be_one(&player.details, details))
            .map(|player| Identity::Known(player.id));
        let likeliest = fitting.into_iter().find(|identity| !earlier.contains(identity)).unwrap_or(Identity::New);
        let identity = identity.unwrap_or(likeliest);
        if !known.is_empty() || !earlier.is_empty() {
            let known = known.iter().copied().cloned().collect();
            namesakes.push(Namesake { index, details: details.clone(), known, identity });
        }
        earlier.push(identity);
    }
    namesakes
}

/// Whether nothing known about both tells them apart. A pupil changes class each year, but keeps their number.
fn could_be_one(a: &PlayerDetails, b: &PlayerDetails) -> bool {
    let agree = |a: &Option<String>, b: &Option<String>| a.as_ref().zip(b.as_ref()).map(|(a, b)| a == b);
    agree(&a.school, &b.school) != Some(false)
        && agree(&a.number, &b.number).or(agree(&a.class, &b.class)) != Some(false)
}
