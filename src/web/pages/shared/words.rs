//! Small values as a template writes them.

use serde::Serialize;

use crate::referee::Millis;

/// Returns the word that serde gives a value, for a form's value or a CSS class.
pub fn word(value: impl Serialize) -> String {
    serde_plain::to_string(&value).unwrap_or_default()
}

/// Writes a time as `19:05`, with a second that has begun still shown.
pub fn clock(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
