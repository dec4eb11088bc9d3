//! The pictures in the README, which `scripts/screenshots` remakes.

use serde_json::json;

use crate::THIRTEEN;
use crate::client::Api;
use crate::teacher::Teacher;

const A_CHILDS_GAME: &str = "b4 g7 f2 d2 c4 a4 d6 a7 f6 d7xb4 b2 a1xf6 g4 d1 e5 g1xg4 g4 d3xg4 c4-c5 a4-b4 d6-d5xb4 \
    g1-g4 f2-f4 d1-g1xf4 d5-d6 g1-d1xc5 b2-b4 a7-a4 b4-f6 d7-a7xe5";

impl Teacher {
    async fn pictures(&self, name: &str, path: &str) {
        for language in ["en", "tr"] {
            self.open(&format!("/language/{language}")).await;
            self.open(path).await;
            let file = format!("{}/docs/images/{name}.{language}.png", env!("CARGO_MANIFEST_DIR"));
            std::fs::write(file, self.browser.screenshot().await.unwrap()).unwrap();
        }
    }
}

#[tokio::test]
#[ignore = "writes into docs/images"]
async fn remake() {
    let mut teacher = Teacher::arrives().await;
    teacher.browser.set_window_size(1180, 900).await.unwrap();
    teacher.creates("Bahar Kupası", &THIRTEEN[..8]).await;
    teacher.click_on("//li[@class='match open']//button[@value='light']").await;
    teacher.sees("1 / 4").await;
    teacher.counts("6", "6").await;
    teacher.pictures("round", "/tournaments/1").await;
    teacher.pictures("bracket", "/tournaments/1/bracket").await;

    teacher.open("/matches/3").await;
    teacher.click("Ekranda oynat").await;
    let board = teacher.scans().await;
    teacher.open(&board).await;
    teacher.click("Başla").await;
    for point in ["b4", "f4", "d6", "f6", "f2", "d2", "b6", "a4", "b2"] {
        teacher.click_on(&format!("//button[@id='point-{point}']")).await;
    }
    teacher.sees("üçlü yaptı").await;
    teacher.pictures("board", &board).await;

    let game = json!({"starter": "light", "moves": A_CHILDS_GAME, "ended": "board"});
    assert_eq!(Api::of(&teacher.server).report(4, json!({"game": game})).0, 200);
    teacher.open("/matches/4/review").await;
    teacher.sees("Kim öndeydi?").await;
    teacher.browser.set_window_size(1180, 1330).await.unwrap();
    teacher.pictures("review", "/matches/4/review").await;
}
