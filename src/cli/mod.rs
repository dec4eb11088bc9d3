//! The commands. Results go to standard output, and messages to standard error.

mod backup;
mod best;
mod database;
mod input;
mod pair;
mod read_pdf;
mod reset_password;
mod roster;
mod rules;
mod serve;
mod standings;
mod token;
mod verify;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};

use crate::app;
use crate::files::pdf;
use crate::text::{Language, t};

static L: LazyLock<Language> = LazyLock::new(Language::of_system);

#[derive(Parser)]
#[command(version, about = t!(L, "cli-about"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!(L, "cli-serve"))]
    Serve(serve::Options),
    #[command(about = t!(L, "cli-token"))]
    Token(database::Location),
    #[command(about = t!(L, "cli-reset-password"))]
    ResetPassword(database::Location),
    #[command(about = t!(L, "cli-backup"))]
    Backup(backup::Options),
    #[command(about = t!(L, "cli-restore"))]
    Restore(backup::Options),
    #[command(about = t!(L, "cli-verify"))]
    Verify(verify::Options),
    #[command(about = t!(L, "cli-best"))]
    Best(best::Options),
    #[command(about = t!(L, "cli-roster"))]
    Roster(roster::Options),
    #[command(about = t!(L, "cli-pair"))]
    Pair(pair::Options),
    #[command(about = t!(L, "cli-standings"))]
    Standings(standings::Options),
    #[command(name = pdf::COMMAND, hide = true)]
    ReadPdf,
}

/// How a command ends, from best to worst. The number is its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    NegativeVerdict = 1,
    Trouble = 2,
}

/// Why a command could not do its job, in the user's language.
struct Trouble(String);

impl Trouble {
    fn tell(self) -> Exit {
        eprintln!("{}", self.0);
        Exit::Trouble
    }
}

impl From<app::Error> for Trouble {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::Internal(cause) => Self(t!(L, "cli-failed", cause = cause.to_string())),
            other => Self(crate::web::explain(*L, &other, None)),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self(t!(L, "cli-failed", cause = error.to_string()))
    }
}

type Result<T = Exit> = std::result::Result<T, Trouble>;

/// Runs the command that the program was started with.
#[must_use]
pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    let may_be_a_double_click = command.is_none() && io::stdin().is_terminal();
    let done = match command.unwrap_or_else(|| Command::Serve(serve::Options::default())) {
        Command::Serve(options) => block_on(serve::run(options)),
        Command::Token(location) => block_on(token::run(location)),
        Command::ResetPassword(location) => block_on(reset_password::run(location)),
        Command::Backup(options) => block_on(backup::write(options)),
        Command::Restore(options) => block_on(backup::restore(options)),
        Command::Verify(options) => Ok(verify::run(&options)),
        Command::Best(options) => best::run(&options),
        Command::Roster(options) => roster::run(&options),
        Command::Pair(options) => pair::run(&options),
        Command::Standings(options) => standings::run(&options),
        Command::ReadPdf => read_pdf::run(),
    };
    let exit = done.unwrap_or_else(Trouble::tell);
    // Its window would close, and the message with it.
    if exit == Exit::Trouble && may_be_a_double_click {
        eprintln!("{}", t!(L, "cli-press-enter"));
        drop(io::stdin().read_line(&mut String::new()));
    }
    ExitCode::from(exit as u8)
}

fn block_on(command: impl Future<Output = Result>) -> Result {
    tokio::runtime::Runtime::new()?.block_on(command)
}
