//! Whether some downfloaters leave the rest of the field as well off as any could (C4, C8).

use super::{Bracket, completion, matching};

/// How many of the next score group are tried as the one that it passes on.
const TRIES: usize = 6;
/// Everyone below is matched only if they are at most this many times the two score groups, which are cheaper to match.
const WIDEST_VIEW: usize = 6;

/// Whether the `floaters`, everyone from place `below` on, and the bye can be paired.
pub(super) fn can_finish(bracket: &Bracket, below: usize, floaters: &[usize]) -> bool {
    let field = bracket.field;
    field.can_pair(field.bye().into_iter().chain(floaters.iter().copied()).chain(below..field.len()))
}

/// Whether the next bracket can pair all the `floaters`, and make as many pairs as it could with any others.
/// `None` if that was not found, but not ruled out either.
pub(super) fn is_ideal(bracket: &Bracket, floaters: &[usize]) -> Option<bool> {
    let field = bracket.field;
    let next = &bracket.next;
    if floaters.is_empty() {
        // Every such candidate leaves the next bracket the same.
        return Some(can_finish(bracket, next.start, &[]));
    }
    if passes_on_at_most_one(bracket, floaters) {
        return Some(true);
    }
    if field.len() - next.start > WIDEST_VIEW * (next.end - bracket.residents.start) {
        return None;
    }
    let with_any = most_next_pairs(bracket, floaters.len(), |_, _| true)?;
    let with_these = most_next_pairs(bracket, floaters.len(), |nth, place| {
        next.contains(&place) && field.may_meet(floaters[nth], place)
    });
    Some(with_these == Some(with_any))
}

/// Whether at most one player is passed on, which is the usual case and needs no matching.
fn passes_on_at_most_one(bracket: &Bracket, floaters: &[usize]) -> bool {
    let field = bracket.field;
    let next = &bracket.next;
    let works = |passed_on: Option<usize>| {
        let members = floaters.iter().copied().chain(next.clone().filter(|&place| Some(place) != passed_on));
        completion::exists(members.collect(), |a, b| a.max(b) >= next.start && field.may_meet(a, b))
            && can_finish(bracket, next.end, passed_on.as_slice())
    };
    if (floaters.len() + next.len()).is_multiple_of(2) {
        works(None)
    } else {
        next.clone().rev().take(TRIES).any(|place| works(Some(place)))
    }
}

/// Counts the most pairs of the next bracket in a complete pairing, where the nth of so many floaters `may_take` some
/// places.
fn most_next_pairs(bracket: &Bracket, floaters: usize, may_take: impl Fn(usize, usize) -> bool) -> Option<usize> {
    let field = bracket.field;
    let next = &bracket.next;
    let below: Vec<usize> = (next.start..field.len()).chain(field.bye()).collect();
    let (count, in_next) = (floaters + below.len(), floaters + next.len());
    // One more pair outweighs all those of the next bracket.
    let mut weights = vec![0; count * count];
    let pair_worth = i32::try_from(count).ok()?;
    for (a, b) in (0..count).flat_map(|a| (floaters.max(a + 1)..count).map(move |b| (a, b))) {
        let lower = below[b - floaters];
        if a.checked_sub(floaters).map_or_else(|| may_take(a, lower), |a| field.may_meet(below[a], lower)) {
            weights[a * count + b] = pair_worth + i32::from(b < in_next);
        }
    }
    let mates: Vec<usize> = matching::heaviest(&weights, count).into_iter().collect::<Option<_>>()?;
    Some(mates[..in_next].iter().filter(|&&mate| mate < in_next).count() / 2)
}
