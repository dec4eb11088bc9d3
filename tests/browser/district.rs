//! A coordinator's fortnight, from the blank entry form to the report and the published page.

use std::fs;
use std::time::Duration;

use serde_json::json;

use crate::client::Api;
use crate::teacher::Teacher;
use crate::workbook::{filled_in, part};

const GAZI: [&str; 4] = [
    "Ada,Akçay,5/A,Kız,Ortaokul Kızlar,Asıl,Evet",
    "Naz,Gizlisoy,6/A,Kız,Ortaokul Kızlar,Asıl,Hayır",
    "Oya,Ünal,7/A,Kız,Ortaokul Kızlar,Yedek,Evet",
    "Can,Erol,5/B,Erkek,Ortaokul Erkekler,Asıl,Evet",
];
const GOL: [&str; 3] = ["Ece,Balcı,5/C,Kız,,,Evet", "Ali,Fidan,7/C,Erkek,,,Evet", "Veli,Hazar,8/C,Erkek,,,Evet"];
const RESENT: [&str; 3] = [GOL[0], GOL[1], "Umut,Tekin,8/C,Erkek,,,Evet"];
const OVER_ITS_LIMIT: [&str; 3] = ["Su,Doğru,6/D,Kız,,,Evet", "Ela,Koç,6/D,Kız,,,Evet", "Duru,Şen,8/D,Kız,,,Evet"];

impl Teacher {
    /// Drops filled-in forms on the event, all at once.
    async fn drops(&self, blank: &[u8], forms: &[(&str, &str, &[&str])]) {
        let saved = forms.iter().map(|(school, teacher, pupils)| {
            let file = self.server.folder.path().join(format!("{}.xlsx", teacher.to_lowercase().replace(' ', "-")));
            fs::write(&file, filled_in(blank, school, teacher, pupils)).unwrap();
            file.to_str().unwrap().to_owned()
        });
        self.chooses("file", &saved.collect::<Vec<_>>().join("\n")).await;
        self.sees("Henüz hiçbir şey kaydedilmedi").await;
    }

    /// Notes what is wrong with the page. The checker runs only in Chromium.
    async fn inspects(&self, faults: &mut Vec<String>) {
        if std::env::var("FIREFOX").is_err() {
            faults.extend(self.faults().await);
        }
    }

    async fn takes_the_entries(&mut self, faults: &mut Vec<String>) {
        self.click("Okullar arası etkinlik").await;
        self.fill("event", "İlçe Kupası").await;
        self.fill("per_category", "2").await;
        self.fill("schools", "Gazi Ortaokulu\nGöl Ortaokulu\nÇamlık Ortaokulu\nFen Lisesi").await;
        self.inspects(faults).await;
        self.click("Etkinliği oluştur").await;
        self.click("Başvuru formunu indir").await;
        let blank = fs::read(self.downloads("ilce-kupasi-basvuru-formu").await).unwrap();

        let first: [(&str, &str, &[&str]); 3] = [
            ("Gazi Ortaokulu", "Sevgi Ak", &GAZI),
            ("Göl Ortaokulu", "Nur Ay", &GOL),
            ("Çamlık Ortaokulu", "Ali Er", &OVER_ITS_LIMIT),
        ];
        self.drops(&blank, &first).await;
        assert_eq!(self.texts("td .fault").await, ["Kontenjan dışı"]);
        self.click("3 listeyi kaydet").await;
        self.sees("4 okuldan 3 tanesi başvurdu").await;
        self.drops(&blank, &[("Göl Ortaokulu", "Nur Ay", &RESENT)]).await;
        self.sees("1 yeni, 0 değişen, 1 çıkan").await;
        self.inspects(faults).await;
        self.click("1 listeyi kaydet").await;
        self.sees("Listeler kaydedildi").await;
        assert_eq!(self.texts(".answers .fault").await, ["Kontenjan dışı: 1", "Yanıt gelmedi"]);
        self.inspects(faults).await;
        self.click("Çamlık Ortaokulu").await;
        self.sees("tarihinde alındı").await;
        self.inspects(faults).await;
    }

