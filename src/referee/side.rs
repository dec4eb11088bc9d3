use std::ops::{Index, Not};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::Player;

/// The stones that the pairing gives a player. Either side may move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Light,
    Dark,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];

    /// The side of `player` in a game that this side starts.
    pub fn as_starter_of(self, player: Player) -> Self {
        match player {
            Player::First => self,
            Player::Second => !self,
        }
    }

    /// The place of this side in a game that `starter` starts.
    pub fn player(self, starter: Self) -> Player {
        if self == starter { Player::First } else { Player::Second }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BySide<T> {
    pub light: T,
    pub dark: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { light: value(Side::Light), dark: value(Side::Dark) }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide { light: convert(self.light), dark: convert(self.dark) }
    }

    pub fn swapped(self) -> Self {
        Self { light: self.dark, dark: self.light }
    }
}

impl<T> BySide<Option<T>> {
    /// Both values, if both are there.
    pub fn both(self) -> Option<BySide<T>> {
        Some(BySide { light: self.light?, dark: self.dark? })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Light => &self.light,
            Side::Dark => &self.dark,
        }
    }
}
