use std::fmt::Display;

use axum::response::{IntoResponse, Redirect, Response};
use serde::{Deserialize, Serialize};

use crate::text::{Language, t};

/// What the page after a redirect says was done. It travels in the query, so no text from outside can.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Saved,
    Added,
    Removed,
    Deleted,
    Redrawn,
    PasswordSaved,
    LinkShown,
    Undone,
    Gone,
    Restored,
    ErasurePending,
    ListsTaken,
    Upheld,
    FriendlyRecorded,
    FriendlyDeleted,
    LastPuzzle,
}

impl Notice {
    pub fn in_query(query: &str) -> Option<Self> {
        serde_plain::from_str(query.split('&').find_map(|pair| pair.strip_prefix("done="))?).ok()
    }

    pub fn at(self, path: impl Display) -> Response {
        let path = path.to_string();
        let joint = if path.contains('?') { '&' } else { '?' };
        Redirect::to(&format!("{path}{joint}done={}", serde_plain::to_string(&self).unwrap_or_default()))
            .into_response()
    }

    pub fn text(self, l: Language) -> String {
        match self {
            Self::Saved => t!(l, "notice-saved"),
            Self::Added => t!(l, "notice-added"),
            Self::Removed => t!(l, "notice-removed"),
            Self::Deleted => t!(l, "notice-deleted"),
            Self::Undone => t!(l, "notice-undone"),
            Self::Restored => t!(l, "notice-restored"),
            Self::ErasurePending => t!(l, "notice-erasure-pending"),
            Self::ListsTaken => t!(l, "notice-lists-taken"),
            Self::Upheld => t!(l, "notice-upheld"),
            Self::FriendlyRecorded => t!(l, "notice-friendly-recorded"),
            Self::FriendlyDeleted => t!(l, "notice-friendly-deleted"),
            Self::LastPuzzle => t!(l, "notice-last-puzzle"),
            Self::Gone => t!(l, "notice-gone"),
            Self::Redrawn => t!(l, "notice-redrawn"),
            Self::PasswordSaved => t!(l, "notice-password-saved"),
            Self::LinkShown => t!(l, "notice-link-shown"),
        }
    }
}
