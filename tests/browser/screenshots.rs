//! The pictures in the README, which `scripts/screenshots` remakes.

use crate::THIRTEEN;
use crate::teacher::Teacher;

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
}
