use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;

use super::database::Location;
use super::{Exit, L, Result, Trouble};
use crate::app::App;
use crate::text::t;
use crate::web::{self, Door, Peer};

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
    /// For tests: table boards go by the number of seconds in this file.
    #[arg(long, hide = true)]
    clock_file: Option<PathBuf>,
}

pub async fn run(options: Options) -> Result {
    tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).with_writer(io::stderr).init();
    let app = options.location.open_with(options.clock_file).await?;
    let is_open = options.lan || app.is_network_wanted().await?;
    let door = listen(options.port, is_open).await?;
    let port = door.port();
    app.network.attach(door.switch(), port, is_open);
    app.remember_port(port).await?;

    let mut first_page = address(port);
    eprintln!("{}", t!(L, "cli-database-at", path = options.location.path()?.display().to_string()));
    eprintln!("{}", t!(L, "cli-serving", address = first_page));
    if is_open {
        eprintln!("{}", t!(L, "cli-serving-lan", port = port));
    }
    if !app.has_password().await? {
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

    let clocks = tokio::spawn(app.clone().keep_time());
    let service = web::router(app.clone()).into_make_service_with_connect_info::<Peer>();
    axum::serve(door, service).with_graceful_shutdown(interrupted()).await?;
    clocks.abort();
    app.close().await;
    Ok(Exit::Success)
}

pub fn address(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

pub async fn setup_link(app: &App, address: &str) -> Result<String> {
    Ok(format!("{address}/setup/{}", app.new_setup_link().await?.reveal()))
}

async fn listen(port: Option<u16>, is_open: bool) -> Result<Door> {
    if let Some(port) = port {
        let trouble = |error: io::Error| Trouble(t!(L, "cli-port-taken", port = port, cause = error.to_string()));
        return Door::bind(port, is_open).await.map_err(trouble);
    }
    for port in USUAL_PORT..=USUAL_PORT + SPARE_PORTS {
        if let Ok(door) = Door::bind(port, is_open).await {
            return Ok(door);
        }
    }
    Ok(Door::bind(0, is_open).await?)
}

async fn interrupted() {
    if tokio::signal::ctrl_c().await.is_err() {
        // Without a handler Ctrl-C still ends the program, and every commit is already on disk.
        std::future::pending::<()>().await;
    }
}
