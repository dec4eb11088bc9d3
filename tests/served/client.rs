//! An API client, and a browser without scripts.

use scraper::{ElementRef, Html, Selector};
use serde_json::{Value, json};
use ureq::http::{Request, Response};

use crate::support::{PASSWORD, Server, dokuztas};

pub fn send(port: u16, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<Vec<u8>> {
    let agent =
        ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build().new_agent();
    let request = Request::builder().method(method).uri(format!("http://127.0.0.1:{port}{path}"));
    let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    let response =
        if method == "GET" { agent.run(request.body(()).unwrap()) } else { agent.run(request.body(body).unwrap()) };
    response.unwrap().map(|mut body| body.with_config().limit(u64::MAX).read_to_vec().unwrap())
}

pub fn multipart(field: &str, bytes: &[u8]) -> (String, Vec<u8>) {
    let head = format!("--edge\r\nContent-Disposition: form-data; name=\"{field}\"; filename=\"a\"\r\n\r\n");
    ("multipart/form-data; boundary=edge".to_owned(), [head.as_bytes(), bytes, b"\r\n--edge--\r\n"].concat())
}

pub const EIGHT: [&str; 8] = ["Ada Ak", "Can Er", "Efe Su", "Naz Ay", "Oya Ün", "Ulaş Öz", "Veli Gül", "Zehra Al"];

/// A server whose first tournament is drawn, with `names` as its seeds.
pub fn drawn(setup: Value, names: &[&str]) -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, browser) = (Api::of(&server), Browser::organiser(&server));
    api.tournament(setup, names);
    (server, api, browser)
}

/// Does what [`drawn`] does, in an event that has so many `tables`.
pub fn drawn_on(tables: u32, mut setup: Value, names: &[&str]) -> (Server, Api, Browser) {
    let server = Server::start();
    let (api, browser) = (Api::of(&server), Browser::organiser(&server));
    setup["event_id"] = api.must("POST", "/events", &json!({"name": "Kupa", "tables": tables}))["id"].take();
    api.tournament(setup, names);
    (server, api, browser)
}

#[derive(Clone)]
pub struct Api {
    pub port: u16,
    pub token: Option<String>,
}

impl Api {
    pub fn of(server: &Server) -> Self {
        let output = dokuztas().args(["token", "--db"]).arg(server.database()).output().unwrap();
        Self { port: server.port, token: Some(String::from_utf8(output.stdout).unwrap().trim_end().to_owned()) }
    }

    pub fn call(&self, method: &str, path: &str, body: &Value) -> (u16, Value) {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let mut headers = vec![("Content-Type", "application/json")];
        headers.extend(bearer.as_deref().map(|bearer| ("Authorization", bearer)));
        let response = send(self.port, method, &format!("/api/v1{path}"), &headers, body.to_string().as_bytes());
        (response.status().as_u16(), serde_json::from_slice(response.body()).unwrap_or_default())
    }

    pub fn must(&self, method: &str, path: &str, body: &Value) -> Value {
        let (status, reply) = self.call(method, path, body);
        assert!(status < 300, "{method} {path}: {status} {reply}");
        reply
    }

    pub fn get(&self, path: &str) -> Value {
        self.must("GET", path, &Value::Null)
    }

    /// Creates and draws a tournament whose seeds are `names`, and returns its path.
    pub fn tournament(&self, mut setup: Value, names: &[&str]) -> String {
        setup["name"] = json!("Kupa");
        let path = format!("/tournaments/{}", self.must("POST", "/tournaments", &setup)["id"]);
        let ids: Vec<_> =
            names.iter().map(|name| self.must("POST", "/players", &json!({"name": name}))["id"].take()).collect();
        self.must("POST", &format!("{path}/entries"), &json!({"player_ids": ids}));
        self.must("POST", &format!("{path}/rounds"), &json!({}));
        path
    }

    /// Reports on the version that the match has now.
    pub fn report(&self, id: u32, mut report: Value) -> (u16, Value) {
        report["version"] = self.get(&format!("/matches/{id}"))["version"].take();
        self.call("PUT", &format!("/matches/{id}/result"), &report)
    }

