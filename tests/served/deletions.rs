//! A deleted event is only hidden, and comes back as it was.

use serde_json::{Value, json};

use crate::client::{Browser, EIGHT, drawn};

#[test]
fn slips_boards_arbiters_and_the_clock_come_back_with_their_event() {
    let (server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..4]);
    let (mut arbiter, mut pupil) = (organiser.invites(1, "Hakem"), Browser::visitor(&server));
    let keyed = [organiser.slips(1).remove(0), arbiter.opens_board(2)];
    pupil.submit(&keyed[1], "Start", &[]);
    pupil.submit(&keyed[1], "point-d2", &[]);
    organiser.post("/events/1/clock", "wish=start");
    api.must("DELETE", "/events/1", &Value::Null);
    assert_eq!(keyed.each_ref().map(|path| pupil.get(path).status), [404; 2]);
    assert_ne!(arbiter.get("/events/1/queue").status, 200);

    server.wait(60 * 60);
    organiser.submit("/backups", "Bring back", &[]);
    assert_eq!((pupil.get(&keyed[0]).status, arbiter.get("/events/1/queue").status), (200, 200));
    let board = pupil.get(&keyed[1]);
    assert_eq!((board.texts(".piece").len(), board.text(".prompt").as_str()), (1, "The clocks are stopped."));
    assert_eq!(organiser.get("/events/1/projector").texts("[data-running]").len(), 1);
}

#[test]
fn a_deleted_event_does_not_come_back_beside_its_copy() {
    let (_server, api, mut organiser) = drawn(json!({"format": "knockout"}), &EIGHT[..2]);
    api.play_out("/tournaments/1");
    let file = organiser.fetch("GET", "/events/1/export", &[], b"").into_body();
    api.must("DELETE", "/events/1", &Value::Null);
    organiser.upload("/events/import", "file", &file);
    api.must("PUT", "/events/2", &json!({"name": "Başka ad"}));
    assert!(organiser.submit("/backups", "Bring back", &[]).text("main .problem").contains("count twice"));
    assert_eq!(api.column("/tournaments", "id"), json!([2]));
}
