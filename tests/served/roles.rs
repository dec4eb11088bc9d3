//! Every route, with every role, against a table of who is allowed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{Browser, EIGHT, drawn};

/// Each has the rights of those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Role {
    Anyone,
    /// An arbiter, though of another event.
    AnyArbiter,
    Arbiter,
    Organiser,
}

/// Who is allowed, the methods, the route, and the form that a guard behind the form's reading needs.
/// What destroys the fixture comes last.
const TABLE: &str = "
    anyone    GET      / /rules /healthz /live /assets/{hash}/{*name} /language/{language} /letterhead/logo
    anyone    GET      /print/board /print/move-sheet /e/{id}
    anyone    GET,POST /login /setup/{link} /invitation/{link} /slip/{id}/{key} /boards/{key} /practice/{id}
    anyone    GET,POST /practice
    anyone    POST     /practice/{id}/reply /practice/{id}/hint /login/forgotten
    anyone    GET      /matches/{id}/review /puzzles /puzzles/{id} /print/puzzles
    organiser POST     /practice/admission?choice=usual
    anyone    GET      /events/{id} /events/{id}/find /events/{id}/prizes /events/{id}/teams /events/{id}/projector
    anyone    GET      /tournaments/{id} /tournaments/{id}/bracket /tournaments/{id}/standings /tournaments/{id}/entries
    anyone    GET      /tournaments/{id}/entries/{player} /matches/{id} /matches/{id}/board
    anyone    GET      /tournaments/{id}/print/bracket /tournaments/{id}/print/pairings /tournaments/{id}/print/standings
    anyone    GET      /tournaments/{id}/print/by-name /tournaments/{id}/print/slips
    anyone    GET      /events/{id}/print/bracket /events/{id}/print/pairings /events/{id}/print/standings
    anyone    GET      /events/{id}/print/by-name /events/{id}/print/slips
    anyone    GET      /api/v1/tournaments /api/v1/tournaments/{id} /api/v1/tournaments/{id}/cut /api/v1/events/{id}
    anyone    GET      /api/v1/tournaments/{id}/matches /api/v1/tournaments/{id}/standings /api/v1/matches/{id}
    anyone    GET      /events/{id}/trophies /api/v1/events/{id}/site.html
anyone    GET      /api/v1/openapi.json /api/v1/tournaments/{id}/entries
    anyone    GET      /seasons/{id} /clubs/{id} /clubs/{id}/members /clubs/{id}/members/{player} /clubs/{id}/friendlies
    organiser GET,POST /clubs/new /clubs/{id}/settings /tournaments/{id}/evening /tournaments/{id}/rounds/{round}/players
    organiser POST     /clubs/{id}/members /clubs/{id}/members/{player}/remove /clubs/{id}/ladders /clubs/{id}/friendlies
    organiser POST     /clubs/{id}/friendlies/{game}/rating /clubs/{id}/friendlies/{game}/delete /clubs/{id}/delete
    organiser POST     /tournaments/{id}/rounds/{round}/swap /tournaments/{id}/rounds/{round}/date /tournaments/{id}/reopen
    organiser GET      /tournaments/{id}/print/attendance /tournaments/{id}/attendance.xlsx
    organiser GET      /tournaments/{id}/print/year-report /tournaments/{id}/year-report.docx
    organiser POST     /seasons/{id}
    official  GET      /account
    arbiter   GET      /events/{id}/hall /events/{id}/queue /matches/{id}/moves
    arbiter   POST     /events/{id}/clock?wish=start /events/{id}/queue?claim=1&confirm=true /matches/{id}/board
    arbiter   POST     /matches/{id}/result?version=0&question=undo /matches/{id}/starter?leg=game
    arbiter   POST     /tournaments/{id}/clocks /matches/{id}/objections?text=Geç /objections/{id}?step=reject
