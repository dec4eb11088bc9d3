use std::io::{Cursor, Read};

use proptest::prelude::*;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::samples::{docx, ods, zip};
use super::*;
use crate::files::MOST_ROWS;
use crate::files::export::{Spreadsheet, Value};
use crate::testing::seeded;
use crate::text::Language;

const XLS: &[u8] = include_bytes!("../../../tests/fixtures/class-lists.xls");

/// Each row as its number and its cells.
fn rows(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let sheets = read(bytes.as_ref()).unwrap().sheets;
    sheets.iter().flat_map(|sheet| &sheet.rows).map(|row| format!("{}:{}", row.number, row.cells.join("|"))).collect()
}

fn xlsx() -> Vec<u8> {
    let mut book = Workbook::new();
    let date = (ExcelDateTime::from_ymd(2026, 5, 7).unwrap(), Format::new().set_num_format("d-mmm"));
    let sheet = book.add_worksheet().write(0, 0, " Ada ").unwrap().write(0, 1, 426).unwrap();
    sheet.write_with_format(0, 2, &date.0, &date.1).unwrap().write(1_048_575, 2, "Can").unwrap();
    book.add_worksheet().set_hidden(true).write(0, 0, "Hidden").unwrap();
    book.save_to_buffer().unwrap()
}

#[test]
fn any_usual_separator_is_found_under_a_title() {
    for separator in ["\t", ";", ",", "|"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = "Kupa, bahar\n\nAd#Sınıf\n\"Ak, Ada\"#7/A\n#\nCan Er# 7/B \n"
                .replace('#', separator)
                .replace('\n', line_end);
            assert_eq!(rows(&text)[1..], ["3:Ad|Sınıf", "4:Ak, Ada|7/A", "6:Can Er|7/B"], "{text:?}");
        }
    }
    assert_eq!(rows("sep=,\nAda;Ak,7"), ["2:Ada;Ak|7"]);
}

#[test]
fn a_stray_quote_swallows_no_rows() {
    assert_eq!(rows("\"Ada Ak\nCan Er\nEfe Su").len(), 3);
}

#[test]
fn a_web_page_gives_its_tables_and_the_titles_between_them() {
    let page = "<html><style>td{}</style><h3>7/A</h3><TABLE><tr><td rowspan=2>7<td colspan=2>Ada&nbsp;&Ccedil;am<td>x\n<tr><th>Can<br>Er</table>";
    assert_eq!(rows(page), ["1:7/A", "2:7|Ada\u{a0}Çam||x", "3:|Can\nEr"]);
}

#[test]
fn a_workbook_costs_only_its_filled_cells() {
    assert_eq!(rows(xlsx()), ["1:Ada|426|2026-05-07", "1048576:||Can"]);
    let spread = "<table:table-row table:number-rows-repeated='1000000'><table:table-cell table:number-columns-repeated='16384'/></table:table-row>
        <table:table-row><table:table-cell table:number-columns-repeated='2'><text:p>A<text:s/>&amp;<text:span>B</text:span></text:p>
        <office:annotation><text:p>note</text:p></office:annotation></table:table-cell></table:table-row>";
    assert_eq!(rows(ods(spread)), ["1000001:A &B|A &B"]);
}

#[test]
fn a_workbook_is_found_wherever_its_parts_lie() {
    let mut archive = zip::ZipArchive::new(Cursor::new(xlsx())).unwrap();
    let count = archive.len();
    let part = |index| {
        let mut part = archive.by_index(index).unwrap();
        let mut content = String::new();
        part.read_to_string(&mut content).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), content)
    };
    let parts: Vec<(String, String)> = (0..count).map(part).collect();
    for (from, to, in_content) in [("/", "\\", "/"), ("xl/", "", "")] {
        let moved: Vec<_> =
            parts.iter().map(|(path, content)| (path.replace(from, to), content.replace(from, in_content))).collect();
        let moved: Vec<(&str, &str)> = moved.iter().map(|(path, content)| (path.as_str(), content.as_str())).collect();
        assert_eq!(rows(zip(&moved)), rows(xlsx()), "{from}");
    }
}

#[test]
fn excels_xml_gives_its_sheets_without_its_comments() {
    let sheet = "<Worksheet ss:Name='7-A'><Table><Row><Cell><Data><![CDATA[Ada & <Ak>]]></Data>
        <Comment><ss:Data>raporlu</ss:Data></Comment></Cell></Row></Table></Worksheet>";
    assert_eq!(rows(format!("<Workbook>{sheet}{sheet}</Workbook>")), ["1:Ada & <Ak>"; 2]);
}

#[test]
fn an_xls_that_trips_calamine_is_called_damaged() {
    let mut bytes = XLS.to_vec();
    // A text cell becomes a run of numbers that ends left of where it begins.
    let cell = bytes.windows(8).position(|record| record[..4] == [0xfd, 0, 10, 0] && record[6] > 1).unwrap();
    bytes[cell] = 0xbd;
    assert_eq!(read(&bytes), Err(FileError::Damaged));
    assert_eq!(read(include_bytes!("../../../tests/fixtures/record-cut-short.xls")), Err(FileError::Damaged));
}

