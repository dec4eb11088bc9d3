//! Guessing what each column of a result sheet holds.

use serde::{Deserialize, Serialize};

use super::cells::{self, DARK, LIGHT, Verdict, Who};
use crate::files::columns::{Layout, Words};
use crate::files::sheet::Row;
use crate::referee::Side;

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
        () if words.has("sinif* okul* kulu* class school club imza* signature aldigi alinan captured taken") => {
            return None;
        }
        () if words.has("gerekce* overruled") => by_leg(Role::Reason, Role::RematchReason),
        () if words.has("baslayan* starter started starts") => by_leg(Role::Starter, Role::RematchStarter),
        () if words.has("hamle* moves notasyon notation") => by_leg(Role::Moves, Role::RematchMoves),
        () if in_rematch => Role::Rematch,
        () if words.has("yazitura tura toss coin") => Role::Toss,
        () if words.has("bitis* bitti ending ended termination") => Role::Ending,
        () if words.has("kazananin kaybedenin") && words.has("tas*") => return None,
        () if words.only(&["kaybeden yenilen maglup loser"]) => Role::Second,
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
    put_in_column_order(layout);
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

/// The colour that the heading gives to the names in the `First` column.
pub(super) fn colour_of_first(layout: &Layout<Role>) -> Option<Side> {
    let words = Words::of(&layout.columns.iter().find(|column| column.role == Some(Role::First))?.heading);
    [(LIGHT, Side::Light), (DARK, Side::Dark)].into_iter().find(|(colour, _)| words.has(colour)).map(|(_, side)| side)
}

/// A score is in the order of the columns, also where dark's comes first.
fn put_in_column_order(layout: &mut Layout<Role>) {
    let position = |role| layout.columns.iter().position(|column| column.role == Some(role));
    if position(Role::First).zip(position(Role::Second)).is_none_or(|(first, second)| first < second) {
        return;
    }
    for role in layout.columns.iter_mut().filter_map(|column| column.role.as_mut()) {
        *role = match *role {
            Role::First => Role::Second,
            Role::Second => Role::First,
            Role::FirstStones => Role::SecondStones,
            Role::SecondStones => Role::FirstStones,
            other => other,
        };
    }
}
