//! Whether some players can all be paired among themselves (C4).

use super::matching;

/// Whether these players can all be paired. Those who are hardest to pair should come first.
pub(super) fn exists(mut places: Vec<usize>, may_meet: impl Fn(usize, usize) -> bool) -> bool {
    if places.len() % 2 == 1 {
        return false;
    }
    places.reverse();
    if is_found_greedily(places.clone(), &may_meet) {
        return true;
    }
    let is_edge = |a: usize, b: usize| a != b && may_meet(places[a], places[b]);
    let count = places.len();
    let edges: Vec<i32> = (0..count * count).map(|cell| is_edge(cell / count, cell % count).into()).collect();
    edges.chunks(count).all(|row| row.contains(&1)) && matching::heaviest(&edges, count).iter().all(Option::is_some)
}

/// Pairs from the end. One who finds no partner left splits an earlier pair. This succeeds in all but the
/// tightest fields.
fn is_found_greedily(mut left: Vec<usize>, may_meet: &impl Fn(usize, usize) -> bool) -> bool {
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