arbiter   GET,POST /events/{id}/check-in?school_came=Gazi
organiser GET,POST /events/new/schools /events/{id}/terms /events/{id}/schools /events/{id}/school /intakes/{key}
organiser GET,POST /events/{id}/report /events/{id}/publish /events/{id}/print/timetable
organiser POST     /events/{id}/trophies /events/{id}/school/remove
organiser GET      /events/{id}/entry-form.xlsx /events/{id}/report.docx /events/{id}/site.html /events/{id}/picture.svg
organiser GET      /events/{id}/print/table-cards /events/{id}/print/badges /events/{id}/print/school-lists
organiser GET      /events/{id}/print/trophies /events/{id}/print/thanks /events/{id}/print/report /events/new/file
    arbiter   POST     /matches/{id}/moves?version=0 /matches/{id}/incidents /matches/{id}/incidents/{incident}/strike
    organiser GET      /events/{id}/letterhead/logo /history /club /players/export /imports/{id}
    organiser GET,POST /account/access /network /letterhead /players /players/files /players/{id} /players/{id}/merge
    organiser GET,POST /uploads/{key} /seasons/new /tournaments/new /tournaments/trf /events/new
    organiser GET,POST /uploads/{key}/file
    organiser GET,POST /schools /tournaments/{id}/details /events/{id}/letterhead
    organiser POST     /account /imports/{id}/redo /imports/{id}/undo /players/{id}/unmerge /seasons/{id}/delete /tournaments/sample
    organiser GET,POST /events/{id}/arbiters /events/{id}/onward /events/{id}/settings
    organiser POST     /events/{id}/copy /events/{id}/draw /events/{id}/pair /events/{id}/visibility
    organiser GET      /events/{id}/print /events/{id}/print/check-in /events/{id}/print/result-form /events/{id}/print/certificates
    organiser GET      /tournaments/{id}/files /tournaments/{id}/export/{subject} /tournaments/{id}/games.pgn
    organiser GET      /tournaments/{id}/history /tournaments/{id}/tournament.trf /tournaments/{id}/print
    organiser GET      /tournaments/{id}/print/check-in /tournaments/{id}/print/result-form /tournaments/{id}/print/certificates
    organiser GET,POST /tournaments/{id}/pairing /tournaments/{id}/finals /tournaments/{id}/repairs /tournaments/{id}/settings
    organiser POST     /tournaments/{id}/entries /tournaments/{id}/entries/{player}/presence /tournaments/{id}/finish
    organiser POST     /tournaments/{id}/round-robin /tournaments/{id}/tables /tournaments/{id}/end-time /tournaments/{id}/break-off
    organiser POST     /tournaments/{id}/entries/{player}/readiness /tournaments/{id}/call-off /tournaments/{id}/join
    organiser GET      /tournaments/{id}/print/take-home /events/{id}/print/take-home
    organiser POST     /tournaments/{id}/files/players /tournaments/{id}/files/results /tournaments/{id}/rounds/{round}/take-back
    organiser GET,POST /api/v1/players /api/v1/tournaments/{id}/repairs
    organiser POST     /api/v1/events /api/v1/tournaments /api/v1/tournaments/{id}/entries /api/v1/tournaments/{id}/cut
    organiser PUT      /api/v1/matches/{id}/result /api/v1/events/{id} /api/v1/tournaments/{id}
    organiser PUT      /api/v1/tournaments/{id}/entries/{player}/presence /api/v1/tournaments/{id}/entries/{player}
    organiser POST     /api/v1/matches/{id}/undo /api/v1/matches/{id}/redo /api/v1/matches/{id}/clear /api/v1/matches/{id}/toss
    organiser POST     /api/v1/matches/{id}/starter /api/v1/tournaments/{id}/finish /backups/upload /events/import
    organiser GET,POST /api/v1/matches/{id}/incidents /backups
    organiser GET      /backups/now /events/{id}/export /players/{id}/data /players/{id}/data/print
    organiser POST,DELETE /api/v1/players/{id}/merge
    organiser DELETE   /api/v1/matches/{id}/incidents/{incident} /api/v1/tournaments/{id}/entries/{player}
    organiser DELETE   /api/v1/tournaments/{id}/repairs/{repair}
    organiser POST,DELETE /api/v1/tournaments/{id}/rounds
    organiser POST     /tournaments/{id}/draw /tournaments/{id}/draw/again /tournaments/{id}/draw/take-back
    organiser POST     /tournaments/{id}/entries/{player}/remove /players/{id}/remove /tournaments/{id}/delete /events/{id}/delete
    organiser GET,PUT,DELETE /api/v1/players/{id}
    organiser GET,DELETE /api/v1/players/{id}/data
    organiser DELETE   /api/v1/tournaments/{id} /api/v1/events/{id}
    organiser POST     /players/{id}/erase
    anyone    POST     /logout
