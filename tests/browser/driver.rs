//! Starts a browser that speaks Turkish and finds every name on loopback: Chromium, or the Firefox at `$FIREFOX`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

pub struct Driver {
    process: Child,
    /// The address of the browser's session with the driver.
    session: String,
}

impl Driver {
    pub async fn start(downloads: &Path) -> (Self, Client) {
        let (program, before_port, options) = match std::env::var("FIREFOX") {
            Ok(binary) => ("geckodriver", "Listening on 127.0.0.1:", firefox(&binary, downloads)),
            Err(_) => ("chromedriver", "successfully on port ", chromium(downloads)),
        };
        let started = Command::new(program).arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = started.unwrap_or_else(|error| panic!("{program}: {error}"));
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port: u16 =
            lines.find_map(|line| line.split(before_port).nth(1)?.trim_end_matches('.').parse().ok()).unwrap();
        std::thread::spawn(move || lines.for_each(drop));

        let address = format!("http://127.0.0.1:{port}");
        let Value::Object(capabilities) = options else { panic!("the options are no object") };
        let browser =
            ClientBuilder::new(HttpConnector::new()).capabilities(capabilities).connect(&address).await.unwrap();
        let session = format!("{address}/session/{}", browser.session_id().await.unwrap().unwrap());
        (Self { process, session }, browser)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Ending the session closes the browser, which killing the driver would not.
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        if let Err(error) = agent.delete(&self.session).call() {
            eprintln!("the browser may still be open: {error}");
        }
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn chromium(downloads: &Path) -> Value {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--window-size=1280,1600",
        "--accept-lang=tr",
        "--host-resolver-rules=MAP *.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ];
    // Chromium will not start its sandbox as root, which is how containers run tests.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        flags.push("--no-sandbox");
    }
    json!({"goog:chromeOptions": {"args": flags, "prefs": {"download.default_directory": downloads}}})
}

fn firefox(binary: &str, downloads: &Path) -> Value {
    let preferences = json!({
        "intl.accept_languages": "tr",
        "network.proxy.type": 0,
        "network.dns.forceResolve": "127.0.0.1",
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
    });
    let flags = ["--headless", "--width=1280", "--height=1600"];
    json!({"moz:firefoxOptions": {"binary": binary, "args": flags, "prefs": preferences}})
}
