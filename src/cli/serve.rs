use std::io;
use std::net::Ipv4Addr;

use tokio::net::TcpListener;

use super::database::Location;
use super::{Exit, L, Result, Trouble};
use crate::app::App;
use crate::text::t;
use crate::web;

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
}

pub async fn run(options: Options) -> Result {
    tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR).with_writer(io::stderr).init();
    let app = options.location.open().await?;
    let listener = listen(&options).await?;
    let port = listener.local_addr()?.port();
    app.remember_port(port).await?;

    let mut first_page = address(port);
    eprintln!("{}", t!(L, "cli-database-at", path = options.location.path()?.display().to_string()));
    eprintln!("{}", t!(L, "cli-serving", address = first_page));
    if options.lan {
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

    axum::serve(listener, web::router(app.clone())).with_graceful_shutdown(interrupted()).await?;
    app.close().await;
    Ok(Exit::Success)
}

pub fn address(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

pub async fn setup_link(app: &App, address: &str) -> Result<String> {
    Ok(format!("{address}/setup/{}", app.new_setup_link().await?.reveal()))
}

async fn listen(options: &Options) -> Result<TcpListener> {
    let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    if let Some(port) = options.port {
        let trouble = |error: io::Error| Trouble(t!(L, "cli-port-taken", port = port, cause = error.to_string()));
        return TcpListener::bind((host, port)).await.map_err(trouble);
    }
    for port in USUAL_PORT..=USUAL_PORT + SPARE_PORTS {
        if let Ok(listener) = TcpListener::bind((host, port)).await {
            return Ok(listener);
        }
    }
    Ok(TcpListener::bind((host, 0)).await?)
}

async fn interrupted() {
    if tokio::signal::ctrl_c().await.is_err() {
        // Without a handler Ctrl-C still ends the program, and every commit is already on disk.
        std::future::pending::<()>().await;
    }
}
