//! Guessing what each column of a result sheet holds.

use serde::{Deserialize, Serialize};

use super::cells::{self, DARK, LIGHT, Verdict, Who};
use crate::files::columns::{Layout, Words};
use crate::files::sheet::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Round,
    Table,
    First,
    Second,
    Winner,
    /// Both counts in one cell, as `7-5`.
    Stones,
    FirstStones,
    SecondStones,
    Rematch,
    Toss,
    Ending,
    Starter,
    Moves,
    Reason,
    RematchStarter,
    RematchMoves,
    RematchReason,
}

impl Role {
    pub const ALL: [Self; 17] = [
        Self::Round,
        Self::Table,
        Self::First,
        Self::Second,
        Self::Winner,
        Self::Stones,
        Self::FirstStones,
        Self::SecondStones,
        Self::Rematch,
        Self::Toss,
        Self::Ending,
        Self::Starter,
        Self::Moves,
        Self::Reason,
        Self::RematchStarter,
        Self::RematchMoves,
        Self::RematchReason,
    ];
}

const PLAYER: &str = "oyuncu* ogrenci* sporcu* rakip* rakibi eslesme* player* pupil opponent pairing ad adi isim name";
const FIRST: &str = "1 a birinci first";
const SECOND: &str = "2 b ikinci second";

fn by_heading(heading: &str) -> Option<Role> {
    let words = Words::of(heading);
    let in_rematch = words.has("tekrar* rematch");
    let by_leg = |game, rematch| if in_rematch { rematch } else { game };
    let by_order = |first, second, neither| match () {
        () if words.has(LIGHT) || words.has(FIRST) => first,
        () if words.has(DARK) || words.has(SECOND) => second,
        () => neither,
    };
    Some(match () {
        () if words.has("sinif* okul* kulu* class school club imza* signature") => return None,
        () if words.has("gerekce* kept") => by_leg(Role::Reason, Role::RematchReason),
        () if words.has("baslayan* starter started starts") => by_leg(Role::Starter, Role::RematchStarter),
        () if words.has("hamle* moves notasyon notation") => by_leg(Role::Moves, Role::RematchMoves),
        () if in_rematch => Role::Rematch,
        () if words.has("yazitura tura toss coin") => Role::Toss,
        () if words.has("bitis* bitti ending ended termination") => Role::Ending,
        () if words.has("tas tasi taslar* stone* sayim*") => {
            by_order(Role::FirstStones, Role::SecondStones, Role::Stones)
        }
        () if words.has("kazanan* galip* winner sonuc* result skor* score") => Role::Winner,
        () if words.has("masa* table board") => Role::Table,
        () if words.has("tur turu round") => Role::Round,
        () if words.only(&[PLAYER, LIGHT, DARK, FIRST, SECOND, "soyad* surname"])
            && words.iter().any(|word| word.len() > 1) =>
        {
            by_order(Role::First, Role::Second, Role::First)
        }
        () => return None,
    })
}

/// Whether the row is headings: most of its cells name a column, and they name both a match and something of it.
pub(super) fn is_header(row: &Row) -> bool {
    if row.filled().any(|(_, cell)| cell.bytes().all(|byte| byte.is_ascii_digit())) {
        return false;
    }
    let roles: Vec<Role> = row.filled().filter_map(|(_, cell)| by_heading(cell)).collect();
    let players = roles.iter().filter(|role| matches!(role, Role::First | Role::Second)).count();
    let names_a_match = roles.contains(&Role::Table) || players > 0 && (players > 1 || roles.contains(&Role::Winner));
    names_a_match && roles.len() > 1 && roles.len() * 3 > row.filled().count()
}

pub(super) fn from_headings(layout: &mut Layout<Role>) {
    for nth in 0..layout.columns.len() {
        let role = match by_heading(&layout.columns[nth].heading) {
            Some(Role::First) if layout.has(Role::First) => Role::Second,
            // Two columns that are both just `Stones` are one for each player.
            Some(Role::Stones) if layout.has(Role::Stones) => {
                layout
                    .columns
                    .iter_mut()
                    .filter(|column| column.role == Some(Role::Stones))
                    .for_each(|column| column.role = Some(Role::FirstStones));
                Role::SecondStones
            }
            Some(role) => role,
            None => continue,
        };
        if role == Role::Winner || !layout.has(role) {
            layout.columns[nth].role = Some(role);
        }
    }
}

pub(super) fn from_values(layout: &mut Layout<Role>, rows: &[&Row]) {
    for nth in 0..layout.columns.len() {
        let sample = layout.columns[nth].sample.clone();
        let is_number = |row: &&Row| cells::number::<u32>(row.cell(layout.columns[nth].index)).is_some();
        let role = match Verdict::read(&sample) {
            _ if rows.iter().all(is_number) => Role::Table,
            Some(Verdict::Won(Who::Named(_))) => {
                [Role::First, Role::Second].into_iter().find(|&role| !layout.has(role)).unwrap_or(Role::Winner)
            }
            _ => Role::Winner,
        };
        if !layout.has(role) {
            layout.columns[nth].role = Some(role);
        }
    }
}

pub(super) fn is_by_colour(layout: &Layout<Role>) -> bool {
    layout.columns.iter().any(|column| column.role == Some(Role::First) && Words::of(&column.heading).has(LIGHT))
}
