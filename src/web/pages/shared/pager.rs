use std::fmt::Display;
use std::ops::Range;

use askama::Template;

/// Links to the parts of a list that is too long to send to every phone at every change.
#[derive(Template)]
#[template(path = "shared/pager.html")]
pub struct Pager {
    title: String,
    /// The path ends in a query, to which the page's number is added.
    path: String,
    /// The name of that number in the query.
    key: &'static str,
    labels: Vec<String>,
    /// Pages count from 1.
    page: usize,
    pub shown: Range<usize>,
}

impl Pager {
    /// Pages a list. The `names` are those that the rows go by. A `page` that there is not gives the nearest.
    pub fn new(title: String, path: String, names: &[impl Display], length: usize, page: usize) -> Self {
        let labels: Vec<String> =
            names.chunks(length).map(|part| format!("{}–{}", part[0], part[part.len() - 1])).collect();
        let page = page.min(labels.len()).max(1);
        Self { title, path, key: "page", labels, page, shown: (page - 1) * length..names.len().min(page * length) }
    }

    /// Gives the page's number another name, for a second list on one page.
    #[must_use]
    pub fn with_key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }
}
