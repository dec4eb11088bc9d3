use super::database::Location;
use super::{Exit, Result};
use crate::app::access::accounts;

pub async fn run(location: Location) -> Result {
    let app = location.open().await?;
    println!("{}", accounts::new_api_token(&app).await?.reveal());
    app.close().await;
    Ok(Exit::Success)
}
