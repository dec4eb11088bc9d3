//! Where the browser breaks long printouts into sheets.

use serde_json::json;

use crate::client::Api;
use crate::teacher::Teacher;

#[tokio::test]
#[ignore = "needs a browser"]
async fn no_sheet_of_long_rounds_has_only_the_heading() {
    let teacher = Teacher::arrives().await;
    let names: Vec<String> = (10..100).map(|n| format!("Öğrenci No{n}")).collect();
    let api = Api::of(&teacher.server);
    let path = api.tournament(json!({"format": "swiss"}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    api.play_round(&path);
    api.must("POST", &format!("{path}/rounds"), &json!({}));
    teacher.open(&format!("{path}/print/pairings")).await;
    let sheets = teacher.prints().await;
    assert!(sheets.len() > 1 && sheets.iter().all(|sheet| sheet.contains("Öğrenci")), "{sheets:?}");
    assert_eq!(sheets.concat().matches("Öğrenci").count(), 2 * names.len());
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_long_name_leaves_a_bracket_on_its_sheet() {
    let teacher = Teacher::arrives().await;
    let api = Api::of(&teacher.server);
    for size in [8, 16, 32] {
        let names: Vec<String> = (1..size).map(|n| format!("Öğrenci No{size}{n}")).collect();
        let long = format!("Muhammed Mustafa Abdurrahman Küçükhacıosmanoğulları{size}");
        let names: Vec<&str> = names.iter().chain([&long]).map(String::as_str).collect();
        let path = api.tournament(json!({"format": "knockout"}), &names);
        api.play_round(&path);
        teacher.open(&format!("{path}/print/bracket")).await;
        assert_eq!(teacher.prints().await.len(), 1, "{size} players");
    }
}