    async fn checks_the_schools_in(&mut self, faults: &mut Vec<String>) {
        self.click("Yoklama").await;
        self.clicks = 0;
        for school in 1..=3 {
            // The page takes a second tap on one spot for a slip of the finger.
            tokio::time::sleep(Duration::from_millis(850)).await;
            self.click_on(&format!("//section[@id='school-{school}']//button[@name='school_came']")).await;
            self.find(&format!("//section[@id='school-{school}']//button[@name='school_did_not']")).await;
        }
        self.click("Ada Akçay").await;
        self.sees("Ada Akçay yerine girsin").await;
        self.inspects(faults).await;
        self.click("Ada Akçay yerine girsin").await;
        self.sees("Yedek: Ada Akçay").await;
        assert_eq!(self.clicks, 5);
        self.click("Bütün kuraları çek").await;
        self.sees("0 / 2 maç bitti").await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn three_schools_files_become_the_report_and_the_published_page_and_no_name_is_typed() {
    let mut teacher = Teacher::arrives().await;
    let mut faults = Vec::new();
    teacher.resizes((500, 1400)).await;
    teacher.sits_at_the_laptop().await;
    teacher.takes_the_entries(&mut faults).await;
    teacher.checks_the_schools_in(&mut faults).await;

    let api = Api::of(&teacher.server);
    let game =
        json!({"starter": "light", "moves": include_str!("../../src/app/events/sample_game.txt"), "ended": "board"});
    assert_eq!(api.report(1, json!({"game": game})).0, 200);
    teacher.open("/matches/1").await;
    teacher.click("İtiraz kaydet").await;
    teacher.fill("text", "Taşa dokunuldu").await;
    teacher.click("İtirazı kaydet").await;
    teacher.find("//blockquote").await;
    teacher.inspects(&mut faults).await;
    for category in ["/tournaments/3", "/tournaments/4"] {
        api.play_out(category);
    }
    teacher.open("/events/1").await;
    teacher.click("Reddet").await;
    teacher.sees("Kaydedildi").await;
    teacher.picks("Kupalar").await;
    teacher.fill("name", "Ortaokullar Kupası").await;
    teacher.click("Hepsi").await;
    teacher.click("Kupayı ekle").await;
    teacher.sees("Kupa belgeleri").await;
    teacher.inspects(&mut faults).await;

    teacher.picks("Rapor").await;
    teacher.fill("authorities", "GÖLKÖY KAYMAKAMLIĞI").await;
    teacher.click("Word dosyası").await;
    let word = part(&fs::read(teacher.downloads("ilce-kupasi-rapor").await).unwrap(), "word/document.xml");
    teacher.click("Raporu gör").await;
    teacher.sees("Sonuç Raporu").await;
    let paper = teacher.prints().await.concat();
    for words in ["3 okuldan 8 öğrenci", "Umut Tekin", "Sevgi Ak", "Ortaokullar Kupası", "Reddedildi", "KAYMAKAM"] {
        assert!(paper.contains(words) && word.contains(words), "{words}: {paper}");
    }

    teacher.open("/events/1/publish").await;
    teacher.click("Velisi yayın izni vermeyen").await;
    for (click, refusals) in [("Ece Balcı", 2), ("Ece Balcı", 1), ("Umut Tekin", 2)] {
        teacher.click(click).await;
        teacher.sees(&format!("izni vermeyen öğrenciler: {refusals}")).await;
    }
    teacher.click("Metni kopyala").await;
    teacher.sees("Kopyalandı").await;
    teacher.click("Görseli indir").await;
    let picture = fs::read(teacher.downloads("ilce-kupasi-ortaokul-kizlar").await).unwrap();
    assert!(matches!(imagesize::image_type(&picture), Ok(imagesize::ImageType::Png)));
    assert_eq!(imagesize::blob_size(&picture).unwrap().width, 1080);
    teacher.click("Sayfayı indir").await;
    let site = teacher.downloads("ilce-kupasi.html").await;
    let page = fs::read_to_string(&site).unwrap();
    assert_eq!(["Naz", "Umut", "Ece"].map(|name| page.contains(name)), [false, false, true]);

    teacher.browser.goto(&format!("file://{}", site.display())).await.unwrap();
    teacher.sees("N. G.").await;
    teacher.click("1. tur").await;
    teacher.click_on("//details[@id='m1']/summary").await;
    for _ in 0..3 {
        teacher.click_on("//button[@data-step='1']").await;
    }
    let stones = [".piece.light", ".piece.dark"].map(|css| format!("document.querySelectorAll('{css}').length"));
    teacher.waits_for(&format!("return {} === 2 && {} === 1", stones[0], stones[1]), json!(null)).await;
    teacher.inspects(&mut faults).await;
    assert_eq!(faults, [""; 0]);
}
