//! Faster ways to the plain method's pairs. Each solves the bracket with some conditions left out, and then checks
//! that its answer meets them after all. The best of a wider set that lies in the narrower one is the best of that too.

use super::criteria::Reach;
use super::{Bracket, Pair, exact, outlook, search};

/// A matching of this many costs too little to be worth avoiding.
const FEW: usize = 24;
/// How many downfloaters are tried before a shortcut declines.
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
        let floaters = bracket.downfloaters(&pairs);
        if outlook::is_ideal(bracket, &floaters)? {
            return Some(pairs);
        }
        unfit.push(*floaters.first()?);
    }
    None
}

/// Searches a bracket whose one downfloater gets the bye. That is one of those with the most games (C9), and all below
/// pair among themselves.
fn searched_for_the_bye(bracket: &Bracket) -> Option<Vec<Pair>> {
    let (field, bye) = (bracket.field, bracket.field.bye()?);
    let games = |place: usize| field.may_meet(place, bye).then(|| field[place].colours.len());
    let most = bracket.residents.clone().filter_map(games).max()?;
    let fits = bracket.members().count() % 2 == 1 && field.can_pair(bracket.next.start..field.len());
    fits.then(|| search::find(bracket, |place| games(place) == Some(most)))?
}

fn matched_alone(bracket: &Bracket) -> Option<Vec<Pair>> {
    let places: Vec<usize> = Some(bracket.members().collect()).filter(|_| bracket.next.len() > FEW)?;
    let solution = exact::within(bracket, &places, Reach::Nearby)?;
    outlook::is_ideal(bracket, &solution.unmatched)?.then_some(solution.pairs)
}

fn matched_with_the_next(bracket: &Bracket) -> Option<Vec<Pair>> {
    let places: Vec<usize> = bracket.members().chain(bracket.next.clone()).collect();
    let solution = exact::within(bracket, &places, Reach::Nearby)?;
    // Two who pass through the next bracket may still meet further down, so they are only required to find a partner.
    outlook::can_finish(bracket, bracket.next.end, &solution.unmatched).then_some(solution.pairs)
}
