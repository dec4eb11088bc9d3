//! A faster way to the general method's pairs in a usual bracket. It searches the bracket alone, and then checks that
//! the downfloater leaves the rest of the field as well off as any could (C4, C8). If not, it declines.

use super::{Bracket, Pair, search};

/// How many of the next score group are tried as the one that it passes on.
const TRIES: usize = 3;

pub(super) fn pair(bracket: &Bracket) -> Option<Vec<Pair>> {
    if bracket.holds_the_bye() {
        return pair_but_for_the_bye(bracket);
    }
    let pairs = search::find(bracket, |_| true)?;
    // Without a downfloater, every candidate leaves the next bracket the same.
    let is_ideal = match bracket.downfloaters(&pairs)[..] {
        [] => can_finish(bracket, None, bracket.next.start),
        [floater] => next_passes_on_at_most_one(bracket, floater),
        _ => false,
    };
    is_ideal.then_some(pairs)
}

/// Searches a bracket whose one downfloater gets the bye. That is one of those with the most games (C9), and all below
/// pair among themselves.
fn pair_but_for_the_bye(bracket: &Bracket) -> Option<Vec<Pair>> {
    let field = bracket.field;
    let games = |place: usize| field.may_have_bye(place).then(|| field[place].colours.len());
    let most = bracket.residents.clone().filter_map(games).max()?;
    let fits = bracket.members().count() % 2 == 1 && field.can_pair(bracket.next.start..field.len());
    fits.then(|| search::find(bracket, |place| games(place) == Some(most)))?
}

/// Whether the next bracket can pair the `floater`, and all its residents but for an odd one.
fn next_passes_on_at_most_one(bracket: &Bracket, floater: usize) -> bool {
    let next = &bracket.next;
    let works = |passed_on: Option<usize>| {
        let residents = next.clone().filter(|&place| Some(place) != passed_on);
        bracket.field.can_pair([floater].into_iter().chain(residents)) && can_finish(bracket, passed_on, next.end)
    };
    if next.len() % 2 == 1 { works(None) } else { next.clone().rev().take(TRIES).any(|place| works(Some(place))) }
}

/// Whether the `floater`, everyone from place `below` on, and the bye can be paired.
fn can_finish(bracket: &Bracket, floater: Option<usize>, below: usize) -> bool {
    let field = bracket.field;
    field.can_pair(field.bye().into_iter().chain(floater).chain(below..field.len()))
}
