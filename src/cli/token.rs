use super::database::Location;
use super::{Exit, Result};

pub async fn run(location: Location) -> Result {
    let app = location.open().await?;
    println!("{}", app.new_api_token().await?.reveal());
    app.close().await;
    Ok(Exit::Success)
}
