//! The players of one round in pairing order, and who may meet whom.

use std::cmp::Reverse;
use std::ops::{Index, Range};

use super::colours::{self, Preference, Strength};
use super::contender::Contender;
use super::matching::{self, Graph, Set};
use super::{Terms, completion};
use crate::referee::Side;
use crate::tournament::model::Score;
use crate::tournament::model::score_card::{Round, ScoreCard};

pub(super) struct Field {
    /// The players are ordered by score, then by seed.
    players: Vec<Contender>,
    /// How many score cards there are, with those of the players who are left out.
    seeds: usize,
    /// How many groups are kept apart.
    pub groups: usize,
    /// In an odd field, this is the lowest score on which the bye leaves a complete pairing (C5).
    pub bye_score: Option<Score>,
}

impl Index<usize> for Field {
    type Output = Contender;

    fn index(&self, place: usize) -> &Contender {
        &self.players[place]
    }
}

impl Field {
    /// Orders the field, and returns `None` if it cannot be paired completely.
    pub fn new(cards: &[ScoreCard], terms: &Terms) -> Option<Self> {
        let mut takes_part = vec![true; cards.len()];
        for &player in terms.excused {
            takes_part[player] = false;
        }
        let has_counted = |&player: &usize| {
            takes_part[player] || cards[player].iter().any(|round| !matches!(round, Round::Excused(_)))
        };
        let counted = (0..cards.len()).filter(has_counted).zip([true, false].into_iter().cycle());
        let mut players: Vec<Contender> = counted
            .filter(|&(player, _)| takes_part[player])
            .map(|(player, is_odd)| Contender::new(cards, player, is_odd, terms))
            .collect();
        players.sort_by_cached_key(|player| (Reverse(player.score), player.number));

        let mut sizes = vec![0; terms.groups_apart.iter().flatten().max().map_or(0, |last| last + 1)];
        for group in players.iter().filter_map(|player| player.group) {
            sizes[group] += 1;
        }
        // The matching would find this too, but slowly in a large field.
        if sizes.iter().any(|&size| size > players.len().div_ceil(2)) {
            return None;
        }
        let mut field = Self { players, seeds: cards.len(), groups: sizes.len(), bye_score: None };
        let mut bye_scores = vec![None];
        if field.len() % 2 == 1 {
            bye_scores = field
                .players
                .iter()
                .rev()
                .filter(|player| player.may_have_bye)
                .map(|player| Some(player.score))
                .collect();
            bye_scores.dedup();
        }
        for bye_score in bye_scores {
            field.bye_score = bye_score;
            if field.can_pair(field.bye().into_iter().chain(0..field.len())) {
                return Some(field);
            }
        }
        None
    }

    /// Whether the players at these places can all be paired among themselves (C4).
    pub fn can_pair(&self, places: impl IntoIterator<Item = usize>) -> bool {
        let places: Vec<usize> = places.into_iter().collect();
        completion::is_obvious(&places, |a, b| self.may_meet(a, b))
            || matching::is_perfectly_matchable(&self.graph(&places, 0))
    }

    /// Returns [`Self::may_meet`] for all these places at once. The first so many are `movers`, who never meet.
    pub fn graph(&self, places: &[usize], movers: usize) -> Graph {
        let count = places.len();
        let players =
            || places.iter().enumerate().filter_map(|(vertex, &place)| Some((vertex, self.players.get(place)?)));
        let mut graph = Graph::complete(count);

        let mut kept_apart = vec![Set::empty(count); self.groups];
        let mut vertex_of = vec![None; self.seeds];
        for (vertex, player) in players() {
            vertex_of[player.number] = Some(vertex);
            if let Some(group) = player.group {
                kept_apart[group].insert(vertex);
            }
        }
        kept_apart.push(Set::of_range(count, 0..movers));
        kept_apart.extend(Side::BOTH.map(|side| {
            let must_have = Some(Preference { side, strength: Strength::Absolute });
            let bound = players().filter(|(_, player)| player.preference == must_have && !player.is_topscorer);
            Set::of(count, bound.map(|(vertex, _)| vertex))
        }));
        for set in &kept_apart {
            graph.separate(set, set);
        }

        let bye = places.iter().position(|&place| Some(place) == self.bye());
        for (vertex, player) in players() {
            let opponents = player.met.iter().filter_map(|&opponent| vertex_of[opponent]);
            for other in opponents.chain(bye.filter(|_| !self.may_have_bye(places[vertex]))) {
                graph.remove_edge(vertex, other);
            }
        }
        graph
    }

    /// Whether the player may get this round's bye (C2, C5).
    pub fn may_have_bye(&self, place: usize) -> bool {
        self[place].may_have_bye && Some(self[place].score) == self.bye_score
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    /// Returns the place after the last, which stands for the bye as an opponent.
    pub fn bye(&self) -> Option<usize> {
        self.bye_score.map(|_| self.len())
    }

    pub fn score_group(&self, start: usize) -> Range<usize> {
        let rest = &self.players[start..];
        start..start + rest.partition_point(|player| player.score == rest[0].score)
    }

    /// Whether two players may meet under C1 to C3, and under C5 where one of the two is the bye.
    pub fn may_meet(&self, a: usize, b: usize) -> bool {
        let (higher, Some(lower)) = (&self[a.min(b)], self.players.get(a.max(b))) else {
            return self.may_have_bye(a.min(b));
        };
        let breaks_colours = colours::clash(higher.preference, lower.preference) == Some(Strength::Absolute);
        (!breaks_colours || higher.is_topscorer || lower.is_topscorer)
            && !higher.met.contains(&lower.number)
            && (higher.group.is_none() || higher.group != lower.group)
    }
}
