//! Backups, restoring them, and databases that cannot be used.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::busy_day::{busy_day, told};
use crate::client::{Api, Browser, EIGHT, drawn};
use crate::support::{Server, dokuztas};

pub fn run(words: &[&str], database: &Path) -> (Option<i32>, String) {
    let Output { status, stderr, .. } =
        dokuztas().args(words).arg("--db").arg(database).current_dir(database.parent().unwrap()).output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

pub const SERVE: &[&str] = &["serve", "--no-browser", "--port", "0"];

pub fn execute(database: &Path, sql: &'static str) {
    use sqlx::ConnectOptions;
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut db = sqlx::sqlite::SqliteConnectOptions::new()
            .filename(database)
            .create_if_missing(true)
            .connect()
            .await
            .unwrap();
        sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
        sqlx::Connection::close(db).await.unwrap();
    });
}

const FROM_THE_FUTURE: &str = "INSERT INTO _sqlx_migrations VALUES (9999, 'later', '2040-01-01', TRUE, x'00', 0)";

/// The causes of the automatic backups, the latest first.
fn causes(organiser: &mut Browser) -> Vec<String> {
    organiser
        .get("/backups")
        .texts("option:not([value=''])")
        .iter()
        .map(|text| text.split(" · ").nth(1).unwrap().to_owned())
        .collect()
}

#[test]
fn a_backup_comes_before_each_round_import_and_deletion_and_can_be_gone_back_to() {
    let (_server, api, mut organiser) = drawn(json!({"format": "swiss"}), &EIGHT);
    api.play_round("/tournaments/1");
    let after_one_round = told(&api, 1);
    api.must("POST", "/tournaments/1/rounds", &json!({}));
    let preview = organiser.upload("/players/files", "file", b"Name\nSu Er");
    organiser.press(&preview, "Import the ticked", &[]);
    api.must("DELETE", "/players/9", &Value::Null);
    let round = "before a draw or a new round";
    assert_eq!(causes(&mut organiser), ["before a deletion", "before an import", round, round]);

    let (latest, names) = (told(&api, 1), organiser.get("/backups").attributes("option", "value"));
    organiser.submit("/backups", "Go back", &[("restore", &names[3])]);
    assert_eq!(told(&api, 1), after_one_round);
    assert_eq!(causes(&mut organiser)[0], "before a restore");
    let names = organiser.get("/backups").attributes("option", "value");
    organiser.submit("/backups", "Go back", &[("restore", &names[1])]);
    assert_eq!(told(&api, 1), latest);
    assert_eq!(organiser.post("/backups", "restore=../test.db").status, 404);
}

#[test]
fn a_restore_shows_its_own_results_where_another_had_the_same_version() {
    let (_server, api, mut organiser) = drawn(json!({"format": "round_robin"}), &EIGHT[..2]);
    let (start, mut backups) = (organiser.fetch("GET", "/backups/now", &[], b"").into_body(), Vec::new());
    for winner in ["light", "dark"] {
        organiser.upload("/backups/upload", "backup", &start);
        api.report(1, json!({"winner": winner}));
        assert_eq!(api.get("/matches/1")["winner"], winner);
        backups.push(organiser.fetch("GET", "/backups/now", &[], b"").into_body());
    }
    organiser.upload("/backups/upload", "backup", &backups[0]);
    assert_eq!(api.get("/matches/1")["winner"], "light");
}

#[test]
fn a_backup_moves_everything_to_another_laptop_and_lets_nobody_in_there() {
    let (_server, api, mut organiser) = busy_day();
    let (backup, other) = (organiser.fetch("GET", "/backups/now", &[], b"").into_body(), Server::start());
    let (other_api, mut owner) = (Api::of(&other), Browser::organiser(&other));
    assert!(owner.upload("/backups/upload", "backup", &backup).text(".notice").contains("restored"));
    assert_eq!(told(&other_api, 1), told(&api, 1));
    organiser.port = other.port;
    assert!(organiser.get("/players").path.starts_with("/login"));
    assert_eq!(Api { port: other.port, ..api }.call("GET", "/players", &Value::Null).0, 401);
}

