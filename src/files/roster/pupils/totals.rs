//! Checking the totals under a list against the pupils that were read.

use crate::files::columns::Words;
use crate::files::roster::{Doubt, Pupil, Remark};
use crate::files::sheet::Row;
use crate::tournament::Gender;

/// What a footer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Girls,
    Boys,
    Everyone,
}

/// Each figure of a footer, which stands in the cell of its label or in the next.
fn stated(footer: &Row) -> Vec<(Tally, usize)> {
    let mut totals = Vec::new();
    let mut label = None;
    for word in Words::with_brackets(&footer.text()).iter() {
        match word {
            "kiz" | "girls" => label = Some(Tally::Girls),
            "erkek" | "boys" => label = Some(Tally::Boys),
            "toplam" | "total" | "sayisi" | "mevcudu" => label = label.or(Some(Tally::Everyone)),
            _ => totals.extend(word.parse().ok().and_then(|count| Some((label.take()?, count)))),
        }
    }
    totals
}

pub(super) fn wrong(footer: &Row, pupils: &[Pupil]) -> Vec<Remark> {
    let counted = || pupils.iter().filter(|pupil| pupil.doubt != Some(Doubt::MayBeNoPupil));
    let count = |gender| counted().filter(|pupil| pupil.details.gender == Some(gender)).count();
    let check = |(of, stated)| {
        let read = match of {
            Tally::Everyone => counted().count(),
            _ if counted().all(|pupil| pupil.details.gender.is_none()) => return None,
            Tally::Girls => count(Gender::Female),
            Tally::Boys => count(Gender::Male),
        };
        (read != stated).then_some(Remark::WrongTotal { of, stated, read })
    };
    stated(footer).into_iter().filter_map(check).collect()
}
