//! The part of a preview in which the user says what each column holds.

use askama::Template;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::columns::{Column, Corrections, Layout};
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::web::pages::shared::words::word;

#[derive(Template)]
#[template(path = "exchange/parts/column_choice.html")]
pub struct ColumnChoice {
    l: Language,
    /// Each layout's sheet and columns.
    layouts: Vec<(String, Vec<Picker>)>,
}

struct Picker {
    title: String,
    sample: String,
    chosen: String,
    /// Each option's value and words.
    options: Vec<(String, String)>,
}

impl ColumnChoice {
    pub fn new<R: Copy + Named + Serialize>(l: Language, layouts: &[Layout<R>], roles: &[R]) -> Self {
        let picker = |layout: usize, column: &Column<R>| {
            let value = |role: Option<R>| format!("{layout}:{}:{}", column.index, role.map(word).unwrap_or_default());
            let named = roles.iter().map(|&role| (value(Some(role)), role.name(l)));
            let letter = rust_xlsxwriter::utility::column_number_to_name(column.index.try_into().unwrap_or_default());
            Picker {
                title: if column.heading.is_empty() {
                    t!(l, "columns-unnamed", letter = letter)
                } else {
                    clipped(&column.heading)
                },
                sample: clipped(&column.sample),
                chosen: value(column.role),
                options: [(value(None), t!(l, "columns-leave-out"))].into_iter().chain(named).collect(),
            }
        };
        let pickers = |(index, layout): (usize, &Layout<R>)| {
            (layout.sheet.clone(), layout.columns.iter().map(|column| picker(index, column)).collect())
        };
        Self { l, layouts: layouts.iter().enumerate().map(pickers).collect() }
    }

    /// Returns what the form posts if nothing is changed.
    pub fn chosen(&self) -> Vec<String> {
        self.layouts.iter().flat_map(|(_, pickers)| pickers).map(|picker| picker.chosen.clone()).collect()
    }
}

pub fn corrections<R: DeserializeOwned>(posted: &[String]) -> Corrections<R> {
    let read = |value: &String| {
        let mut parts = value.splitn(3, ':');
        Some(((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?), serde_plain::from_str(parts.next()?).ok()))
    };
    posted.iter().filter_map(read).collect()
}

fn clipped(text: &str) -> String {
    const LONGEST: usize = 40;
    text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
