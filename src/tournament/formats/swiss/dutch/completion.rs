//! A quick look for a way to pair some players among themselves (C4).

/// Whether pairing these players in their order works out, where one who finds no partner left splits an earlier pair.
/// It does in all but tight fields. Those who are hardest to pair should come first.
pub(super) fn is_obvious(places: &[usize], may_meet: impl Fn(usize, usize) -> bool) -> bool {
    let mut left: Vec<usize> = places.iter().rev().copied().collect();
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    while let Some(player) = left.pop() {
        if let Some(partner) = left.iter().rposition(|&other| may_meet(player, other)) {
            pairs.push([player, left.remove(partner)]);
            continue;
        }
        let Some(other) = left.pop() else { return false };
        let mut splits = (0..pairs.len()).flat_map(|pair| [(pair, 0), (pair, 1)]);
        let fits = |&(pair, half): &(usize, usize)| {
            may_meet(player, pairs[pair][half]) && may_meet(other, pairs[pair][1 - half])
        };
        let Some((pair, half)) = splits.find(fits) else { return false };
        let freed = std::mem::replace(&mut pairs[pair][1 - half], player);
        pairs.push([other, freed]);
    }
    true
}
