//! Lots and tosses, kept apart from reports so that no undo forgets them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::referee::{BySide, Leg, Side};
use crate::store::word::Word;
use crate::store::{Db, Result};
use crate::tournament::{EntryId, MatchId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    GameStart,
    RematchStart,
    Toss,
}

impl Purpose {
    pub fn start_of(leg: Leg) -> Self {
        match leg {
            Leg::Game => Self::GameStart,
            Leg::Rematch => Self::RematchStart,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub purpose: Purpose,
    pub side: Side,
    pub by_program: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Lots(Vec<Lot>);

impl Lots {
    pub fn push(&mut self, lot: Lot) {
        self.0.push(lot);
    }

    pub fn get(&self, purpose: Purpose) -> Option<Lot> {
        self.0.iter().find(|lot| lot.purpose == purpose).copied()
    }
}

pub async fn of(db: &mut Db, id: MatchId, players: BySide<EntryId>) -> Result<Lots> {
    sqlx::query!(
        r#"SELECT purpose AS "purpose: Word<Purpose>", side AS "side: Word<Side>", by_program AS "by_program: bool"
           FROM lots WHERE match_id = ? AND light_entry_id = ? AND dark_entry_id = ?"#,
        id.0,
        players.light.0,
        players.dark.0
    )
    .map(|row| Lot { purpose: row.purpose.0, side: row.side.0, by_program: row.by_program })
    .fetch_all(db)
    .await
    .map(Lots)
}

/// Who starts each game of the tournament for which a lot is on record, by match and players.
pub async fn starters(
    db: &mut Db,
    tournament: TournamentId,
) -> Result<HashMap<(MatchId, [EntryId; 2], Purpose), Side>> {
    let rows = sqlx::query!(
        r#"SELECT match_id, lots.light_entry_id, lots.dark_entry_id, purpose AS "purpose: Word<Purpose>",
                  side AS "side: Word<Side>"
           FROM matches JOIN lots ON match_id = matches.id WHERE tournament_id = ? AND purpose != 'toss'"#,
        tournament.0
    )
    .map(|row| {
        ((MatchId(row.match_id), [row.light_entry_id, row.dark_entry_id].map(EntryId), row.purpose.0), row.side.0)
    });
    Ok(rows.fetch_all(db).await?.into_iter().collect())
}

pub async fn set(db: &mut Db, id: MatchId, players: BySide<EntryId>, lot: Lot) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO lots (match_id, light_entry_id, dark_entry_id, purpose, side, by_program)
         VALUES (?, ?, ?, ?, ?, ?)",
        id.0,
        players.light.0,
        players.dark.0,
        Word(lot.purpose),
        Word(lot.side),
        lot.by_program
    )
    .execute(db)
    .await?;
    Ok(())
}
