use super::database::Location;
use super::serve::{USUAL_PORT, address, setup_link};
use super::{Exit, L, Result};
use crate::app::hall::network;
use crate::text::t;

pub async fn run(location: Location) -> Result {
    let path = location.existing()?;
    let app = location.open().await?;
    let address = address(network::last_port(&path).await?.unwrap_or(USUAL_PORT));
    eprintln!("{}", t!(L, "cli-reset-link"));
    println!("{}", setup_link(&app, &address).await?);
    app.close().await;
    Ok(Exit::Success)
}
