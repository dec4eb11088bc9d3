//! Whether visitors may use the engine, in words.

use crate::app::practice::admission::Switch;
use crate::text::{Language, t};

pub fn in_words(l: Language, is_open: bool) -> String {
    if is_open { t!(l, "admission-open") } else { t!(l, "admission-closed") }
}

pub fn switch_name(l: Language, switch: &Switch) -> String {
    match switch {
        Switch::Usual => t!(l, "admission-usual"),
        Switch::AlsoDuring(_) => t!(l, "admission-also-now"),
        Switch::Off => t!(l, "admission-off"),
    }
}
