//! The words by which a sentence or a title is told from a name, as [`Words`](crate::files::columns::Words) writes
//! them. A word that is also a given name or a surname does not belong here.

/// A line with one of these is a title as a whole.
pub const TITLE: &str = "listesi list roster entries turnuvasi tournament kupasi sampiyonasi senligi yarismasi formu \
    cizelgesi mudurlugu valiligi kaymakamligi bakanligi hazirlik anasinifi";
/// These stand in titles and headings beside a class, a school or a gender.
pub const GROUP: &str = "sinifi siniflar* sinifim* sinifin* subesi takimi takimim* team katilimcilar* katilanlar \
    katilacaklar oyuncular* ogrenciler* sporcular* players pupils students participants yedekler* asiller* reserves \
    kategori* grubu minikler kucukler yildizlar gencler toplam total sayisi mevcudu sayfa turnuva* dokuz oniki";
/// A name beside one of these is an adult's.
pub const OFFICE: &str = "ogretmen ogretmeni ogretmenim muduru mudur yardimcisi hocam hocalarim danisman danismani \
    antrenor antrenoru sorumlusu velisi baskani idareci imza teacher principal headteacher coach mr mrs ms";
/// These end a message, so that a name after them is the sender's.
pub const CLOSING: &str = "saygilar* sevgiler* tesekkur* calismalar gelsin dilerim dileriz regards thanks thank \
    sincerely cheers";
/// These open a message, and are surnames elsewhere.
pub const GREETING: &str = "selam gunaydin sayin degerli";
/// These follow an adult's given name, and are names themselves elsewhere.
pub const HONORIFIC: &str = "hanim hoca";
/// A name in a sentence with one of these is not being entered, or not only.
pub const WITHDRAWAL: &str = "yerine katilamayacak* katilmayacak* katilamiyor katilmiyor gelemeyecek* gelmeyecek* \
    gelemiyor gelmiyor iptal cikarin* cikaralim gruptan kisisini instead";
/// The names under a title with one of these are adults'.
pub const STAFF: &str = "gorevliler* ogretmenler* hakemler* antrenorler* veliler* idareciler* staff teachers officials";
/// These keep their dot, as the name of a school goes on after them.
pub const ABBREVIATION: &str = "prof doc sht uzm ogr ogrt yrd ort org gen and ast astsb yzb";
/// These are the other words of a message.
pub const MESSAGE: &str = "merhaba* selamlar gunler aksamlar arkadaslar herkese rica lutfen \
    tamamdir tamam basarilar katil* gonder* ekle* asagida* sunlar* soyle bizden bizim ayrica liste* isimler* \
    anlasildi evet hayir peki olsun sagolun dersler arz ederim bilgilerinize bilginize olun selamun aleykum \
    okulumuz* medya mesaj silindi duzenlendi hello hi dear everyone please here these following attached \
    omitted deleted message";
/// These are words of a sentence only where they have no capital.
pub const SMALL: &str = "bu bir kadar icin olarak var yok daha sonra yarin bugun bizde gelecek olacak \
    raporlu ogrenci ogrencisi ogrencimiz sinif the are is our from for of with will we my to also";
/// These say something about a pupil that is not stored, and leave no doubt that it is one.
pub const NOTE: &str = "yedek asil masa reserve substitute no nolu numara numarali";
/// What follows a label with one of these is no pupil.
pub const OTHER_LABEL: &str = "turnuva etkinlik tarih* date yer yeri venue konu subject kategori* il ili ilce* not saat \
    kimden kime gonderen gonderildi bilgi from to sent cc";
/// These name an age group before a gender, as in `Yıldız Kız`, and are names elsewhere.
pub const AGE_GROUP: &str = "minik kucuk yildiz genc buyuk";
pub const AND: &str = "ve ile and";
/// The name of a school ends in one of these.
pub const SCHOOL: &str = "okulu ilkokulu ortaokulu anaokulu lisesi koleji kulubu okullari merkezi bilsem iho ihl aihl \
    mtal oo io ort \
    ortaokulundan ilkokulundan lisesinden kolejinden school college academy club";
/// A number before one of these is part of a school's name, as in `19 Mayıs` and `100. Yıl`.
pub const AFTER_NUMBER: &str = "yil nolu ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik";
/// `ve` before one of these is part of a school's name.
pub const AFTER_AND: &str = "teknik sanat* spor genclik";
pub const GIRLS: &str = "kiz kizlar* bayan bayanlar kadin kadinlar girl girls female";
pub const BOYS: &str = "erkek erkekler* boy boys male";
/// A cell with only one of these has nothing in it.
pub const NOTHING: &str = "yok bos none x katilmayacak katilmiyor";