    /// Decides every open match of the tournament for the better seed, who has the lower id, and returns how many.
    pub fn play_round(&self, tournament: &str) -> usize {
        let matches = self.get(&format!("{tournament}/matches"));
        let open: Vec<&Value> = matches.as_array().unwrap().iter().filter(|each| each["state"] == "open").collect();
        for each in &open {
            let winner = if each["light"].as_u64() < each["dark"].as_u64() { "light" } else { "dark" };
            self.must(
                "PUT",
                &format!("/matches/{}/result", each["id"]),
                &json!({"version": each["version"], "winner": winner}),
            );
        }
        open.len()
    }

    pub fn play_out(&self, tournament: &str) {
        while self.get(tournament)["finished"] == false {
            if self.play_round(tournament) == 0 {
                self.must("POST", &format!("{tournament}/rounds"), &json!({}));
            }
        }
    }

    /// Lists the table and the id of each match of the first tournament that is called, by table.
    pub fn called(&self) -> Vec<(u64, u64)> {
        let matches = self.get("/tournaments/1/matches");
        let called = matches.as_array().unwrap().iter().filter(|each| each["called"] == true);
        let mut called: Vec<_> =
            called.map(|each| (each["table"].as_u64().unwrap(), each["id"].as_u64().unwrap())).collect();
        called.sort_unstable();
        called
    }

    /// Names the winner of the first tournament's match at this table, and returns that match's id.
    pub fn wins_at(&self, table: u64, winner: &str) -> u32 {
        let (_, id) = self.called().into_iter().find(|&(own, _)| own == table).unwrap();
        let id = id.try_into().unwrap();
        assert_eq!(self.report(id, json!({"winner": winner})).0, 200);
        id
    }

    /// One field of each item in a list.
    pub fn column(&self, path: &str, field: &str) -> Value {
        self.get(path).as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    }
}

pub struct Page {
    pub status: u16,
    pub path: String,
    pub source: String,
    html: Html,
}

fn words(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

impl Page {
    pub fn texts(&self, css: &str) -> Vec<String> {
        self.html.select(&selector(css)).map(words).collect()
    }

    pub fn text(&self, css: &str) -> String {
        self.texts(css).join(" | ")
    }

    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        self.html.select(&selector(css)).filter_map(|element| element.attr(name)).map(str::to_owned).collect()
    }

    /// Where the first button with these words posts, and the fields that its form holds.
    pub fn form(&self, button: &str) -> (String, Vec<(String, String)>) {
        let found = self
            .html
            .select(&selector("button"))
            .find(|each| words(*each).contains(button) || each.attr("id") == Some(button));
        let button = found.unwrap_or_else(|| panic!("no button {button:?} in: {}", self.text("main")));
        let form = button.ancestors().filter_map(ElementRef::wrap).find(|each| each.value().name() == "form").unwrap();
        let controls = selector(
            ":is(input, textarea, select):not(:is([type=radio], [type=checkbox]):not([checked]), [disabled] *)",
        );
        let field = |control: ElementRef| {
            let option = |css| control.select(&selector(css)).next();
            let value = match control.value().name() {
                "textarea" => control.text().collect(),
                "select" => option("[selected]").or(option("option"))?.attr("value")?.to_owned(),
                _ => control.attr("value").unwrap_or_default().to_owned(),
            };
            Some((control.attr("name")?.to_owned(), value))
        };
        let action = button.attr("formaction").or(form.attr("action")).unwrap_or(&self.path);
        (action.to_owned(), form.select(&controls).chain([button]).filter_map(field).collect())
    }
}

pub struct Browser {
    pub port: u16,
    pub language: &'static str,
    cookies: Vec<String>,
}

impl Browser {
    pub fn visitor(server: &Server) -> Self {
        Self { port: server.port, language: "en", cookies: Vec::new() }
    }

    pub fn organiser(server: &Server) -> Self {
        let mut browser = Self::visitor(server);
        let page = browser.get(server.setup_path());
        browser.press(&page, "Save", &[("password", PASSWORD), ("name", "Nur")]);
        browser
    }