#[test]
fn a_file_that_is_no_sound_backup_changes_nothing() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT);
    let (backup, before) = (organiser.fetch("GET", "/backups/now", &[], b"").into_body(), told(&api, 1));
    let made = |name, start: &[u8], sql| {
        let file = server.folder.path().join(name);
        fs::write(&file, start).unwrap();
        execute(&file, sql);
        fs::read(file).unwrap()
    };
    for (file, cause) in [
        (Vec::new(), "not a backup"),
        (b"Ad;Sinif\n".repeat(99), "damaged"),
        (backup[..backup.len() / 2].to_vec(), "damaged"),
        (made("foreign", b"", "CREATE TABLE notes (text)"), "not a backup"),
        (made("newer", &backup, FROM_THE_FUTURE), "newer version"),
        (made("orphans", &backup, "PRAGMA foreign_keys = off; DELETE FROM players"), "damaged"),
        (made("nonsense", &backup, "DROP TABLE seasons; DROP TABLE claims"), "damaged"),
    ] {
        let page = organiser.upload("/backups/upload", "backup", &file);
        assert!(
            page.status == 422 && page.text("main .problem").contains(cause),
            "{cause}: {}",
            page.text("main .problem")
        );
    }
    assert_eq!(told(&api, 1), before);
}

#[test]
fn a_second_copy_and_a_restore_keep_off_a_running_program() {
    let (server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT);
    let (code, message) = run(SERVE, &server.database());
    assert!(
        code == Some(2)
            && message.contains(&format!("already running on this database, at http://127.0.0.1:{}", server.port)),
        "{message}"
    );
    assert_eq!(run(&["backup", "copy.db"], &server.database()).0, Some(0));
    assert_eq!(run(&["backup", "copy.db"], &server.database()).0, Some(2));
    assert_eq!(run(&["backup", "other.db"], &server.database().with_file_name("typo.db")).0, Some(2));
    assert!(run(&["restore", "copy.db"], &server.database()).1.contains("is using the database"));
    assert_eq!(api.report(1, json!({"winner": "dark"})).0, 200);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_one_whole_file_and_a_damaged_or_newer_one_is_left_as_it_is() {
    let (mut server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT);
    api.play_round("/tournaments/1");
    let (database, before) = (server.database(), told(&api, 1));
    Command::new("kill").args(["-INT", &server.process.id().to_string()]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
    assert!(!database.with_extension("db-wal").exists());
    let last =
        fs::read_dir(database.with_extension("db.backups")).unwrap().map(|file| file.unwrap().path()).max().unwrap();

    let whole = fs::read(&database).unwrap();
    execute(&database, FROM_THE_FUTURE);
    let (newer, mut scarred) = (fs::read(&database).unwrap(), whole.clone());
    scarred[whole.len() / 2..].fill(0x55);
    for (bytes, cause) in
        [(newer, "newer version"), (scarred, "damaged"), (Vec::new(), "damaged"), (vec![7; 5_000], "damaged")]
    {
        fs::write(&database, &bytes).unwrap();
        let (code, message) = run(SERVE, &database);
        assert!(code == Some(2) && message.contains(cause), "{message}");
        assert!(fs::read(&database).unwrap() == bytes);
    }
    assert!(run(&["restore", last.to_str().unwrap()], &database).1.contains("The damaged database is now"));
    server.start_again();
    assert_eq!(api.call("GET", "/players", &Value::Null).0, 401);
    assert_eq!(told(&Api::of(&server), 1), before);
}

#[test]
fn a_database_is_backed_up_before_it_is_migrated() {
    let folder = TempDir::new().unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let address = format!("sqlite:{}?mode=rwc", folder.path().join("test.db").display());
        let pool = sqlx::SqlitePool::connect(&address).await.unwrap();
        sqlx::migrate!().run_to(1, &pool).await.unwrap();
        sqlx::query("INSERT INTO players (name) VALUES ('Ada Ak')").execute(&pool).await.unwrap();
        pool.close().await;
    });
    let server = Server::start_in(folder, &[]);
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    assert_eq!(causes(&mut organiser), ["before an update"]);
    api.must("POST", "/players", &json!({"name": "Can Er"}));
    let names = organiser.get("/backups").attributes("option", "value");
    organiser.submit("/backups", "Go back", &[("restore", &names[1])]);
    assert_eq!(api.column("/players", "name"), json!(["Ada Ak"]));
}

