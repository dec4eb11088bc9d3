//! Laying down the winners' side, the losers' side and the final.

use crate::referee::BySide;
use crate::tournament::formats::knockout::Layout;
use crate::tournament::formats::knockout::tree::pairs;
use crate::tournament::model::{Draw, Part, Slot};

pub fn draw(draw: &mut Draw, layout: &Layout) {
    draw.next_round();
    let (mut winners, mut losers) = play(draw, Part::Bracket, pairs(&layout.slots()));
    for wave in 0..winners.len().ilog2() {
        draw.next_round();
        let (unbeaten, fallen) = play(draw, Part::Bracket, pairs(&winners));
        let (survivors, _) = play(draw, Part::Losers, pairs(&losers));
        draw.next_round();
        let crossed = crossing(wave, fallen.len());
        let meetings =
            survivors.iter().enumerate().map(|(place, &dark)| BySide { light: fallen[place ^ crossed], dark });
        (winners, losers) = (unbeaten, play(draw, Part::Losers, meetings).0);
    }
    draw.next_round();
    draw.add_series(Part::GrandFinal, BySide { light: winners[0], dark: losers[0] }, 3);
}

/// Adds the matches, and returns their winners and their losers.
fn play(draw: &mut Draw, part: Part, pairs: impl Iterator<Item = BySide<Slot>>) -> (Vec<Slot>, Vec<Slot>) {
    pairs.map(|pair| draw.add(part, pair)).map(|number| (Slot::WinnerOf(number), Slot::LoserOf(number))).unzip()
}

/// Returns the bits to flip in the place of a player who falls to the losers' side. Each wave lands in a quarter of the
/// losers' side that holds neither their own branch nor the waves before it, which puts off meeting anyone again.
fn crossing(wave: u32, places: usize) -> usize {
    let (mirror, other_half) = (places - 1, places / 2);
    [mirror, other_half, mirror ^ other_half][wave as usize % 3]
}
