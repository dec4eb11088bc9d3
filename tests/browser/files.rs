//! Files in and out.

use fantoccini::wd::PrintOrientation;

use crate::THIRTEEN;
use crate::teacher::Teacher;

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_e_okul_list_goes_through_imported_results_to_certificates() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    teacher.fill("name", "Bahar Kupası").await;
    teacher.click("Lig usulü").await;
    teacher.click("Oyuncuları dosyadan al").await;
    teacher.chooses("file", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-lists.xls")).await;
    teacher.click("Önizlemeyi göster").await;
    teacher.click("Ömer Özen").await;
    teacher.click("Oluştur, kurayı sonra çek").await;
    teacher.sees("5 oyuncu aktarıldı").await;
    teacher.click("Kuraya geç").await;
    teacher.click("Kurayı çek").await;
    teacher.sees("0 / 2 maç bitti").await;

    // The sheet is filled in so that the earlier name in this list always wins, with one slip of the pen.
    let ranking = ["Muhammed Abdurrahman Büyükçavuşoğlu", "Işıl Ilgaz", "Çağla Su Çetin", "Ada Akçay", "İlker İnan"];
    teacher.picks("Dosyalar").await;
    teacher.click_on("//select[@name='round']/option[@value='']").await;
    teacher.click_on("//button[@value='csv'][contains(@formaction, 'results')]").await;
    let file = teacher.downloads("bahar-kupasi-sonuclar.csv").await;
    let with_winner = |line: &str| match ranking.iter().find(|name| line.contains(*name)) {
        Some(winner) => line.replacen(";;", &format!(";{};", winner.replace("Ilgaz", "Ilgas")), 1),
        None => line.to_owned(),
    };
    std::fs::write(
        &file,
        std::fs::read_to_string(&file).unwrap().lines().map(with_winner).collect::<Vec<_>>().join("\r\n"),
    )
    .unwrap();
    teacher.chooses("file", file.to_str().unwrap()).await;
    teacher.click("Önizlemeyi göster").await;
    teacher.sees("7 aktarılabilir · 0 zaten kayıtlı · 3 sorunlu").await;
    teacher.click_on("//select[@name='alias']/option[starts-with(., 'Işıl Ilgaz')]").await;
    teacher.sees("10 aktarılabilir").await;
    teacher.click("İşaretli satırları aktar").await;
    teacher.click("Turnuvaya dön").await;

    teacher.click("Belgeler ve tutanak").await;
    teacher.click("Okul adı, logo").await;
    teacher.fill("school", "23 Nisan Ortaokulu").await;
    teacher.chooses("logo", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/logo.png")).await;
    teacher.click("Kaydet").await;
    teacher.click("Derece ve katılım belgeleri").await;
    teacher.sees("Başarı Belgesi").await;
    let sheets = teacher.prints_in(PrintOrientation::Landscape).await;
    assert_eq!(sheets.len(), ranking.len());
    for ((sheet, name), words) in
        sheets.iter().zip(ranking).zip(["birinci", "ikinci", "üçüncü", "katıldığın", "katıldığın"])
    {
        assert!([name, words, "23 Nisan Ortaokulu"].iter().all(|part| sheet.contains(part)), "{sheet}");
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_backup_is_downloaded_and_restored_and_the_restore_is_taken_back() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Yedek Kupası", &THIRTEEN[..2]).await;
    teacher.resizes((1280, 1600)).await;
    teacher.sits_at_the_laptop().await;
    teacher.click("Yedekler").await;
    teacher.click_on("//a[@href='/backups/now']").await;
    let backup = teacher.downloads("dokuztas-").await;
    teacher.open("/tournaments/1").await;
    teacher.click_on("//button[@name='side']").await;
    teacher.find("//*[contains(@class, 'finale')]").await;

    teacher.open("/backups").await;
    teacher.chooses("backup", backup.to_str().unwrap()).await;
    teacher.click_on("//form[@action='/backups/upload']//button").await;
    teacher.find("//main//*[@class='notice']").await;
    teacher.open("/tournaments/1").await;
    teacher.find("//button[@name='side']").await;

    teacher.open("/backups").await;
    teacher.find("//select").await.select_by_index(1).await.unwrap();
    teacher.click_on("//form[.//select]//button").await;
    teacher.find("//main//*[@class='notice']").await;
    teacher.open("/tournaments/1").await;
    teacher.find("//*[contains(@class, 'finale')]").await;
}
