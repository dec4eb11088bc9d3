//! What stands between a pupil on the same network and the results.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;

use crate::client::{Api, Browser, send};
use crate::support::{PASSWORD, Server};

#[test]
fn guessing_the_password_holds_up_only_the_device_that_guesses() {
    let server = Server::start();
    let mut organiser = Browser::organiser(&server);
    let log_in = |from, password: &str| {
        let form = form_urlencoded::Serializer::new(String::new()).append_pair("password", password).finish();
        let headers = [("X-Forwarded-For", from), ("Content-Type", "application/x-www-form-urlencoded")];
        send(server.port, "POST", "/login", &headers, form.as_bytes()).status().as_u16()
    };
    assert_eq!([(); 6].map(|()| log_in("10.0.0.7", "12345678")), [401, 401, 401, 401, 401, 429]);
    assert_eq!([log_in("10.0.0.7", PASSWORD), log_in("10.0.0.8", PASSWORD)], [429, 303]);
    assert_eq!(organiser.get("/players").path, "/players");
}

#[test]
fn a_laptop_left_logged_in_gives_no_faster_way_to_guess_the_password() {
    let server = Server::start();
    let mut organiser = Browser::organiser(&server);
    let headers = [("X-Forwarded-For", "10.0.0.7"), ("Content-Type", "application/x-www-form-urlencoded")];
    let guess =
        |()| organiser.request("POST", "/account", &headers, b"old_password=12345678&password=my+own+now").status;
    assert_eq!([(); 6].map(guess), [401, 401, 401, 401, 401, 429]);
}

#[test]
fn a_name_that_a_site_on_the_internet_could_own_is_refused() {
    let server = Server::start_in(TempDir::new().unwrap(), &["--host", "kulup.example.org"]);
    let status = |host| send(server.port, "GET", "/", &[("Host", host)], b"").status().as_u16();
    assert_eq!(
        ["localhost:1", "192.168.1.5:9120", "[::1]", "laptop", "laptop.local", "Kulup.example.org"].map(status),
        [200; 6]
    );
    assert_eq!(["example.org", "127.0.0.1.example.org", "local.example", "a b"].map(status), [421; 4]);
}

#[test]
fn no_secret_is_stored_or_logged() {
    let server = Server::start_in(TempDir::new().unwrap(), &["--debug-log", "log"]);
    let (api, organiser) = (Api::of(&server), Browser::organiser(&server));
    api.must("POST", "/players", &json!({"name": "Ada Ak"}));
    let cookie = organiser.cookie();
    for file in ["test.db", "test.db-wal", "log"] {
        let text = String::from_utf8_lossy(&std::fs::read(server.folder.path().join(file)).unwrap()).into_owned();
        for secret in
            [api.token.as_ref().unwrap(), cookie.rsplit('=').next().unwrap(), &server.setup_path()[7..], PASSWORD]
        {
            assert!(!text.contains(secret), "{file}");
        }
    }
}

#[test]
fn a_request_beyond_the_limits_is_refused() {
    let server = Server::start();
    let (status, reply) = Api::of(&server).call("POST", "/players", &json!({"name": "a".repeat(2 << 20)}));
    assert_eq!((status, &reply["error"]["code"]), (413, &json!("too_large")));
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), [0; 12]);
    write!(stream, "GET / HTTP/1.1\r\nHost: localhost\r\nCookie: {}", "a".repeat(33 << 10)).unwrap();
    stream.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 431");
}
