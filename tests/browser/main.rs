//! The pages in a real browser. `.ci/run` installs what these need, and runs them.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

mod accessibility;
#[expect(dead_code, reason = "the tests in `served` use the rest")]
#[path = "../served/client.rs"]
mod client;
mod club;
mod district;
mod driver;
mod files;
mod hall;
mod lesson;
mod lists;
mod networks;
mod old_devices;
mod paper;
mod practice;
mod projector;
mod proxy;
mod screenshots;
#[expect(dead_code, reason = "the tests in `served` use the rest")]
#[path = "../support/mod.rs"]
mod support;
mod teacher;
mod tournaments;
#[path = "../served/district/workbook.rs"]
mod workbook;

use teacher::Teacher;

const THIRTEEN: [&str; 13] = [
    "Ada Akçay",
    "Berk Balcı",
    "Çağla Çetin",
    "Deniz Doğru",
    "Ece Erol",
    "Fırat Fidan",
    "Gökçe Gür",
    "Hakan Hazar",
    "Işıl Işık",
    "İlker İnan",
    "Kübra Koç",
    "Ömer Özen",
    "Şule Şen",
];

impl Teacher {
    async fn creates(&mut self, name: &str, players: &[&str]) {
        self.click("Yeni turnuva").await;
        self.fill("name", name).await;
        self.fill("names", &players.join("\n")).await;
        self.click("Oluştur ve kurayı çek").await;
        // The click may return before the tournament's page comes, which would then replace the next one opened.
        self.find("//details[@class='menu']").await;
    }

    /// Counts the stones of the first open match, in its row.
    async fn counts(&mut self, light: &str, dark: &str) {
        self.click("Süre doldu").await;
        for (side, stones) in [("light", light), ("dark", dark)] {
            self.click_on(&format!("//form[@class='count'][not(@hidden)]//input[@name='{side}'][@value='{stones}']"))
                .await;
        }
        self.find("//main[not(.//form[@class='count'][not(@hidden)])]").await;
    }

    /// Goes to a page that is in the tournament's menu.
    async fn picks(&mut self, page: &str) {
        self.click("Menü").await;
        self.click_on(&format!("//details[@class='menu']//a[.='{page}']")).await;
    }

    /// Gives every open match of the round to light, one click each.
    async fn lets_light_win(&mut self, matches: usize) {
        for decided in 1..=matches {
            self.click_on("//li[@class='match open']//button[@value='light']").await;
            self.sees(&format!("{decided} / {matches} maç bitti")).await;
        }
    }
}
