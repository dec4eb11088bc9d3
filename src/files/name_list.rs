//! A pasted list of names, one a line.

use crate::text::names::tidy;
use crate::tournament::PlayerDetails;

pub fn read(text: &str) -> Vec<PlayerDetails> {
    let lines = text.split(['\r', '\n']).map(tidy);
    lines
        .map(|line| without_numbering(&line).to_owned())
        .filter(|name| !name.is_empty())
        .map(PlayerDetails::named)
        .collect()
}

/// Drops the `12.`, `3)` or bullet that a list puts before a name.
fn without_numbering(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(['.', ')', '-', '–', '•', '*', ' '])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_bullets_and_empty_lines_are_not_names() {
        let names: Vec<_> =
            read("1. Ada Ak\r\n\r\n2)Can  Er\n• Efe\tSu\n4\n").into_iter().map(|player| player.name).collect();
        assert_eq!(names, ["Ada Ak", "Can Er", "Efe Su"]);
    }
}
