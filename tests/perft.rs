//! Counts every sequence of legal turns to a fixed depth, and compares with other engines' counts.

use dokuztas::game::{DiagonalMills, Position, Rules, Variant, replay};
use serde::Deserialize;

fn perft(position: Position, depth: usize) -> usize {
    if depth == 1 {
        return position.legal_turns().count();
    }
    let below = |turn| {
        let mut next = position;
        next.play(turn).expect("an offered turn is legal");
        perft(next, depth - 1)
    };
    position.legal_turns().map(below).sum()
}

fn counts(rules: Rules, moves: &str, depths: usize) -> Vec<usize> {
    let position = replay(rules, moves).expect("the opening is legal").position;
    (1..=depths).map(|depth| perft(position, depth)).collect()
}

#[test]
fn the_first_mills_appear_on_the_fifth_turn() {
    let placements = |turns: usize| (25 - turns..=24).product::<usize>();
    // Each way to close a line has two stones to choose from, so it counts twice.
    let closing = |lines: usize| lines * 6 * 21 * 20;
    assert_eq!(counts(Rules::new(Variant::Nine), "", 4), [1, 2, 3, 4].map(placements));
    assert_eq!(perft(Position::new(Rules::new(Variant::Nine)), 5), placements(5) + closing(16));
    assert_eq!(perft(Position::new(Rules::new(Variant::Twelve)), 5), placements(5) + closing(20));
}

#[derive(Deserialize)]
struct Reference {
    positions: Vec<Counted>,
}

#[derive(Deserialize)]
struct Counted {
    id: String,
    variant: Variant,
    moves: String,
    counts: Vec<usize>,
    counts_if_diagonal_mills_always_count: Option<Vec<usize>>,
}

#[test]
#[ignore = "needs a file of reference counts, named by PERFT_FILE, and a release build"]
fn the_reference_counts_are_met() {
    let file = std::fs::read(std::env::var_os("PERFT_FILE").unwrap()).unwrap();
    let reference: Reference = serde_json::from_slice(&file).unwrap();
    assert!(!reference.positions.is_empty());
    for case in reference.positions {
        let rules = Rules::new(case.variant);
        assert_eq!(counts(rules, &case.moves, case.counts.len()), case.counts, "{}", case.id);
        if let Some(always) = case.counts_if_diagonal_mills_always_count {
            let rules = rules.with_diagonal_mills(DiagonalMills::Always);
            assert_eq!(counts(rules, &case.moves, always.len()), always, "{}, diagonals always", case.id);
        }
    }
}
