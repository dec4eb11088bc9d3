//! Messages copied from a chat, each of which starts with its time and its sender.

use crate::files::columns::Words;
use crate::files::roster::class;
use crate::files::sheet::Row;
use crate::text::names::{is_invisible, tidy};

/// A time stamp is never longer than this many bytes.
const LONGEST_STAMP: usize = 48;

/// Takes the stamps off, and starts a new list with each new sender, whom another's headings do not concern. Each
/// stamp is shown to `set_aside` with its row's number.
pub(super) fn by_sender(rows: Vec<Row>, mut set_aside: impl FnMut(usize, &str)) -> Vec<Vec<Row>> {
    let mut lists = Vec::new();
    let mut list = Vec::new();
    let mut last_sender = String::new();
    for mut row in rows {
        if let Some((sender, message)) = row.cells.first().and_then(|first| unstamped(first)) {
            if std::mem::replace(&mut last_sender, tidy(sender)) != last_sender {
                lists.push(std::mem::take(&mut list));
            }
            if let Some(stamp) = row.cells[0].strip_suffix(message).filter(|_| !message.is_empty()) {
                set_aside(row.number, stamp);
            }
            let message = message.trim().to_owned();
            row.cells[0] = message;
        }
        list.extend(Some(row).filter(|row| row.filled().next().is_some()));
    }
    lists.push(list);
    lists
}

/// Splits `[12.03.2026 10:15] Sender: text`, `12.03.2026 10:15 - Sender: text` or `Sender, [12.03.2026 10:15]` into the
/// sender and the text.
fn unstamped(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(is_invisible);
    if let Some((sender, stamp)) = line.strip_suffix(']').and_then(|line| line.rsplit_once('['))
        && is_stamp(stamp)
        && sender.trim_end().ends_with(',')
    {
        return Some((sender, ""));
    }
    let (stamp, rest) = line.strip_prefix('[').map_or_else(|| line.split_once(" - "), |line| line.split_once(']'))?;
    let sent = rest.split_once(':').filter(|(sender, _)| class::parse_unmistakable(sender).is_none());
    is_stamp(stamp).then(|| sent.unwrap_or(("", rest)))
}

fn is_stamp(text: &str) -> bool {
    let has_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']);
    let words = || Words::with_brackets(text).iter().filter(|word| word.contains(char::is_alphabetic)).count();
    // The words may be a month's name and `ÖS` or `PM`.
    text.len() <= LONGEST_STAMP && text.as_bytes().windows(4).any(has_time) && words() <= 2
}
