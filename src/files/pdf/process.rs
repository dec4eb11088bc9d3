//! Reading a PDF in a process of its own.
//!
//! On a damaged file the PDF library may overflow its stack, loop for ever or unpack gigabytes, and a thread can be
//! saved from none of these. So the program starts itself again for each PDF, and loses only that process.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use memory_stats::memory_stats;

use crate::files::sheet::Book;
use crate::files::{FileError, MOST_BYTES};

/// The hidden command that takes a PDF on its standard input, and prints [`answer`] as JSON.
pub const COMMAND: &str = "internal-read-pdf";

const MOST_MEMORY: usize = 400 << 20;
const BETWEEN_CHECKS: Duration = Duration::from_millis(20);
/// These come to 15 seconds. They are counted, so that a laptop's sleep or a jump of its clock does not end a reading.
const MOST_CHECKS: usize = 750;

pub fn read(bytes: &[u8]) -> Result<Book, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let printed = ask(bytes).inspect_err(|error| tracing::warn!("cannot start the PDF reader: {error}"));
    printed.ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or(Err(FileError::Damaged))
}

fn ask(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut reader = Command::new(env::current_exe()?)
        .arg(COMMAND)
        // Nobody reads the backtrace of a panic there, and making one could use up the limits.
        .env_remove("RUST_BACKTRACE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // The reader prints nothing until it has the whole file, so neither side waits for the other.
    let sent = reader.stdin.take().map_or(Ok(()), |mut input| input.write_all(bytes));
    let output = reader.wait_with_output()?;
    sent.map(|()| output.stdout)
}

/// Reads the PDF, or gives up when that takes too long or too much memory. The process must end after this call, as
/// the reading may still be running.
pub fn answer(bytes: Vec<u8>) -> Result<Book, FileError> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(super::read_in_this_process(&bytes)));
    for _ in 0..MOST_CHECKS {
        match receiver.recv_timeout(BETWEEN_CHECKS) {
            Ok(outcome) => return outcome,
            // The library has panicked.
            Err(RecvTimeoutError::Disconnected) => return Err(FileError::Damaged),
            Err(_) if memory_stats().is_some_and(|used| used.physical_mem > MOST_MEMORY) => break,
            Err(_) => {}
        }
    }
    Err(FileError::Inflates)
}
