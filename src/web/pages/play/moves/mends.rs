//! The mends that are offered for a refused move list, each on a board of its own.

use askama::Template;

use crate::game::mend::Mend;
use crate::game::{Outcome, Position, Rules};
use crate::referee::{BySide, Reason, Side};
use crate::text::phrases::Named;
use crate::text::{Language, t, verdicts};
use crate::tournament::MatchId;
use crate::web::pages::play::parts::board::BoardDiagram;
use crate::web::paths;

#[derive(Template)]
#[template(path = "play/parts/mends.html")]
pub struct MendOffers {
    pub l: Language,
    pub id: MatchId,
    pub rules: Rules,
    pub starter: Side,
    pub names: BySide<String>,
    pub mends: Vec<Mend>,
}

impl MendOffers {
    /// Says whether the choice matters for the result.
    fn agreement(&self) -> String {
        match &self.mends[..] {
            [first, rest @ ..] if rest.iter().any(|other| other.result() != first.result()) => {
                t!(self.l, "mend-differ")
            }
            [_] => t!(self.l, "mend-only"),
            _ => t!(self.l, "mend-agree"),
        }
    }

    /// Draws the position just after the first turn that the mend changes.
    fn board(&self, mend: &Mend) -> BoardDiagram {
        let shown = &mend.turns[..mend.changes[0].turn.min(mend.turns.len())];
        let mut position = Position::new(self.rules);
        let last = shown.iter().copied().take_while(|&turn| position.play(turn).is_ok()).last();
        BoardDiagram::new(self.l, &position, self.starter).after(last)
    }

    fn result(&self, mend: &Mend) -> String {
        if let Some(Outcome::Won(player, win)) = mend.end.outcome() {
            let name = &self.names[self.starter.as_starter_of(player)];
            return t!(self.l, "ruling-won-by", name = name, reason = Reason::from(win).name(self.l));
        }
        let stones = BySide::from_fn(|side| mend.end.on_board(side.player(self.starter)));
        t!(self.l, "mend-count", count = verdicts::count(stones, &self.names))
    }
}