    /// Invites an arbiter to the event, who accepts on a device of their own.
    pub fn invites(&mut self, event: u32, name: &str) -> Self {
        let page = self.submit(&format!("/events/{event}/arbiters"), "Make an invitation", &[("name", name)]);
        let mut arbiter = Self { port: self.port, language: "en", cookies: Vec::new() };
        arbiter.submit(&page.text(".question a"), "Accept", &[]);
        arbiter
    }

    /// The paths in the QR codes of a tournament's slips, printed at an address that phones can reach.
    pub fn slips(&mut self, tournament: u32) -> Vec<String> {
        let page =
            self.request("GET", &format!("/tournaments/{tournament}/print/slips"), &[("Host", "laptop.local")], b"");
        page.attributes(".qr", "aria-label").iter().map(|url| url.replace("http://laptop.local", "")).collect()
    }

    /// Opens the match on a table board, and returns the path for the table's device.
    pub fn opens_board(&mut self, id: u32) -> String {
        self.post(&format!("/matches/{id}/board"), "").attributes("details a", "href").remove(0)
    }

    pub fn cookie(&self) -> String {
        self.cookies.join("; ")
    }

    pub fn post(&mut self, path: &str, fields: &str) -> Page {
        self.request("POST", path, &[("Content-Type", "application/x-www-form-urlencoded")], fields.as_bytes())
    }

    pub fn get(&mut self, path: &str) -> Page {
        self.request("GET", path, &[], b"")
    }

    /// Fills in `typed` over what the form holds, and presses the button.
    pub fn press(&mut self, page: &Page, button: &str, typed: &[(&str, &str)]) -> Page {
        let (action, mut fields) = page.form(button);
        fields.retain(|(name, _)| typed.iter().all(|(typed, _)| typed != name));
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).extend_pairs(typed).finish();
        self.request("POST", &action, &[("Content-Type", "application/x-www-form-urlencoded")], body.as_bytes())
    }

    /// Opens a page and presses a button on it.
    pub fn submit(&mut self, path: &str, button: &str, typed: &[(&str, &str)]) -> Page {
        let page = self.get(path);
        self.press(&page, button, typed)
    }

    /// Makes a repair in the first tournament, and returns its preview.
    pub fn repairs(&mut self, kind: &str, typed: &[(&str, &str)]) -> Page {
        let preview =
            self.submit("/tournaments/1/repairs", "Show what changes", &[&[("repair", kind)], typed].concat());
        self.confirm(&preview);
        preview
    }

    pub fn confirm(&mut self, preview: &Page) -> Page {
        let done = self.press(preview, &preview.text("button[name=confirmed]"), &[]);
        assert!(done.status == 200 && done.texts("button[name=confirmed]").is_empty(), "{}", done.text("main"));
        done
    }

    /// Imports every row of a file that comes ticked, and returns the receipt.
    pub fn imports(&mut self, path: &str, text: &str) -> Page {
        let preview = self.upload(path, "file", text.as_bytes());
        self.press(&preview, "Import the ticked", &[])
    }

    /// Posts a form with one file in it.
    pub fn upload(&mut self, path: &str, field: &str, bytes: &[u8]) -> Page {
        let (media_type, body) = multipart(field, bytes);
        self.request("POST", path, &[("Content-Type", &media_type)], &body)
    }

    pub fn request(&mut self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Page {
        let response = self.fetch(method, path, headers, body);
        if let Some(location) = response.headers().get("Location") {
            return self.get(location.to_str().unwrap().split('#').next().unwrap());
        }
        let (status, source) = (response.status().as_u16(), String::from_utf8_lossy(response.body()).into_owned());
        Page { status, path: path.to_owned(), html: Html::parse_document(&source), source }
    }

    pub fn fetch(&mut self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<Vec<u8>> {
        let cookies = self.cookie();
        let headers = [&[("Cookie", cookies.as_str()), ("Accept-Language", self.language)], headers].concat();
        let response = send(self.port, method, path, &headers, body);
        for cookie in response.headers().get_all("Set-Cookie") {
            let pair = cookie.to_str().unwrap().split(';').next().unwrap();
            self.cookies.retain(|old| old.split('=').next() != pair.split('=').next());
            self.cookies.push(pair.to_owned());
        }
        response
    }
}