#[test]
fn a_small_file_that_inflates_is_refused() {
    let repeated = "<table:table-row table:number-rows-repeated='999999999'>
        <table:table-cell table:number-columns-repeated='16384'><text:p>x</text:p></table:table-cell></table:table-row>";
    for bytes in [
        &ods(repeated)[..],
        &zip(&[("xl/sharedStrings.xml", &"<si/>".repeat(3 << 20))]),
        include_bytes!("../../../tests/fixtures/far-corner.xls"),
        include_bytes!("../../../tests/fixtures/one-long-string-many-times.xls"),
    ] {
        assert!(bytes.len() < 500_000);
        assert_eq!(read(bytes), Err(FileError::Inflates));
    }
}

#[test]
fn what_cannot_be_read_is_told_apart() {
    assert_eq!(read(b" \r\n;;\n"), Err(FileError::Empty));
    assert_eq!(read(b"%PDF-1.7"), Err(FileError::NotATable));
    assert_eq!(read(&zip(&[("slides.xml", "<p/>")])), Err(FileError::NotATable));
    assert_eq!(read(&docx("<w:p><w:r><w:drawing/></w:r></w:p>")), Err(FileError::Picture));
    assert_eq!(read(&docx("<w:p><w:r></w:p>")), Err(FileError::Damaged));
    assert_eq!(read(include_bytes!("../../../tests/fixtures/logo.png")), Err(FileError::Picture));
    assert_eq!(read(&xlsx()[..900]), Err(FileError::Damaged));
    assert_eq!(read(&vec![b'a'; MOST_BYTES + 1]), Err(FileError::TooLarge));
    assert_eq!(rows("a\n".repeat(MOST_ROWS)).len(), MOST_ROWS);
    assert_eq!(read("a\n".repeat(MOST_ROWS + 1).as_bytes()), Err(FileError::TooManyRows));
}

#[test]
fn a_formula_stays_text_in_csv() {
    let table = Spreadsheet {
        headings: vec!["Ad".into()],
        rows: vec![vec!["=1+1".to_owned().into()]],
        ..Spreadsheet::default()
    };
    assert_eq!(table.csv(Language::Turkish).unwrap(), "\u{feff}Ad\r\n'=1+1\r\n".as_bytes());
}

#[test]
fn a_negative_number_stays_a_number_in_csv() {
    let table = Spreadsheet {
        headings: vec!["Ad".into(), "Averaj".into()],
        rows: vec![vec!["-2".to_owned().into(), Value::Difference(-2)]],
        ..Spreadsheet::default()
    };
    assert_eq!(table.csv(Language::Turkish).unwrap(), "\u{feff}Ad;Averaj\r\n'-2;-2\r\n".as_bytes());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn what_is_exported_reads_back(cells in prop::collection::vec(["[=+@a-zİş-][a-zı;,\"<& \n]{0,8}[a-z]"; 3], 1..5)) {
        let table = Spreadsheet {
            title: "Liste".into(),
            headings: ["a", "b", "c"].map(String::from).into(),
            rows: cells.iter().map(|row| row.clone().map(Value::Text).into()).collect(),
            ..Spreadsheet::default()
        };
        for bytes in [table.xlsx().unwrap(), table.csv(Language::Turkish).unwrap(), table.csv(Language::English).unwrap()] {
            let read: Vec<_> = read(&bytes).unwrap().sheets.remove(0).rows.into_iter().skip(1).map(|row| row.cells).collect();
            prop_assert_eq!(&read, &cells);
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused(start in prop::sample::select(&["", "<table>", "\u{feff}", "sep="][..]), rest: Vec<u8>) {
        let bytes = [start.as_bytes(), &rest.iter().map(|byte| byte.max(&9)).copied().collect::<Vec<_>>()].concat();
        prop_assert!(read(&bytes).iter().flat_map(|book| &book.sheets).all(|sheet| sheet.rows.iter().all(|row| row.filled().count() > 0)));
    }

    #[test]
    fn a_damaged_workbook_is_read_or_refused(is_old: bool, damage: [(prop::sample::Index, u8); 6]) {
        let mut bytes = if is_old { XLS.to_vec() } else { xlsx() };
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(read(&bytes).iter().flat_map(|book| &book.sheets).all(|sheet| !sheet.rows.is_empty()));
    }
}

#[test]
fn an_endless_row_is_refused_before_it_is_held() {
    let with_line_breaks_in_cells = format!("{}\"\n\",", ",".repeat(1_000)).repeat(1_000);
    for text in ["a,".repeat(1 << 20), ";".repeat(1 << 20), "ş".repeat(1 << 20), with_line_breaks_in_cells] {
        assert_eq!(read(format!("a,b\n{text}").as_bytes()), Err(FileError::RowTooLong));
    }
    let with_two_move_lists = format!("Ada;Can;{0};{0}\n", "a".repeat(100_000));
    assert_eq!(rows(with_two_move_lists.repeat(3)).len(), 3);
}
