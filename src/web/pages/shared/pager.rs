use std::ops::Range;

use askama::Template;

/// Links to the parts of a list that is too long to send to every phone at every change.
#[derive(Template)]
#[template(path = "shared/pager.html")]
pub struct Pager {
    title: String,
    /// The path ends in a query, to which the page's number is added.
    path: String,
    labels: Vec<String>,
    /// Pages count from 1.
    page: usize,
    pub shown: Range<usize>,
}

impl Pager {
    /// Pages a list. The `numbers` are those that the rows go by. A `page` that there is not gives the nearest.
    pub fn new(title: String, path: String, numbers: &[usize], length: usize, page: usize) -> Self {
        let labels: Vec<String> =
            numbers.chunks(length).map(|part| format!("{}–{}", part[0], part[part.len() - 1])).collect();
        let page = page.min(labels.len()).max(1);
        Self { title, path, labels, page, shown: (page - 1) * length..numbers.len().min(page * length) }
    }
}