";

fn table() -> Vec<(Role, &'static str, &'static str, &'static str)> {
    let mut rows = Vec::new();
    for words in TABLE.trim().lines().map(|line| line.split_whitespace().collect::<Vec<_>>()) {
        let role = match words[0] {
            "anyone" => Role::Anyone,
            "official" => Role::AnyArbiter,
            "arbiter" => Role::Arbiter,
            _ => Role::Organiser,
        };
        for (route, form) in words[2..].iter().map(|word| word.split_once('?').unwrap_or((word, ""))) {
            rows.extend(words[1].split(',').map(|method| (role, method, route, form)));
        }
    }
    rows
}

/// A router cannot list its routes, so they are read from where their paths are declared.
fn declared() -> BTreeSet<String> {
    let typed = include_str!("../../src/web/http/paths.rs").lines().filter_map(|line| line.split_once(" = \"/"));
    let typed = typed.map(|(_, path)| format!("/{}", path.trim_end_matches("\";")));
    // `tests/structure.rs` holds that these two are the only routes without a typed path or a description.
    typed.chain(["/assets/{hash}/{*name}", "/api/v1/openapi.json"].map(str::to_owned)).collect()
}

fn example(route: &str) -> String {
    let route = route.replace("{subject}", "standings");
    route.split('/').map(|part| if part.starts_with('{') { "1" } else { part }).collect::<Vec<_>>().join("/")
}

#[test]
fn every_route_lets_in_just_those_whom_the_table_names() {
    let (server, api, mut organiser) = drawn(json!({"format": "swiss"}), &EIGHT[..4]);
    api.tournament(json!({"format": "knockout"}), &EIGHT[4..]);
    organiser.post("/matches/1/incidents", "");
    let (stranger, arbiter, rows) = (organiser.invites(2, "Başka"), organiser.invites(1, "Hakem"), table());

    let mut visitor = Browser::visitor(&server);
    let Value::Object(described) = api.get("/openapi.json")["paths"].take() else {
        panic!("the API describes no paths")
    };
    let described = described.keys().map(|path| format!("/api/v1{path}"));
    for route in declared().into_iter().chain(described) {
        assert!(rows.iter().any(|row| row.2 == route), "{route} is not in the table");
        for method in ["GET", "POST", "PUT", "PATCH", "DELETE"] {
            let exists = visitor.fetch(method, &example(&route), &[], b"").status() != 405;
            assert_eq!(rows.iter().any(|row| (row.1, row.2) == (method, &route)), exists, "{method} {route}");
        }
    }

    // The keys open their own pages for whoever has them, and are no use on any other route.
    let keyed = [("/slip/{id}/{key}", organiser.slips(1).remove(0)), ("/boards/{key}", organiser.opens_board(2))];
    assert_eq!(keyed.each_ref().map(|(_, path)| visitor.get(path).status), [200; 2]);
    let example = |route| {
        keyed.iter().find(|(keyed, _)| *keyed == route).map_or_else(|| example(route), |(_, path)| path.clone())
    };
    let bearer = format!("Bearer {}", api.token.unwrap());
    let mut users =
        [(Role::Anyone, visitor), (Role::AnyArbiter, stranger), (Role::Arbiter, arbiter), (Role::Organiser, organiser)];
    for (needed, method, route, form) in rows {
        for (role, browser) in &mut users {
            let mut headers = vec![("Content-Type", "application/x-www-form-urlencoded")];
            headers
                .extend((*role == Role::Organiser && route.starts_with("/api")).then_some(("Authorization", &*bearer)));
            let reply = browser.fetch(method, &example(route), &headers, form.as_bytes());
            assert!(!reply.status().is_server_error(), "{role:?}: {method} {route} gave {}", reply.status());
            let is_sent_to_login =
                reply.headers().get("Location").is_some_and(|to| to.as_bytes().starts_with(b"/login"))
                    && route != "/login/forgotten";
            // A wrong password is refused whoever gives it.
            let is_guarded = reply.status() == 401
                && !(method == "POST" && ["/login", "/account"].contains(&route) && *role >= needed);
            let is_refused = is_guarded || reply.status() == 403 || is_sent_to_login;
            assert_eq!(is_refused, *role < needed, "{role:?}: {method} {route} gave {}", reply.status());
        }
    }
}