#[test]
fn a_restore_revives_no_form_key_or_duty_and_keeps_boards_slips_and_repairs_working() {
    let (server, api, mut organiser) = busy_day();
    let (mut arbiter, slip, mut pupil) =
        (organiser.invites(1, "Hakem"), organiser.slips(1).remove(0), Browser::visitor(&server));
    let (backup, form) =
        (organiser.fetch("GET", "/backups/now", &[], b"").into_body(), organiser.get("/tournaments/1"));
    organiser.submit("/account/access", "Revoke all", &[]);
    while organiser.get("/events/1/arbiters").text("main").contains("Take this event away") {
        organiser.submit("/events/1/arbiters", "Take this event away", &[]);
    }
    let reprinted = organiser.slips(1).remove(0);
    organiser.upload("/backups/upload", "backup", &backup);
    assert_eq!([pupil.get(&slip).status, pupil.get(&reprinted).status], [404, 200]);
    assert_eq!([arbiter.get("/events/1/queue").status, organiser.press(&form, " wins", &[]).status], [403, 409]);
    assert!(organiser.get("/tournaments/4?round=2").text("main").contains("played on a screen"));
    assert_eq!(organiser.get("/events/1/queue").texts(".match").len(), 1);
    api.must("DELETE", &format!("/tournaments/1/repairs/{}", api.get("/tournaments/1/repairs")[0]["id"]), &Value::Null);
}

#[test]
fn after_a_restore_on_a_new_laptop_no_id_of_a_deleted_event_is_given_out_again() {
    let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    api.must("DELETE", "/tournaments/1", &Value::Null);
    let (backup, other) = (organiser.fetch("GET", "/backups/now", &[], b"").into_body(), Server::start());
    let (other_api, mut owner) = (Api::of(&other), Browser::organiser(&other));
    owner.upload("/backups/upload", "backup", &backup);
    assert_eq!(other_api.must("POST", "/events", &json!({"name": "Başka"}))["id"], 2);
    assert_eq!(owner.submit("/backups", "Bring back", &[]).path, "/events/1");
}

#[test]
fn a_draw_goes_ahead_without_its_backup_and_the_organiser_is_told() {
    let server = Server::start();
    fs::write(server.database().with_extension("db.backups"), "in the way").unwrap();
    let (api, mut organiser) = (Api::of(&server), Browser::organiser(&server));
    let path = api.tournament(json!({"format": "knockout"}), &EIGHT[..2]);
    assert!(organiser.get("/").text("main .caution").contains("backup"));
    assert_eq!(api.call("DELETE", &path, &Value::Null).0, 507);
}

#[test]
fn a_backup_that_a_crash_left_half_made_is_gone_after_the_next_start() {
    let (mut server, ..) = drawn(json!({"format": "knockout"}), &EIGHT);
    server.kill();
    let [draft, other] =
        [".draft-a1b2c3", "mine"].map(|name| server.database().with_extension("db.backups").join(name));
    for folder in [&draft, &other] {
        fs::create_dir_all(folder).unwrap();
        fs::copy(server.database(), folder.join("draft.db")).unwrap();
    }
    server.start_again();
    assert_eq!(Browser::visitor(&server).get("/healthz").status, 200);
    assert_eq!([draft.exists(), other.exists()], [false, true]);
}

#[test]
fn a_restore_keeps_the_arbiters_who_were_invited_since() {
    let (_server, _, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    let backup = organiser.fetch("GET", "/backups/now", &[], b"").into_body();
    let mut arbiter = organiser.invites(1, "Selin");
    organiser.upload("/backups/upload", "backup", &backup);
    assert_eq!(arbiter.submit("/tournaments/1", "Ada Ak wins", &[]).status, 200);
    assert!(organiser.get("/matches/1").text(".log small").ends_with("Selin"));
}

#[cfg(unix)]
#[test]
fn a_backup_that_is_dated_in_the_future_stops_no_later_one() {
    let (mut server, api, _) = drawn(json!({"format": "knockout"}), &EIGHT);
    let folder = server.database().with_extension("db.backups");
    let names = || fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    for name in names().collect::<Vec<_>>() {
        fs::rename(folder.join(&name), folder.join(format!("2099{}", &name[4..]))).unwrap();
    }
    api.play_round("/tournaments/1");
    Command::new("kill").args(["-INT", &server.process.id().to_string()]).status().unwrap();
    server.process.wait().unwrap();
    assert_eq!(names().filter(|name| !name.starts_with("2099") && name.contains("interval")).count(), 1);
}
