//! Something true and kind to say about each player's day.

use std::collections::HashSet;

use super::Standing;
use crate::referee::Reason;
use crate::tournament::model::{EntryId, Score};

/// One game as a player had it.
#[derive(Clone, Copy, Debug)]
pub struct Outing {
    pub opponent: EntryId,
    pub score: Score,
    pub reason: Reason,
}

/// The variants are in the order in which they are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A place among the first three, which may be shared.
    Medal {
        rank: usize,
        is_shared: bool,
    },
    Unbeaten {
        games: usize,
    },
    BeatMedallist(EntryId),
    WinsRunning(usize),
    WonAfterALoss,
    Wins(usize),
    DrewWith(EntryId),
    /// The stones were level when the time was up, and only a rematch or a toss went against them.
    WasLevelWith(EntryId),
    /// The opponent could not win within the time, and needed the count.
    HeldOutAgainst(EntryId),
    /// They played against so many different opponents.
    TookPart {
        opponents: usize,
    },
}

impl Highlight {
    /// Picks the best thing to say about the `games` that a `player` has played, in their order. The `medallists` are
    /// the first three places of final standings, and are empty until there are such.
    pub fn of(player: EntryId, games: &[Outing], medallists: &[Standing]) -> Self {
        let is_won = |game: &Outing| game.score == Score::ONE;
        let is_lost = |game: &Outing| game.score == Score::ZERO;
        let against =
            |is_wanted: &dyn Fn(&Outing) -> bool| games.iter().find(|game| is_wanted(game)).map(|game| game.opponent);
        let medal = |entry| medallists.iter().find(|row| row.entry == entry);
        let wins = games.iter().filter(|game| is_won(game)).count();
        let running = games.split(|game| !is_won(game)).map(<[Outing]>::len).max().unwrap_or_default();
        let candidates = [
            medal(player).filter(|_| wins > 0).map(|row| Self::Medal { rank: row.rank, is_shared: row.shared }),
            (games.len() > 1 && !games.iter().any(is_lost)).then_some(Self::Unbeaten { games: games.len() }),
            against(&|game| is_won(game) && medal(game.opponent).is_some()).map(Self::BeatMedallist),
            (running > 1).then_some(Self::WinsRunning(running)),
            games.windows(2).any(|two| is_lost(&two[0]) && is_won(&two[1])).then_some(Self::WonAfterALoss),
            (wins > 0).then_some(Self::Wins(wins)),
            against(&|game| game.reason == Reason::Draw).map(Self::DrewWith),
            against(&|game| matches!(game.reason, Reason::FirstCapture | Reason::Toss)).map(Self::WasLevelWith),
            against(&|game| game.reason == Reason::StoneCount).map(Self::HeldOutAgainst),
        ];
        let opponents: HashSet<EntryId> = games.iter().map(|game| game.opponent).collect();
        candidates.into_iter().flatten().next().unwrap_or(Self::TookPart { opponents: opponents.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::ranking::standings::tally;

    /// Makes games against players 1, 2 and so on from `w` for a win, `d` for a draw, and for a loss `l`, or `c` by the
    /// count, or `t` by a toss.
    fn games(letters: &str) -> Vec<Outing> {
        let game = |(letter, opponent)| {
            let (score, reason) = match letter {
                'w' => (Score::ONE, Reason::Reported),
                'd' => (Score::HALF, Reason::Draw),
                'c' => (Score::ZERO, Reason::StoneCount),
                't' => (Score::ZERO, Reason::Toss),
                _ => (Score::ZERO, Reason::Reported),
            };
            Outing { opponent: EntryId(opponent), score, reason }
        };
        letters.chars().zip(1..).map(game).collect()
    }

    #[test]
    fn the_best_thing_that_is_true_is_said() {
        for (letters, highlight) in [
            ("wdw", Highlight::Unbeaten { games: 3 }),
            ("w", Highlight::Wins(1)),
            ("lwwlw", Highlight::WinsRunning(2)),
            ("lwl", Highlight::WonAfterALoss),
            ("wll", Highlight::Wins(1)),
            ("ld", Highlight::DrewWith(EntryId(2))),
            ("clt", Highlight::WasLevelWith(EntryId(3))),
            ("lc", Highlight::HeldOutAgainst(EntryId(2))),
            ("lll", Highlight::TookPart { opponents: 3 }),
        ] {
            assert_eq!(Highlight::of(EntryId(0), &games(letters), &[]), highlight, "{letters}");
        }
    }

    #[test]
    fn a_medal_is_named_only_to_one_who_won_a_game() {
        let medallists = tally(&[EntryId(0), EntryId(2)], &[Vec::new(), Vec::new()]);
        let of = |player, letters| Highlight::of(EntryId(player), &games(letters), &medallists);
        assert_eq!(of(0, "wl"), Highlight::Medal { rank: 1, is_shared: false });
        assert_eq!(of(0, "ll"), Highlight::TookPart { opponents: 2 });
        assert_eq!(of(9, "lw"), Highlight::BeatMedallist(EntryId(2)));
    }
}
