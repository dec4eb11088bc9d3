use std::fs::File;
use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;

use tracing::Level;

use super::database::Location;
use super::{Exit, L, Result, Trouble};
use crate::app::access::accounts;
use crate::app::admin::backups;
use crate::app::hall::{boards, network};
use crate::app::{App, StorageError};
use crate::text::t;
use crate::web::{self, Listener};

pub const USUAL_PORT: u16 = 9120;
/// The next few ports are tried before any free one, so that a bookmark tends to keep working.
const SPARE_PORTS: u16 = 9;

#[derive(clap::Args, Default)]
pub struct Options {
    #[command(flatten)]
    location: Location,
    #[arg(long, value_name = "N", help = t!(L, "cli-port", port = USUAL_PORT))]
    port: Option<u16>,
    #[arg(long, help = t!(L, "cli-no-browser"))]
    no_browser: bool,
    #[arg(long, help = t!(L, "cli-lan"))]
    lan: bool,
    #[arg(long, value_name = "NAME", help = t!(L, "cli-host"))]
    host: Vec<String>,
    /// For tests: table boards go by the number of seconds in this file.
    #[arg(long, hide = true)]
    clock_file: Option<PathBuf>,
    /// For tests: every SQL statement, without its values, is logged to this file.
    #[arg(long, hide = true)]
    debug_log: Option<PathBuf>,
}

pub async fn run(options: Options) -> Result {
    match &options.debug_log {
        Some(file) => tracing_subscriber::fmt().with_max_level(Level::DEBUG).with_writer(File::create(file)?).init(),
        None => tracing_subscriber::fmt().with_max_level(Level::ERROR).with_writer(io::stderr).init(),
    }
    let Some(_lock) = options.location.lock()? else { return join_the_running_one(&options).await };
    let app = options.location.open_with(options.clock_file).await?;
    app.check().await.map_err(|fault| options.location.trouble(fault))?;
    let is_open = options.lan || network::is_wanted(&app).await?;
    let listener = listen(options.port, is_open).await?;
    let port = listener.port();
    app.network.attach(listener.switch(), port, is_open);
    // On a full disk it must start all the same, so that a backup can be downloaded.
    drop(network::remember_port(&app, port).await);

    let stop = interrupted()?;
    let mut first_page = address(port);
    eprintln!("{}", t!(L, "cli-database-at", path = options.location.path()?.display().to_string()));
    eprintln!("{}", t!(L, "cli-serving", address = first_page));
    if is_open {
        eprintln!("{}", t!(L, "cli-serving-lan", port = port));
    }
    if !accounts::has_password(&app).await? {
        first_page = setup_link(&app, &first_page).await?;
        eprintln!("{}", t!(L, "cli-first-start", link = first_page));
    }
    eprintln!("{}", t!(L, "cli-keep-open"));
    if !options.no_browser {
        // Some browsers do not return until they are closed.
        std::thread::spawn(move || {
            webbrowser::open(&first_page).inspect_err(|_| eprintln!("{}", t!(L, "cli-open-it-yourself")))
        });
    }

    let chores = [
        tokio::spawn(boards::keep_time(app.clone())),
        tokio::spawn(backups::keep_taking(app.clone())),
        tokio::spawn(show_reset_links(app.clone(), port)),
    ];
    web::serve(listener, web::router(app.clone(), options.host), stop).await;
    for chore in chores {
        chore.abort();
        // It must have let go of the database.
        drop(chore.await);
    }
    backups::back_up_news(&app).await;
    app.close().await;
    Ok(Exit::Success)
}

/// Shows a link for a new password whenever the login page asks for one.
async fn show_reset_links(app: App, port: u16) {
    loop {
        match accounts::next_reset_link(&app).await {
            Ok(secret) => {
                eprintln!("\n{}", t!(L, "cli-forgotten-link", minutes = accounts::RESET_LINK_MINUTES));
                eprintln!("{}{}", address(port), web::paths::SetupLink(secret.reveal()));
            }
            Err(error) => eprintln!("{}", Trouble::from(error).0),
        }
    }
}

/// A second start, as by a second double click, opens the pages of the first.
async fn join_the_running_one(options: &Options) -> Result {
    let trouble = options.location.trouble(StorageError::InUse);
    let Some(address) = network::last_port(&options.location.path()?).await?.map(address) else { return Err(trouble) };
    let message = t!(L, "cli-already-running", address = address);
    if options.no_browser || webbrowser::open(&address).is_err() {
        return Err(Trouble(message));
    }
    eprintln!("{message}");
    Ok(Exit::Success)
}

pub fn address(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

pub async fn setup_link(app: &App, address: &str) -> Result<String> {
    Ok(format!("{address}{}", web::paths::SetupLink(accounts::new_setup_link(app).await?.reveal())))
}

async fn listen(port: Option<u16>, is_open: bool) -> Result<Listener> {
    if let Some(port) = port {
        let trouble = |error: io::Error| Trouble(t!(L, "cli-port-taken", port = port, cause = error.to_string()));
        return Listener::bind(port, is_open).await.map_err(trouble);
    }
    for port in USUAL_PORT..=USUAL_PORT + SPARE_PORTS {
        if let Ok(listener) = Listener::bind(port, is_open).await {
            return Ok(listener);
        }
    }
    Ok(Listener::bind(0, is_open).await?)
}

/// Ctrl-C, the closing of the terminal, or the system's request to stop. Each is listened for from this call on.
#[cfg(unix)]
fn interrupted() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};
    let (mut by_key, mut by_system) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Listening for it would undo `nohup`, which takes the terminal away from standard error.
    let mut by_window = io::stderr().is_terminal().then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = by_key.recv() => {}
            _ = by_system.recv() => {}
            Some(()) = async { by_window.as_mut()?.recv().await } => {}
        }
    })
}

/// Ctrl-C, or the closing of the window. Both are listened for from this call on.
#[cfg(windows)]
fn interrupted() -> io::Result<impl Future<Output = ()>> {
    let (mut by_key, mut by_system) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = by_key.recv() => {}, _ = by_system.recv() => {} }
    })
}
