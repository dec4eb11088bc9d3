use std::collections::BTreeSet;

use serde_json::json;

use crate::client::{Api, Browser};
use crate::support::{PASSWORD, Server, dokuztas, won_game};

#[test]
fn the_setup_link_works_once() {
    let server = Server::start();
    let mut browser = Browser::visitor(&server);
    let page = browser.get(server.setup_path());
    assert_eq!(browser.press(&page, "Save", &[("password", "short")]).status, 422);
    assert!(browser.press(&page, "Save", &[("password", PASSWORD)]).text("main").contains("New tournament"));
    assert_eq!(Browser::visitor(&server).press(&page, "Save", &[("password", "another password")]).status, 410);
}

#[test]
fn logging_in_leads_back_to_the_page_that_asked_for_it() {
    let server = Server::start();
    Browser::organiser(&server);
    let mut browser = Browser::visitor(&server);
    let refused = browser.submit("/players?q=ali", "Log in", &[("password", "not the password")]);
    assert_eq!(refused.status, 401);
    assert_eq!(browser.press(&refused, "Log in", &[("password", PASSWORD)]).path, "/players?q=ali");
    browser.submit("/account", "Log out", &[]);
    assert!(browser.get("/players").path.starts_with("/login"));
}

#[test]
fn resetting_the_password_ends_every_session() {
    let server = Server::start();
    let mut before = Browser::organiser(&server);
    let output = dokuztas().args(["reset-password", "--db"]).arg(server.database()).output().unwrap();
    let link = String::from_utf8(output.stdout).unwrap();
    let path = link.trim_end().strip_prefix(&format!("http://127.0.0.1:{}", server.port)).unwrap();
    Browser::visitor(&server).submit(path, "Save", &[("password", "a new password")]);
    assert_eq!(before.submit("/players", "Log in", &[("password", PASSWORD)]).status, 401);
    assert_eq!(before.submit("/players", "Log in", &[("password", "a new password")]).path, "/players");
}

#[test]
fn a_forgotten_password_is_reset_by_a_link_in_the_programs_window() {
    let server = Server::start();
    Browser::organiser(&server);
    let mut browser = Browser::visitor(&server);
    let page = browser.submit("/login", "Show the link", &[]);
    let link = server.next_setup_path();
    assert!(page.text("main").contains("at the bottom of the program's window") && !page.source.contains(&link));
    assert_eq!(Browser::visitor(&server).submit("/players", "Log in", &[("password", PASSWORD)]).path, "/players");

    browser.submit(&link, "Save", &[("password", "a new password")]);
    assert_eq!(browser.get("/players").path, "/players");
    assert_eq!(Browser::visitor(&server).get(&link).status, 410);
}

/// Follows every link, and returns the pages by path.
fn crawl(browser: &mut Browser) -> Vec<crate::client::Page> {
    let (mut seen, mut to_visit, mut pages) = (BTreeSet::new(), vec!["/".to_owned()], Vec::new());
    while let Some(path) = to_visit.pop() {
        if path.starts_with('/') && !path.contains("next=") && !path.contains("turn=") && seen.insert(path.clone()) {
            let page = browser.get(path.split('#').next().unwrap());
            assert_eq!(page.status, 200, "{path}");
            to_visit.extend(page.attributes("a", "href"));
            pages.push(page);
        }
    }
    pages
}

fn with_hostile_names() -> (Server, Api) {
    let server = Server::start();
    let api = Api::of(&server);
    for format in ["knockout", "round_robin", "swiss", "double_knockout", "groups"] {
        api.tournament(
            json!({"format": format}),
            &["Işıl Saklısoy", "\"><script>x()</script> Saklısoy", "Ömer Saklısoy"],
        );
    }
    let kept =
        json!({"starter": "dark", "moves": "d6 Saklısoy", "ended": "board", "kept_because": "<script>x() Saklısoy"});
    assert_eq!(api.report(2, json!({"game": kept, "winner": "dark"})).0, 200);
    assert_eq!(api.report(5, json!({"game": {"starter": "dark", "moves": won_game(), "ended": "board"}})).0, 200);
    api.must("POST", "/tournaments/2/repairs", &json!({"repair": "departure", "player_id": 5}));
    (server, api)
}

#[test]
fn no_page_shows_a_visitor_a_surname() {
    let (server, api) = with_hostile_names();
    let pages = crawl(&mut Browser::visitor(&server));
    assert!(pages.iter().any(|page| page.path.ends_with("print/standings") && page.source.contains("Işıl S.")));
    for page in pages {
        assert!(!page.source.contains("Saklısoy"), "{}", page.path);
    }
    let visitor = Api { token: None, ..api };
    for path in ["/tournaments/1/standings", "/tournaments/1/matches", "/matches/2"] {
        assert!(!visitor.get(path).to_string().contains("Saklısoy"), "{path}");
    }
}

#[test]
fn names_stay_text_on_every_page_in_both_languages() {
    let (server, _) = with_hostile_names();
    let mut browser = Browser::organiser(&server);
    for language in ["tr", "en"] {
        browser.language = language;
        for page in crawl(&mut browser).iter().filter(|page| page.source.starts_with("<!doctype")) {
            assert!(!page.source.contains("<script>"), "{}", page.path);
            assert_eq!(page.attributes("html", "lang"), [language], "{}", page.path);
        }
    }
}

#[test]
fn no_form_can_be_posted_by_a_visitor_or_from_another_site() {
    let (server, api) = with_hostile_names();
    api.must("POST", "/tournaments", &json!({"name": "Undrawn", "format": "knockout"}));
    api.must("POST", "/tournaments/6/entries", &json!({"player_ids": [1, 2]}));
    let mut organiser = Browser::organiser(&server);
    let actions = |page: &crate::client::Page| {
        [page.attributes("form[method=post]", "action"), page.attributes("button", "formaction")]
    };
    let mut actions: BTreeSet<String> = crawl(&mut organiser).iter().flat_map(actions).flatten().collect();
    actions.retain(|action| !action.contains("/print/") && !action.contains("/export"));
    actions.retain(|action| !action.starts_with("/practice?"));
    assert!(actions.remove("/logout") && actions.len() > 20);
    for action in actions {
        assert_eq!(Browser::visitor(&server).request("POST", &action, &[], b"").status, 401, "{action}");
        assert_eq!(
            organiser.request("POST", &action, &[("Origin", "http://elsewhere.test")], b"").status,
            403,
            "{action}"
        );
    }
}

#[test]
fn the_api_takes_a_token_and_never_a_cookie() {
    let (server, api) = with_hostile_names();
    for token in [None, Some("wrong".to_owned())] {
        let stranger = Api { token, ..api.clone() };
        for (method, path) in [
            ("GET", "/players"),
            ("POST", "/players"),
            ("DELETE", "/tournaments/1/rounds"),
            ("PUT", "/matches/5/result"),
        ] {
            assert_eq!(stranger.call(method, path, &json!("unreadable")).0, 401, "{method} {path}");
        }
    }
    assert_eq!(Browser::organiser(&server).get("/api/v1/players").status, 401);
}
