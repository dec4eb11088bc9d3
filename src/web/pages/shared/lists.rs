//! Ranked lists on paper and as spreadsheets. The page that shows them has the same address, without `as`.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::listing::Listing;
use crate::app::Result;
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::pages::exchange::files::{self, Kind};
use crate::web::paths;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Medium {
    Paper,
    Xlsx,
}

#[derive(Default, Deserialize)]
pub struct Output {
    #[serde(rename = "as")]
    medium: Option<Medium>,
}

#[derive(Template)]
#[template(path = "shared/printed_lists.html")]
pub struct Lists<'a> {
    pub context: &'a PageContext,
    /// This is the name of the event, the season or the club.
    pub name: String,
    /// What kind of list it is, in a word or two.
    pub subject: String,
    /// How it was chosen and ranked.
    pub note: String,
    pub listings: Vec<Listing>,
}

impl Lists<'_> {
    /// Answers with the list on paper or as a spreadsheet, and returns `None` if the page itself is wanted.
    pub fn off_screen(&self, output: &Output) -> Option<Result<Response>> {
        Some(match output.medium? {
            Medium::Paper => self.context.show(self),
            Medium::Xlsx => {
                let sheet = Listing::sheet(self.subject.clone(), &self.listings);
                files::spreadsheet(self.context.l, &format!("{} {}", self.name, self.subject), &sheet, Kind::Xlsx)
            }
        })
    }

    /// Returns the address of this page in another medium.
    pub fn link(&self, medium: &str) -> String {
        format!("{}{}as={medium}", self.context.here, if self.context.here.contains('?') { '&' } else { '?' })
    }

    fn wide_parts(&self) -> Vec<Listing> {
        self.listings.iter().filter(|listing| listing.is_wide()).flat_map(Listing::cut_for_paper).collect()
    }

    fn back(&self) -> String {
        self.context.here.replace("&as=paper", "").replace("?as=paper", "")
    }
}
