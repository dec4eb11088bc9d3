//! Faster ways to the plain method's pairs. Each solves the bracket with some conditions left out, and then checks
//! that its answer meets them after all. The best of a wider set that lies in the narrower one is the best of that too.

use super::criteria::Reach;
use super::{Bracket, Pair, completion, exact, search};

/// A matching of this many costs too little to be worth avoiding.
const FEW: usize = 24;
/// How many downfloaters, or players for the next bracket to pass on, are tried before a shortcut declines.
const TRIES: usize = 6;

pub(super) fn pair(bracket: &Bracket) -> Option<Vec<Pair>> {
    let shortcut = if bracket.holds_the_bye() {
        searched_for_the_bye(bracket)
    } else {
        searched(bracket).or_else(|| matched_alone(bracket)).or_else(|| matched_with_the_next(bracket))
    };
    shortcut.or_else(|| exact::pair(bracket))
}

fn searched(bracket: &Bracket) -> Option<Vec<Pair>> {
    let mut unfit = Vec::new();
    while unfit.len() < TRIES {
        let pairs = search::find(bracket, |place| !unfit.contains(&place))?;
        match bracket.downfloaters(&pairs)[..] {
            // With nobody going down, every candidate leaves the next bracket the same (C8).
            [] => return can_finish(bracket, bracket.next.start, &[]).then_some(pairs),
            [floater] if has_ideal_outlook(bracket, &[floater])? => return Some(pairs),
            ref floaters => unfit.extend(floaters),
        }
    }
    None
}

/// The one downfloater gets the bye, so it is one of those with the most games (C9), and all below pair among themselves.
fn searched_for_the_bye(bracket: &Bracket) -> Option<Vec<Pair>> {
    let (field, bye) = (bracket.field, bracket.field.bye()?);
    let games = |place: usize| field.may_meet(place, bye).then(|| field[place].colours.len());
    let most = bracket.residents.clone().filter_map(games).max()?;
    let fits = bracket.members().count() % 2 == 1 && completion::exists(field, bracket.next.start..field.len());
    fits.then(|| search::find(bracket, |place| games(place) == Some(most)))?
}

fn matched_alone(bracket: &Bracket) -> Option<Vec<Pair>> {
    let places: Vec<usize> = Some(bracket.members().collect()).filter(|_| bracket.next.len() > FEW)?;
    let solution = exact::within(bracket, &places, Reach::Nearby)?;
    has_ideal_outlook(bracket, &solution.unmatched)?.then_some(solution.pairs)
}

fn matched_with_the_next(bracket: &Bracket) -> Option<Vec<Pair>> {
    let places: Vec<usize> = bracket.members().chain(bracket.next.clone()).collect();
    let solution = exact::within(bracket, &places, Reach::Nearby)?;
    // Two who pass through the next bracket may still meet further down, so they are only required to find a partner.
    can_finish(bracket, bracket.next.end, &solution.unmatched).then_some(solution.pairs)
}

/// Whether the `floaters`, everyone from place `below` on, and the bye can be paired.
fn can_finish(bracket: &Bracket, below: usize, floaters: &[usize]) -> bool {
    let field = bracket.field;
    completion::exists(field, field.bye().into_iter().chain(floaters.iter().copied()).chain(below..field.len()))
}

/// Whether the next bracket can pair all the `floaters` and pass on at most one of its own, which nothing can better.
/// `None` if that was not found, but not ruled out either.
fn has_ideal_outlook(bracket: &Bracket, floaters: &[usize]) -> Option<bool> {
    let (field, next) = (bracket.field, &bracket.next);
    let works = |passed_on: Option<usize>| {
        let members = floaters.iter().copied().chain(next.clone().filter(|&place| Some(place) != passed_on));
        completion::exists_where(members.collect(), |a, b| a.max(b) >= next.start && field.may_meet(a, b))
            && can_finish(bracket, next.end, passed_on.as_slice())
    };
    if (floaters.len() + next.len()).is_multiple_of(2) {
        return Some(works(None));
    }
    let tries = if next.len() <= FEW { FEW } else { TRIES };
    if next.clone().rev().take(tries).any(|place| works(Some(place))) {
        Some(true)
    } else {
        (next.len() <= tries).then_some(false)
    }
}
