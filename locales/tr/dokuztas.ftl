## Everywhere

date = { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year }
skip-to-content = İçeriğe geç
nav-main = Ana menü
nav-tournament = Bu turnuvanın sayfaları
nav-rounds = Turlar
tournaments = Turnuvalar
players = Oyuncular
player = Oyuncu
player-count = { $count } oyuncu
rules = Kurallar
account = Hesap
organiser = Düzenleyici
matches = Maçlar
bracket = Eleme tablosu
cross-table = Çapraz tablo
standings = Sıralama
entrants = Katılımcılar
pairings = Eşleşmeler
settings = Ayarlar
history = Geçmiş
table = Masa
result = Sonuç
winner = Kazanan
champion = Şampiyon
points = Puan
rank = Sıra
toss = Yazı tura
save = Kaydet
cancel = Vazgeç
continue = Devam et
search = Ara
more = Ayrıntılar
undo = Geri al
older = Daha eskiler
optional = isteğe bağlı
tick-all = Tümü / hiçbiri
offline = Program yanıt vermedi, bu yüzden işlem kaydedilmedi. Programın açık olduğundan emin olup yeniden deneyin.
notice-saved = Kaydedildi.
notice-added = Eklendi.
notice-removed = Oyuncu çıkarıldı.
notice-deleted = Turnuva silindi.
notice-redrawn = Kura yeniden çekildi.
notice-password-saved = Parolanız kaydedildi, giriş yaptınız.
files = Dosyalar
results = Sonuçlar
match = Maç

## Terms

variant-nine = Dokuz Taş
variant-twelve = Oniki Taş
format-knockout = Eleme usulü
format-round-robin = Lig usulü
format-double-round-robin = Çift devreli lig
side-light = Beyaz
side-dark = Siyah
player-first = Başlayan oyuncu
player-second = İkinci oyuncu
leg-game = Oyun
leg-rematch = Tekrar maçı
gender-female = Kız
gender-male = Erkek
tie-break-direct-encounter = Aralarındaki maç
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-wins = Galibiyet sayısı
round-numbered = { $round }. tur
round-quarter-finals = Çeyrek final
round-semi-finals = Yarı final
round-final = Final
round-third-place = Üçüncülük maçı
reason-reported = Hakem bildirdi
reason-two-stones = Rakibin iki taşı kaldı
reason-blocked = Rakibin hamlesi kalmadı
reason-stone-count = Taş sayımı
reason-first-capture = İlk taşı aldı
reason-toss = Yazı tura
reason-resignation = Terk
reason-forfeit = Hükmen
reason-disqualification = Diskalifiye
reason-draw = Berabere
ruling-needs-rematch = Eşitlik var, tekrar maçı oynanacak
ruling-needs-toss = Taş alınmadı, yazı tura atılacak
ruling-draw = Maç berabere bitti
ruling-level = Eşitlik
ruling-won = { $name } kazandı
ruling-won-by = { $name } kazandı ({ $reason })

## Fields

field-player-name = Adı soyadı
field-names = Oyuncuların adları
field-class = Sınıf
field-pupil-number = Okul no
field-school = Okul ya da kulüp
field-gender = Cinsiyet
field-tournament-name = Turnuvanın adı
field-event-name = Etkinlik
field-date = Tarih
field-venue = Yer
field-minutes = Süre
field-seed = Seri no
field-stones = Taş sayımı
field-moves = Hamleler
field-reason = Gerekçe
field-organiser-name = Adınız
field-password = Parola
field-signer = İmzalayan
field-signer-title = Unvanı
field-logo = Logo

## Errors

error-title = İşlem yapılamadı
error-not-found = Böyle bir sayfa yok. Silinmiş ya da kura yeniden çekilmiş olabilir.
error-unauthorized = Bunu yalnızca düzenleyici yapabilir. Giriş yapın ya da geçerli bir API anahtarı gönderin.
error-log-in-elsewhere = Yazdıklarınızı yitirmemek için açılacak yeni sekmede giriş yapın, sonra bu sekmeye dönüp sayfayı yenileyin.
error-cross-site = İstek başka bir siteden geldiği için reddedildi.
error-too-large = Gönderilen veri, programın bir seferde kabul ettiğinden büyük.
error-malformed = İstek okunamadı.
error-internal = Programda bir sorun çıktı; hiçbir şey değişmedi. Nedeni programın penceresinde yazıyor.
error-missing = “{ $field }” alanı boş bırakılamaz.
error-too-long = “{ $field }” alanı en çok { $most } karakter olabilir.
error-too-short = “{ $field }” alanı en az { $least } karakter olmalı.
error-out-of-range = “{ $field }” alanına { $least } ile { $most } arasında bir tam sayı yazın.
error-unreadable = “{ $field }” alanı okunamadı.
error-unknown-player = { $id } numaralı oyuncu bulunamadı. Silinmiş olabilir.
error-unknown-event = { $id } numaralı bir etkinlik yok.
error-namesakes = { $count } ad daha önce de geçiyor. Aşağıdaki seçimleri kontrol edip devam edin; henüz hiçbir şey kaydedilmedi.
error-draws-in-knockout = Eleme maçı berabere bitemez.
error-too-few-players = Kura için en az iki oyuncu gerekir. Her satıra bir ad yazın.
error-too-many-players = Oyuncu sayısı çok fazla: en çok { $most } olabilir.
error-seed-twice = { $seed } seri numarası iki oyuncuya birden verilmiş.
error-already-drawn = Kura çekilmiş. Önce kurayı geri alın.
error-has-results = Sonuç girildikten sonra kura değiştirilemez.
error-stale = Bu maç az önce başka bir yerden değiştirildi; girdiğiniz sonuç kaydedilmedi. Maçın son durumuna bakın, gerekiyorsa yeniden girin.
error-not-playable = Bu maçın iki oyuncusu belli değil.
error-nothing-to-undo = Bu maçta geri alınacak bir sonuç yok.
error-later-results = Bu değişiklik sonraki { $count } maçın sonucunu geçersiz kılar. Onaylamak için void_later gönderin.
error-wrong-password = Parola yanlış.
error-link-expired = Bu bağlantı kullanılmış ya da üzerinden bir günden çok geçmiş. “dokuztas reset-password” komutu yenisini verir.
error-stale-match = { $light } – { $dark } maçı az önce başka bir yerden değiştirildi; girdiğiniz kaydedilmedi. Maçın son durumu: { $now }. Bu yanlışsa yeniden girin.
error-older-rules = Bu maç, sonucu ilk girildiğindeki kurallarla değerlendiriliyor. Turnuvanın şimdiki kurallarını uygulamak için önce maçın sonucunu silin.
error-national-id = “{ $field }” alanındaki değer T.C. kimlik numarasına benziyor; program kimlik numarası saklamaz.
error-not-a-picture = Logo, en çok { $most } MB büyüklüğünde bir PNG ya da JPEG resmi olmalı.
error-upload-gone = Bu dosya zaten aktarıldı ya da artık bellekte değil. Gerekiyorsa dosyayı yeniden seçin.
error-preview-outdated = Satırlar önizlemedekinden farklı okunduğu için hiçbir şey kaydedilmedi. Yeniden gözden geçirin.
error-nothing-to-import = En az bir satırı işaretleyin.
error-import-in-use = Bu aktarıma dayanan bir kura ya da sonraki bir sonuç var. Önce onu geri alın.

## Refused reports

refusal-winner-needed = Kazananı seçin: girilen bilgilerden kimin kazandığı anlaşılmıyor.
refusal-winner-contradicted = Kazanan olarak { $claimed } seçilmiş, ama girilen bilgilere göre sonuç şöyle: { $shown }.
refusal-no-rematch-due = Tekrar maçı yalnızca taş sayısı eşitse oynanır.
refusal-no-toss-due = Yazı tura yalnızca tekrar maçı taş alınmadan biterse atılır.
refusal-in-rematch = Tekrar maçı: { $fault }
fault-starter-needed = Hamlelerin kime ait olduğu anlaşılsın diye oyuna kimin başladığını seçin.
fault-light-must-start = Bu turnuvada oyuna hep beyaz başlar.
fault-not-over = Hamlelerin hepsi kurallara uygun, ama oyun tahtada bitmemiş. Eksik hamleleri ekleyin ya da oyunun nasıl bittiğini seçin.
fault-no-capture-shown = Hamlelerde taş alındığı görünmüyor.
fault-capture-shown = Taş alınmadığı bildirilmiş, ama hamlelerde taş alınıyor.
fault-ended-before-time = Sürenin dolduğu bildirilmiş, ama hamlelere göre oyun daha önce bitiyor: { $name } kazandı ({ $reason }).
fault-stated-result = Listenin sonunda “{ $stated }” yazıyor, ama hamlelere göre sonuç “{ $shown }”.
fault-capture-ends-only-rematch = İlk taşın alınması asıl oyunu değil, yalnızca tekrar maçını bitirir.
fault-count-needed = Süre dolduysa taş sayılarını girin.
fault-impossible-count = Bir oyuncunun en çok { $most } taşı olabilir.
fault-full-board-counted = On ikişer taş tahtayı doldurur; sırası gelen oyuncu hamle yapamadığı için kaybeder. Kazananı doğrudan seçin ya da ayarlardan dolu tahtayı eşitlik sayın.
fault-count-contradicted = Girilen sayım: { $claimed }. Hamlelere göre ise: { $shown }.
fault-reason-needed = Sonucu geçerli saymak için bir gerekçe yazın.
turn-fails = { $turn }. hamle ({ $pair }. hamle çifti, { $player }): { $why }
turn-illegal = { $turn } oynanamaz. { $rule }
turn-no-such-point = Tahtada { $point } diye bir nokta yok.
turn-double-capture = İki üçlü birden yapılsa da bir hamlede yalnızca bir taş alınır.
turn-unreadable = “{ $text }” bir hamle olarak okunamadı.
turn-after-result = Liste, sonuç yazıldıktan sonra da sürüyor.
turn-too-long = Bir listede en çok { $most } hamle olabilir.
rule-game-over = Oyun daha önce bitmişti.
rule-must-place = Elinde taş olan oyuncu taş sürmez, taş koyar.
rule-hand-empty = Oyuncunun elinde taş kalmadı; tahtadaki bir taşını sürmeli.
rule-not-own-stone = { $point } noktasında bu oyuncunun taşı yok.
rule-occupied = { $point } noktası dolu.
rule-not-adjacent = { $from } ile { $to } komşu değil; yalnızca üç taşı kalan oyuncu atlayabilir.
rule-must-capture = Bu hamle üçlü yapıyor, bir taş alması gerekir. Alınan taşı x işaretinden sonra yazın.
rule-no-mill = Bu hamle üçlü yapmıyor, taş alamaz.
rule-no-diagonals = Dokuz Taş'ta çapraz dizilen taşlar üçlü sayılmaz.
rule-diagonal-after-placing = Çapraz üçlü ayarı “yalnızca taş koyarken” olarak seçili. Sizde çapraz üçlüler her zaman sayılıyorsa bu ayarı değiştirin.
rule-nothing-to-take = { $point } noktasında rakibin taşı yok.
rule-protected = { $point } noktasındaki taş bir üçlünün içinde; rakibin üçlü dışında taşı varken alınamaz.
fault-not-level = Oyunun eşit bittiği bildirilmiş, ama taşlar şöyle: { $shown }.
turn-unclosed-remark = Burada açılan ayraç kapatılmamış.
record-two-results = Hamlelerin sonundaki sonuç, Result etiketindekiyle aynı değil.
record-several-games = Burada birden çok oyun var. Tek oyun yapıştırın ya da dosyanın tamamını Dosyalar sayfasından aktarın.
record-set-up = Bu kayıt hazır bir konumdan başlıyor. Yalnızca boş tahtadan başlayan oyunlar denetlenebilir.
record-other-game = Bu kayıt bir “{ $name }” oyununa ait; burada { $game } oynanıyor.

## Logging in

log-in = Giriş yap
log-out = Çıkış yap
login-password = Düzenleyici parolası
login-forgot = Parolayı mı unuttunuz?
login-forgot-hint = Programın çalıştığı bilgisayarda şu komutu çalıştırın. Yeni parola belirlemeniz için bir bağlantı verir.
login-not-set-up = Henüz parola belirlenmedi. Programın penceresinde yazan bağlantıyı açın ya da programı yeniden başlatın.
setup-title = Bir parola belirleyin
setup-text = Turnuvaları bu parolayla yönetirsiniz. Parolayı bilmeyenler yalnızca izleyebilir ve soyadlarının yalnızca baş harfini görür.
change-password = Parolayı değiştir
old-password = Şimdiki parola
new-password = Yeni parola
new-password-hint = en az { $least } karakter
show-password = Parolayı göster
organiser-name-hint = isteğe bağlı; geçmişte görünür
history-everything = Bütün değişikliklerin geçmişi

## Home

welcome-title = Sınıf listesinden şampiyona, Dokuz Taş turnuvası
welcome-text = Adları yapıştırın, kura hemen yazdırılmaya hazır olsun. Sonra maçlar bittikçe kazananın adına tıklayın.
welcome-visitor = Henüz turnuva yok. Düzenleyici giriş yapıp bir turnuva başlatabilir.
new-tournament = Yeni turnuva
sample-open = Örnek turnuvayı incele
sample-name = Örnek turnuva
finished = Turnuva bitti
not-drawn = Kura henüz çekilmedi.
progress = { $decided } / { $total } maç bitti

## Players

players-hint = Buradaki oyuncuları istediğiniz turnuvaya katabilirsiniz.
players-add-one = Tek oyuncu
players-add-list = Toplu liste
players-add = Oyuncuyu ekle
players-add-all = Hepsini ekle
players-search = Ad, sınıf, numara ya da okul
player-edit = Oyuncuyu düzenle
player-remove = Bu oyuncuyu sil
player-remove-hint = Oyuncu listeden ve kurası çekilmemiş turnuvalardan çıkar. Kurası çekilmiş turnuvalarda adı ve sonuçları kalır.
player-remove-confirm = Evet, sil
names-hint = her satıra bir ad; yazın ya da Excel'den yapıştırın
names-placeholder = Elif Karaçam
    Yusuf Demirtaş
    Zeynep Ilgaz
namesake = adaşı var
namesake-question = Aynı öğrenci mi, adaşı mı?
namesake-repeated = bu listede iki kez geçiyor
namesake-same = Aynı öğrenci: { $player }
namesake-new = Başka bir öğrenci: yeni ekle
namesake-left-out = Bu satırı atla
register-choose = Kayıtlı oyunculardan seç ({ $count })
register-no-class = Sınıfı belirtilmemiş
namesake-routine = Hepsi kayıtlı öğrenci sayılacak. Farklı olan varsa burayı açın.
players-files = İçe ya da dışa aktar
create-from-file = Oyuncuları dosyadan al (e-Okul, Excel)

## Setting a tournament up

default-name = { $game } Turnuvası
name-placeholder = 7. Sınıflar Bahar Kupası
format = Turnuva usulü
format-fixed = sonuç girildiği için değiştirilemez
format-knockout-hint = Yenilen elenir. En çabuk biten usul.
format-round-robin-hint = Herkes herkesle oynar.
format-double-round-robin-hint = Renk değiştirerek ikişer kez.
variant-nine-hint = Dokuzar taşla.
variant-twelve-hint = On ikişer taşla, çapraz çizgili.
diagonals = Çapraz üçlü ne zaman sayılır?
diagonals-placing = Yalnızca taş koyarken
diagonals-placing-hint = Okul kurallarını böyle yorumluyoruz.
diagonals-always = Her zaman
diagonals-always-hint = Başka yerlerde yaygın olan kural.
more-settings = Yer, süreler ve diğer ayarlar
minutes-game = Oyun (dk)
minutes-rematch = Tekrar maçı (dk)
minutes-turn = Hamle (dk)
setting-third-place = Üçüncülük maçı oynansın
setting-light-starts = Kura çekilmez, oyuna hep beyaz başlar
setting-lot-starts = Başlayan kurayla belirlenir
setting-toss-without-capture = Hiç taş alınmayan oyunda doğrudan yazı tura atılır
setting-rematch-without-capture = Hiç taş alınmayan oyunda tekrar maçı oynanır
setting-draws = Taş sayısı eşitse maç berabere biter (yarım puan)
setting-no-draws = Taş sayısı eşitse tekrar maçı oynanır
setting-full-board-tie = Tahtanın dolması yenilgi değil, eşitlik sayılır
setting-full-board-blocked = Tahta dolarsa sırası gelen kaybeder
setting-diagonals-placing = Çapraz üçlü yalnızca taş koyarken sayılır
setting-diagonals-always = Çapraz üçlü her zaman sayılır
setting-turn-minutes = Hamle süresi { $minutes } dk
setting-game-minutes = Oyun süresi { $minutes } dk
setting-rematch-minutes = Tekrar maçı süresi { $minutes } dk
settings-hint = Değişen kurallar henüz sonucu girilmemiş maçlara uygulanır. Diğer maçlar oynandıkları kurallarla kalır.
seeding = Yerleştirme
seeding-summary = Yerleştirme: başka bir şey seçmezseniz kurayla
seeding-lot = Kurayla
seeding-lot-hint = Eşleşmeleri şans belirler.
seeding-order = Listedeki sırayla
seeding-order-hint = En güçlüleri başa yazın; en son karşılaşırlar.
create-and-draw = Oluştur ve kurayı çek
create-only = Oluştur, kurayı sonra çek
delete-tournament = Bu turnuvayı sil
delete-tournament-hint = Maçları, sonuçları ve geçmişi kalıcı olarak silinir. Kayıtlı oyuncular silinmez.
delete-tournament-confirm = Evet, sil: “{ $name }”

## Entries and the draw

entries-add = Oyuncu ekle
entries-add-button = Turnuvaya ekle
entries-none = Henüz katılımcı yok. En az iki oyuncu ekleyin, sonra kurayı çekin.
entries-remove = Çıkar
entries-fixed = Sonuç girildiği için katılımcılar değiştirilemez. Yazımını düzeltmek için bir ada tıklayın.
draw-title = Kura
draw = Kurayı çek
seeds-hint = Seri başlarını kendiniz belirlemek isterseniz oyunculara numara verin. 1 numara en güçlü oyuncudur.
redraw-hint = İlk sonuç girilene kadar kurayı değiştirebilirsiniz.
draw-take-back = Oyuncuları değiştirmek için kurayı geri al
draw-again = Kurayı yeniden çek
seeds-hint-knockout = Tur atlama hakkı seri başlarınındır.

## A round

round-hint = Kazananın adına tıklayın. Yanlış olursa geri alabilirsiniz.
round-next = Sıradaki: { $round }
round-byes = Tur atlayanlar: { $names }
round-idle = Bu turda maçı olmayan: { $name }
slot-winner-of = { $table }. masanın galibi
slot-loser-of = { $table }. masanın mağlubu
slot-bye = Tur atlar
state-needs-rematch = Tekrar maçı bekleniyor
state-needs-toss = Yazı tura bekleniyor
time-is-up = Süre doldu
verified = doğrulandı
tree-branch = Eleme tablosu, bölüm { $number } / { $count }
tree-last-rounds = Eleme tablosu, son turlar
tree-goes-on = Yükselen: { $round }
wins = kazandı

## Standings

standings-final = Kesin sıralama
standings-so-far = Güncel sıralama
standings-still-in = yarışıyor
standings-ahead-by = Eşitliği bozan: { $tie_break }
standings-knockout-note = Oyuncular ulaştıkları tura göre sıralanır.
standings-round-robin-note = Puan eşitliğinde sırasıyla aralarındaki maça, Sonneborn-Berger puanına (SB: yenilen rakiplerin puanları ile berabere kalınanların puanlarının yarısı) ve galibiyet sayısına bakılır.
standings-shared-note = “=” işareti sıranın paylaşıldığını gösterir.
column-start-number = No
column-played = Maç
column-wins = Galibiyet
column-draws = Beraberlik
column-losses = Yenilgi

## A match

match-place = { $round }, { $table }. masa
match-waiting = Bu maç önceki turun sonuçlarını bekliyor.
match-bye = Bu oyuncu maç yapmadan tur atlar.
match-open = Henüz sonuç girilmedi.
back-to-round = Maçlara dön
starter-question = Kim başlayacak?
starter-draw = Kura çek
starter-record = { $name } başlasın
starter-is = Oyuna { $name } başlıyor.
ask-winner = Kim kazandı?
ask-count = Süre doldu. Tahtada kimin kaç taşı var?
ask-count-hint = Elde kalan taşlar sayılmaz.
no-stone-taken = Bu oyunda hiç taş alınmadı
count-save = Sayımı kaydet
ask-capture = Tekrar maçında ilk taşı kim aldı?
rematch-ran-out = Kimse alamadı, süre doldu
ask-toss = Maçı yazı tura belirleyecek
toss-by-program = Yazı turayı program atsın
toss-by-coin = Ya da gerçek bir para atın ve kazanana tıklayın:
toss-already = Program bu maç için yazı tura atmıştı ve { $name } kazanmıştı. İkinci kez atılmaz.
toss-use = O sonucu kullan
concede = Terk, hükmen yenilgi ya da diskalifiye
concede-how = Ne oldu?
concede-resignation = Bir oyuncu oyunu terk etti
concede-forfeit = Bir oyuncu maça gelmedi
concede-disqualification = Bir oyuncu diskalifiye edildi
concede-blocked = Bir oyuncunun hamlesi kalmadı
undo-step = Son adımı geri al
correct = Sonucu düzelt ya da hamleleri ekle
clear-result = Sonucu tümüyle sil
void-title = Sonraki maçlar bu sonuca bağlı
void-explanation = Bu değişiklikle aşağıdaki maçların oyuncuları değişir ve sonuçları geçersiz olur. Eski sonuçlar geçmişte kalır.
void-confirm = Değiştir ve bu sonuçları geçersiz say
story-started = Oyuna { $name } başladı.
story-counted = Süre doldu. Tahtadaki taşlar: { $count }.
story-no-capture = Süre doldu, taş alınmadı.
story-board-full = Tahta doldu; eşitlik sayıldı.
story-rematch-due = Taşlar eşit. Tahtayı boşaltıp { $minutes } dakika oynatın: ilk taşı alan kazanır.
story-toss-due = Eşitlik bozulmadı.
story-program-toss = Yazı turayı program attı, { $name } kazandı.
story-coin-toss = Yazı turayı hakem attı, { $name } kazandı.
verdict-verified = Doğrulandı: bütün hamleler kurallara uygun ve bu sonucu veriyor.
verdict-not-proven = Bütün hamleler kurallara uygun, ama sonuç hakemin bildirimine dayanıyor.
verdict-kept = Doğrulanmadı: hamle listesi reddedildiği hâlde hakem bu sonucu geçerli saydı.
kept-title = Listenin yazıldığı hâli
kept-because = Hakemin gerekçesi: { $reason }
story-level = Süre doldu, taş sayıları eşitti.

## Moves and the board

moves-enter = Hamleleri gir
moves-enter-rematch = Tekrar maçının hamlelerini gir
moves-title = { $leg }: hamleler
moves-starter = Oyuna kim başladı?
moves-hint = yapıştırın ya da tahtaya tıklayın
moves-place = { $name } taş koyacak.
moves-pick = { $name } oynayacak. Sürülecek taşa tıklayın.
moves-land = { $name } oynuyor. Taşın gideceği noktaya tıklayın.
moves-take = { $name } üçlü yaptı. Alınacak taşa tıklayın.
moves-take-back = Hamleyi geri al
moves-pass = Pas (hamle süresi doldu)
moves-ended = Nasıl bitti?
ended-board = Tahtada: iki taş kaldı ya da hamle kalmadı
ended-capture = İlk taş alındı ya da hamle kalmadı
ended-time = Süre doldu
moves-winner-shown = Hamlelere göre belirlensin
moves-count = Masadaki taş sayımı (isteğe bağlı)
moves-save = Denetle ve kaydet
keep-title = Hamle kâğıdında yazım yanlışı mı var?
keep-hint = Sonuçtan eminseniz yukarıda kazananı ya da taş sayımını girin, buraya da gerekçenizi yazın. Liste yazıldığı gibi saklanır, sonuç “doğrulanmadı” diye işaretlenir.
keep = Sonucu yine de geçerli say
board-description = Tahta. Beyaz: { $light }. Siyah: { $dark }.
board-no-stones = taş yok
board-empty-point = boş
stones-held = tahtada { $on_board }, elde { $in_hand }
replay-title = { $leg }, hamle hamle
replay-controls = Oyunda ilerle
replay-first = Boş tahta
replay-previous = Önceki hamle
replay-next = Sonraki hamle
replay-last = Son hamle
ended-level = Süre doldu, taşlar eşitti
ended-unstated = Bilinmiyor

## History

log-through-api = { $name }, API ile
log-deleted-player = (silinmiş oyuncu)
log-password-chosen = Yeni parola belirlendi.
log-registered = Kaydedildi: { $players }
log-player-edited = Bilgileri değişti: { $name }
log-player-removed = Bir oyuncu listeden silindi.
log-created = Turnuva oluşturuldu.
log-described = Ad, tarih ya da yer değişti.
log-format-changed = Turnuva usulü değişti: { $format }
log-settings-changed = Kurallar değişti: { $settings }
log-deleted = Turnuva silindi: { $name }
log-entered = Turnuvaya eklendi: { $players }
log-entry-removed = Turnuvadan çıkarıldı: { $name }
log-drawn-by-lot = Kura çekildi.
log-drawn-in-order = Eşleşmeler listedeki sırayla yapıldı.
log-draw-taken-back = Kura geri alındı.
log-match = { $round }. tur, { $light } – { $dark }: { $deed }
log-no-result = sonuç yok
log-corrected = Düzeltildi. Şimdi: { $after }. Önceki: { $before }.
log-undone = Geri alındı. Şimdi: { $after }. Önceki: { $before }.
log-cleared = Sonuç silindi. Önceki: { $before }.
log-voided = Önceki bir maç değiştiği için geçersiz oldu. Önceki: { $before }.
log-tossed = Program yazı tura attı: { $name }
log-starter-drawn = Başlayanı program kurayla belirledi: { $name }
log-starter-recorded = Başlayan olarak kaydedildi: { $name }
log-letterhead = Okul adı, logo ya da imza bilgisi değişti.

## Paper

print = Yazdır
print-or-pdf = Yazdır ya da PDF olarak kaydet
print-hint = Her biri A4 sayfası olarak açılır; tarayıcınızdan yazdırabilir ya da PDF olarak kaydedebilirsiniz.
print-short-names = Giriş yapmadığınız için soyadları kısaltıldı.
back-to-tournament = Turnuvaya dön
print-bracket = Tabloyu yazdır
print-cross-table = Tabloyu yazdır
print-pairings = Eşleşmeleri yazdır
print-standings = Sıralamayı yazdır
print-all-rounds = Bütün turlar
paper-before = Turnuvadan önce
paper-each-round = Her tur için
paper-after = Turnuva sonunda
paper-honours = Belgeler ve tutanak
paper-check-in = Yoklama listesi
paper-boards = Yazdırılacak tahtalar ve hamle kâğıtları
paper-board = Oyun tahtası
paper-move-sheet = Hamle kâğıdı
paper-all-pairings = Bütün turların eşleşmeleri
paper-by-table = Masaya göre eşleşmeler
paper-by-name = Ada göre eşleşmeler
paper-slips = Sonuç fişleri
paper-result-form = Sonuç tutanağı
paper-certificates = Belgeler
paper-present = Geldi
paper-signature = İmza
paper-name-and-signature = Adı soyadı, imza
paper-arbiter = Hakem
paper-chief-arbiter = Başhakem
paper-stones = Taş rengi
paper-opponent = Rakip
paper-second = İkinci
paper-no-match = Bu turda maçı yok
paper-not-finished = Turnuva henüz bitmedi.
slip-started = Oyuna başlayan
slip-won-on-board = 1. Tahtada kazanan
slip-conceded = … ya da terkle veya hükmen kazanan
slip-count = 2. { $minutes } dk sonunda tahtadaki taş sayısı
slip-rematch = 3. Tekrar maçı ({ $minutes } dk): ilk taşı alan
slip-toss = 4. Yazı turayı kazanan
brief-place = Oyuncular { $stones } taşını sırayla boş noktalara koyar.
brief-mill = Bir çizgide üç taşını dizen üçlü yapar ve rakibin bir taşını alır. Başka taş varken üçlüdeki taş alınamaz.
brief-move = Eldeki taşlar bitince taşlar çizgi boyunca komşu boş noktaya sürülür. Üç taşı kalan istediği yere atlar. Dokunulan taş oynanır.
brief-lose = İki taşı kalan ya da hamlesi kalmayan kaybeder.
brief-turn = { $minutes } dakika içinde hamle yapmayanın sırası rakibine geçer.
brief-count = { $minutes } dakika dolunca tahtada daha çok taşı olan kazanır.
brief-rematch = Eşitlikte { $minutes } dakikalık tekrar maçında ilk taşı alan kazanır; taş alınmazsa yazı tura atılır.
result-form-facts = Turnuva { $date } tarihinde { $players } oyuncunun katılımıyla düzenlenmiştir. Turnuva usulü: { $format }. Oynanan maç sayısı: { $matches }.
result-form-final = Kesin sıralama aşağıda gösterilmiş olup bu tutanak tarafımızca imza altına alınmıştır.
result-form-provisional = Turnuva bitmemiştir; aşağıdaki sıralama kesin değildir.
letterhead = Okul adı, logo ve imza
letterhead-hint = Bütün turnuvaların belgelerinde ve sonuç tutanağında kullanılır.
letterhead-missing = Okulunuzun adı henüz girilmedi:
letterhead-remove-logo = Bu logoyu kaldır
certificates-everyone = Herkesin belgesi
certificates-placed = Yalnızca derece belgeleri
certificates-participants = Herkese katılım belgesi
certificates-places = Derece belgesi alacak sıra sayısı
certificates-later = Derece belgeleri son maç bitince yazdırılabilir.
certificates-none = Henüz belge yazdırılacak kimse yok.
certificate-placing = Başarı Belgesi
certificate-participation = Katılım Belgesi
certificate-placed-before = { $rank ->
        [1] Tebrikler şampiyon!
       *[other] Tebrikler!
    }
certificate-placed-after = etkinliğinde { $rank ->
        [1] birinci
        [2] ikinci
        [3] üçüncü
        [4] dördüncü
        [5] beşinci
       *[other] { $rank }.
    } oldun. Başarılarının devamını dileriz.
certificate-took-part-before = Aklınla ve centilmenliğinle renk kattığın
certificate-took-part-after = etkinliğine katıldığın için teşekkür ederiz.
paper-first = Başlayan

## The rules page

rules-intro = Program maçları bu kurallarla değerlendirir. Kaynak, okullarda kullanılan iki kural metnidir. Metinlerin sustuğu ya da çeliştiği yerlerde bir seçim yapmak gerekti; bunlar “Yorumumuz” diye işaretlidir ve hiçbiri resmî kural değildir.
rules-reading = Yorumumuz:
rules-placing-title = Taş koyma ve üçlü
rules-placing = Tahta boşken her oyuncunun elinde dokuz taş vardır. Kimin başlayacağı kurayla belirlenir. Oyuncular sırayla, boş bir noktaya birer taş koyar.
rules-mill = Bir çizgi üzerinde yan yana gelen üç taşınız bir üçlüdür. Her üçlü yaptığınızda rakibin bir taşını alırsınız. Rakibin üçlüsündeki bir taşı, ancak başka taşı yoksa alabilirsiniz.
rules-mill-reading = Taş almak zorunludur. Aynı hamlede iki üçlü yapılsa da tek taş alınır. Rakibin tahtada taşı yoksa taş alınmaz.
rules-mill-caption = Beyaz f6 noktasına taş koyup üçlü yapıyor ve d2 noktasındaki taşı alıyor.
rules-moving-title = Taş sürme ve oyunun sonu
rules-moving = Elinizdeki taşlar bitince her hamlede bir taşınızı çizgi boyunca komşu boş noktaya sürersiniz. Üçlünüzü bozup yeniden yapabilir, her seferinde bir taş alabilirsiniz. Oynayabilecek bir taşınıza dokunduysanız onu oynamak zorundasınız.
rules-flying = Elinizde taş kalmamış ve tahtada üç taşınız kalmışsa istediğiniz boş noktaya atlayabilirsiniz.
rules-flying-reading = Bu kural Oniki Taş'ta da geçerlidir.
rules-losing = Elinizdekilerle birlikte iki taşınız kalırsa ya da sıra sizdeyken yapacak hamleniz yoksa kaybedersiniz. Aynı konumun yinelenmesi beraberlik sayılmaz; böyle oyunları süre sonuçlandırır.
rules-moving-caption = Beyaz taşını d5 noktasından c5 noktasına sürüyor.
rules-twelve = Her oyuncunun on iki taşı vardır ve karelerin köşeleri dört çapraz çizgiyle birleşir. Gerisi aynıdır.
rules-twelve-reading = Taşlar çapraz çizgilerde de sürülebilir. Çapraz üçlü yalnızca taş konulan hamlelerde taş aldırır ve taşları korur. Turnuva ayarlarından, başka yerlerde yaygın olduğu gibi, çapraz üçlülerin her zaman sayılması seçilebilir.
rules-full-board = Hiç taş alınmadan 24 taş da konursa tahta dolar ve sırası gelen oyuncu kaybeder. Turnuva ayarlarından bunun eşitlik sayılması seçilebilir.
rules-twelve-caption = Beyaz c5 noktasına taş koyup çapraz üçlü yapıyor.
rules-clocks-title = Süreler
rules-turn-clock = Bir hamle için 3 dakikanız vardır. Süreyi aşarsanız oyunu değil, sıranızı kaybedersiniz; koymadığınız taş elinizde kalır.
rules-ladder = Kazanan belli olana kadar şu adımlar sırayla uygulanır:
rules-step-board-title = Tahtada
rules-step-board = Oyun 20 dakika içinde kazanılır ya da bir oyuncu terk eder, maça gelmez veya diskalifiye edilir.
rules-step-count = 20 dakika dolunca tahtada daha çok taşı olan kazanır. Eldeki taşlar sayılmaz.
rules-step-rematch = Sayılar eşitse boş tahtada 10 dakikalık yeni bir oyun başlar. İlk taşı alan kazanır.
rules-step-toss = Tekrar maçında da taş alınmazsa hakem ya da program yazı tura atar. Program bir maç için yalnızca bir kez atar.
rules-rematch-reading = Tekrar maçına kimin başlayacağı için yeniden kura çekilir; hamlesi kalmayan oyuncu tekrar maçını da kaybeder.
rules-no-capture-reading = Hiç taş alınmadan geçen 20 dakika da olağan bir eşitliktir ve tekrar maçı oynanır. Turnuva ayarlarından doğrudan yazı tura atılması seçilebilir.
rules-clocks-reading = Süreleri, bu adımları ve dokunulan taş kuralını veren metin Dokuz Taş içindir. Bunları Oniki Taş'ta da uyguluyoruz.
rules-settings = Turnuva ayarlarından üç süre de değiştirilebilir, oyuna hep beyazın başlaması ve eleme usulü dışında eşitliğin yarım puanlık beraberlik sayılması seçilebilir.
rules-notation-title = Hamlelerin yazımı
rules-notation = Hamleleri yazmak zorunlu değildir. Yazılacaksa her nokta, sütununun harfi (a–g) ve satırının numarasıyla (1–7) adlandırılır.
rules-notation-place = d6 noktasına taş koyar.
rules-notation-move = Taşı d6 noktasından d5 noktasına sürer.
rules-notation-take = Aynı hamleyle üçlü yapar ve a1 noktasındaki taşı alır.
rules-notation-pass-word = pas
rules-notation-pass = Hamle süresi dolmuştur.
rules-verdicts = Program listeyi baştan oynar. Hamleler sonucu veriyorsa maç “doğrulandı” diye işaretlenir. Hamleler kurallara uygun olduğu hâlde sonucu göstermiyorsa (örneğin terkte) sonuç işaretsiz kaydedilir. Kurala aykırı olan ya da başka bir sonuç veren liste reddedilir; hakem yine de gerekçe yazarak sonucu geçerli sayabilir.

## The command line

cli-about = Dokuz Taş ve Oniki Taş turnuva yöneticisi. Komut verilmezse sayfaları açar.
cli-serve = Sayfaları ve API'yi çalıştırır
cli-token = Yeni bir API anahtarı yazar
cli-reset-password = Yeni parola belirlemek için bir bağlantı yazar
cli-verify = Oyunları baştan oynar, kurallara uyup uymadıklarını söyler
cli-db = Veritabanı [varsayılan: veri klasörünüzde]
cli-port = Bağlantı noktası [varsayılan: { $port }, doluysa bir başkası]
cli-no-browser = Tarayıcıyı açma
cli-lan = Yalnızca bu bilgisayara değil, yerel ağa da aç
cli-variant = Oyun [varsayılan: kayıtta yazan, yoksa nine]
cli-diagonal-mills = Oniki Taş'ta çapraz üçlünün ne zaman sayıldığı [varsayılan: kayıtta yazan, yoksa placing]
cli-json = Her satıra bir JSON nesnesi yaz
cli-game-files = Hamle listeleri ya da PGN dosyaları; - standart girdidir
cli-failed = İşlem yapılamadı: { $cause }
cli-cannot-read = { $path } okunamadı: { $cause }
cli-cannot-open = { $path } veritabanı açılamadı: { $cause }
cli-foreign-database = dosya başka bir programa ait; dosyaya dokunulmadı.
cli-newer-database = dosyayı dokuztas'ın daha yeni bir sürümü oluşturmuş. O sürümü kullanın.
cli-no-database = { $path } konumunda veritabanı yok. Dosyanızı --db ile belirtin.
cli-no-data-folder = Veri klasörünüz bulunamadı. --db ile bir dosya belirtin.
cli-port-taken = { $port } numaralı bağlantı noktası kullanılamıyor: { $cause }
cli-database-at = Turnuvalarınız şu dosyada saklanıyor: { $path }
cli-serving = dokuztas şu adreste çalışıyor: { $address }
cli-serving-lan = Aynı ağdakiler de { $port } numaralı bağlantı noktasından ulaşabilir. Bu trafik şifrelenmez.
cli-first-start = Başlamak için şu adreste parolanızı belirleyin: { $link }
cli-keep-open = Bu pencereyi açık tutun. Programı Ctrl-C ile durdurabilirsiniz.
cli-open-it-yourself = Tarayıcı açılamadı. Yukarıdaki adresi tarayıcınızda açın.
cli-reset-link = Yeni parola belirlemek için dokuztas çalışırken bu bağlantıyı bir gün içinde açın. Bağlantı bir kez kullanılabilir.
cli-legal = Kurallara uygun { $turns } hamle; tahtadaki taşlar: { $first }–{ $second }.
cli-won = { $player } kazandı ({ $reason }).
cli-not-over = Oyun tahtada bitmemiş.
cli-contradicted = Kayıtta başka bir sonuç yazıyor.
cli-roster = Bir aktarımın okuyacağı oyuncuları gösterir; hiçbir şey kaydetmez
cli-roster-file = Sınıf listesi; - standart girdidir
cli-no-players = içinde ad bulunamadı.
cli-pair = İsviçre sistemi bir turnuvanın sıradaki turunu FIDE Hollanda sistemiyle eşleştirir
cli-standings = İsviçre sistemi bir turnuvanın sıralamasını yazar
cli-trf-file = Turnuvanın TRF dosyası; - standart girdidir
cli-csv = Başlangıç numarası sırasıyla CSV yaz
cli-no-pairing = Kurallar bu tur için hiçbir eşleştirmeye izin vermiyor.

## Files

file-empty = Okunacak bir şey yok. Boş olmayan bir dosya seçin ya da satırları yapıştırın.
file-too-large = Dosya { $most } MB sınırından büyük.
file-too-many-rows = Dosyada { $most } satırdan fazlası var. Dosyayı bölün.
file-inflates = Dosya açılınca bir listede olabileceğinden çok daha fazla hücre çıkıyor. Yalnızca listeyi yeni bir çalışma kitabına kopyalayın.
file-not-a-table = Bu bir tablo ya da metin dosyası değil. PDF ya da Word dosyasındaki satırları kopyalayıp yapıştırın.
file-encrypted = Dosya parolayla korunuyor. Parolasız bir kopyasını kaydedin.
file-damaged = Dosya bozuk ya da eksik inmiş. Yeniden indirin ya da kaydedin.
file-mixed-encoding = { $line }. satırın kodlaması dosyanın kalanından farklı; Türkçe harfler bozulur. Dosyayı UTF-8 olarak yeniden kaydedin.
place-row = { $row }. satır
place-on-sheet = { $sheet }, { $row }. satır
place-game = { $game }. oyun
upload-players = Sınıf listesi aktar
upload-players-hint = e-Okul'dan indirdiğiniz liste, form yanıtları ya da herhangi bir Excel, LibreOffice, CSV veya metin dosyası. Düzenlemeniz gerekmez.
upload-results = Sonuçları aktar
upload-results-hint = Sonuç çizelgesini indirip kazananları yazın ya da kendi tablonuzu kullanın: masa numarası veya iki oyuncunun adı ile kazananın adı ya da 1-0 yeterli. PGN dosyası da olur.
upload-file = Dosya
upload-paste = Ya da hücreleri yapıştırın
upload-preview = Önizlemeyi göster
upload-nothing-saved = Önizlemeyi onaylamadan hiçbir şey kaydedilmez.
downloads = İndir
download-results = Sonuç çizelgesi (doldurulabilir)
download-games = Hamleleri girilen oyunlar
preview = Önizleme
preview-hint = Henüz hiçbir şey kaydedilmedi. Satırları gözden geçirin, istediklerinizi işaretleyin.
preview-other-file = Başka bir dosya seç
preview-again = Bu seçimlerle yeniden oku
preview-import = İşaretli satırları aktar
preview-effect = Ne olacak?
preview-fill-blanks = Okulu ya da sınıfı yazılmamış satırlar için okul ve sınıf gir
preview-no-players = Ad bulunamadı. Adların hangi sütunda olduğunu yukarıdan seçin.
preview-no-results = Sonuç bulunamadı. Kazananların yazılı olduğunu ve doğru sütunun seçildiğini kontrol edin.
preview-nothing-new = Bunların hepsi zaten kayıtlı. Aktarılacak bir şey yok.
columns = Sütunlar
columns-question = Hangi sütunda ne var?
columns-unnamed = { $letter } sütunu
columns-leave-out = Alma
role-name = Ad / ad soyad
role-surname = Soyad
role-section = Şube
effect-registers = Yeni kayıt
effect-updates = Güncellenecek. Şimdiki: { $before }
effect-enters = Kayıtlı; turnuvaya eklenecek
effect-nothing = Zaten var
caution-national-id = T.C. kimlik numarası alınmadı.
caution-odd-name = Adda beklenmedik işaretler var; harfler bozulmuş olabilir.
caution-unknown-gender = “{ $value }” cinsiyet olarak okunamadı, alınmadı.
caution-repeats = Aynı öğrenci daha önce geçiyor: { $place }.
remark-no-name = Ad yazmadığı için alınmadı.
remark-title = “{ $text }” öğrenci değil, başlık sayıldı.
remark-class-unknown = Bu öğrencilerin üstündeki başlıktan sınıf okunamadı; sınıfları boş bırakıldı.
remark-wrong-girls = Listede { $stated } kız öğrenci yazıyor, ama { $read } okundu.
remark-wrong-boys = Listede { $stated } erkek öğrenci yazıyor, ama { $read } okundu.
remark-wrong-total = Listede toplam { $stated } öğrenci yazıyor, ama { $read } okundu.
remark-no-names = Buradan başlayan satırlarda ad sütunu bulunamadı; satırlar alınmadı.
column-round = Tur
column-first = Birinci oyuncu
column-second = İkinci oyuncu
column-affiliation = { $side }: sınıf ve okul
column-stones = Taşlar (7-5 gibi)
column-first-stones = Taş sayısı 1
column-second-stones = Taş sayısı 2
column-ending = Bitiş
column-starter = Başlayan
column-reason = Gerekçe
column-rematch-starter = Tekrarda başlayan
column-rematch-moves = Tekrar hamleleri
column-rematch-reason = Tekrar gerekçesi
cell-nobody = Hiçbiri
cell-no-capture = Taş alınmadı
cell-became-date = “{ $column }” sütununda tarih var ({ $text }): tablo programı skoru tarihe çevirmiş. Sütunu Metin olarak biçimlendirip yeniden yazın ya da kazananın adını yazın.
cell-unreadable = “{ $text }” değeri “{ $column }” olarak okunamadı.
cell-half-a-count = Yalnızca bir oyuncunun taş sayısı yazılmış.
results-summary = { $fresh } aktarılabilir · { $same } zaten kayıtlı · { $failing } sorunlu
results-which-round = Bu sonuçlar hangi tura ait?
results-did-you-mean = “{ $name }” kim?
results-replaces = Kayıtlı sonucu değiştirir. Şimdiki: { $before }
results-same = Zaten kayıtlı: { $ruling }
problem-no-key = Satırda masa numarası ya da iki oyuncunun adı olmalı.
problem-unknown-name = Katılımcılar arasında “{ $name }” yok.
problem-ambiguous-name = İki oyuncunun da adı “{ $name }”. Sonucu 1-0 ya da 0-1 diye yazın.
problem-not-in-match = “{ $name }” bu maçta oynamıyor.
problem-no-such-match = Bu oyunculara, masaya ve tura uyan bir maç yok. Maç, önceki turun sonucunu bekliyor olabilir.
problem-round-needed = Bu satır birden çok tura uyuyor. Yukarıdan turu seçin.
problem-winners-differ = Satırda iki farklı kazanan yazıyor.
problem-twice = Aynı maç için başka bir sonuç daha var: { $place }.
problem-later-results = Bu değişiklik sonraki maçların sonuçlarını geçersiz kılar. Düzeltmeyi maçın sayfasından yapın.
import = Aktarım
imports-past = Son aktarımlar (geri alınabilir)
imported-players = { $count } oyuncu aktarıldı.
imported-results = { $count } sonuç aktarıldı.
import-undone = Aktarım geri alındı.
import-undo = Aktarımı geri al
import-on-to-draw = Kuraya geç
import-undo-players-hint = Geri alırsanız aktarımla eklenen oyuncular silinir, değişen bilgiler eski hâline döner.
import-undo-results-hint = Geri alırsanız önceki sonuçlar geri gelir; sonradan değiştirdiklerinize dokunulmaz.

## Swiss tournaments

format-swiss = İsviçre sistemi
format-swiss-rounds = İsviçre sistemi, { $rounds } tur
format-swiss-hint = Kimse elenmez. Puanı eşit olanlar eşleşir.
field-rounds = Tur sayısı
rounds-hint = boş bırakırsanız oyuncu sayısına göre seçilir: 16 oyuncuya 5, 32 oyuncuya 6
round-of-total = (toplam { $total })
round-pair = { $round }. turu eşleştir
round-take-back = Bu turun eşleşmelerini geri al
round-swiss-bye = Bay geçen (maç yapmadan 1 puan): { $name }
colours-relaxed = Herkesin renk dengesini koruyan bir eşleşme yoktu; bu kural gevşetildi. Kimse aynı rakiple yeniden oynamıyor.
swiss-table-note = Her turda oyuncunun rengi, rakibinin numarası ve sonuç gösterilir.
standings-swiss-note = Puan eşitliğinde sırasıyla şunlara bakılır: { $order }. Bay galibiyet sayılır.
tie-break-buchholz = Buchholz
tie-break-buchholz-cut-1 = Buchholz-1
error-too-many-rounds = Bu oyuncular aynı rakiple yeniden karşılaşmadan en çok { $most } tur oynayabilir.
error-round-undecided = Yeni tur eşleştirilmeden önce bütün maçlar sonuçlanmalı.
error-no-rounds-left = Bütün turlar oynandı.
error-changed-meanwhile = Bu sayfa açıldıktan sonra turnuvada bir değişiklik oldu; hiçbir şey kaydedilmedi. Yeniden gözden geçirin.
log-round-paired = { $round }. tur eşleştirildi.
log-round-taken-back = { $round }. turun eşleşmeleri geri alındı.
trf-no-players = oyuncu satırı (001) yok; bu bir TRF dosyası değil.
trf-no-total = eşleştirme için gereken tur sayısı (142 ya da XXR) yazmıyor.
trf-unreadable = { $line }. satır okunamadı.
trf-number-twice = { $number } başlangıç numarası iki oyuncuya verilmiş.
trf-bad-round = { $number } numaralı oyuncunun { $round }. turu okunamadı ya da sonucu yok.
trf-one-sided = { $number } numaralı oyuncunun { $round }. turu rakibinin satırıyla uyuşmuyor.
error-repeats = Bu turda bir maç ya da bay yineleniyor; tur yayımlanmadı. Bunun için eşleştirme sayfasında onay vermeniz gerekir.
error-trf = Dosya aktarılamadı: { $cause }
schoolmates-meet = Bu turda aynı okuldan oyuncuları ayrı tutmak mümkün olmadı; bu seçenek uygulanmadı.
no-pairing = Bu tur nasıl eşleştirilirse eşleştirilsin bir maç ya da bay yineleniyor. Turnuvayı burada bitirin ya da turu elle eşleştirin.
setting-schools-apart = Aynı okuldan oyuncular mümkün oldukça eşleşmesin
round-change = Bu turun eşleşmelerini değiştir
pairing-title = { $round }. tur: eşleşmeleri gözden geçirin
pairing-hint = Yayımlayana kadar bunları yalnızca siz görürsünüz. İki oyuncunun yerini değiştirmek için önce birine, sonra ötekine tıklayın.
pairing-publish = Turu yayımla
pairing-finish = Turnuvayı şimdi bitir
pairing-left-out = Bu turda oynamayanlar: { $names }.
pairing-attendance = Gelmeyenler, ayrılanlar ve geç katılanlar
pairing-accept-repeats = Bir maçın ya da bayın yinelenmesini onaylıyorum.
warning-met-before = Bu iki oyuncu daha önce karşılaştı.
warning-second-bye = Bu oyuncu daha önce de oynamadan puan aldı.
warning-schoolmates = İkisi aynı okuldan.
warning-third-running = { $name } üst üste üçüncü kez aynı renkle oynuyor.
why-by-hand = Elle eşleştirildi.
why-first-round = İlk tur seri numaralarına göre eşleşir.
why-equal = İkisi de { $points } puanda.
why-odd-group = { $name } alt gruba indi: gruptaki oyuncu sayısı tek.
why-no-opponent = { $name } alt gruba indi: grup kurallara uygun biçimde kendi içinde eşleşemedi.
why-bye = Oyuncu sayısı tek: daha önce bay geçmemiş, puanı en düşük oyunculardan biri bay geçer.
late-entry = Geç gelen oyuncu ekle
field-points = Kaçırdığı turlar için verilecek puan
attendance-pair-again = Son tur eşleştirildikten sonra katılanlar değişti.
attendance-withdrawn = ayrıldı
attendance-excused = { $round }. turda yok ({ $points } puan)
attendance-absent = Gelmeyecek (0 puan)
attendance-half-point = İzinli (½ puan)
attendance-plays = Oynayacak
attendance-withdraw = Turnuvadan ayrıldı
attendance-return = Turnuvaya geri döndü
standings-after = { $round }. tur sonunda sıralama
standings-now = Son durum
tie-breaks = Sırasıyla eşitlik bozma ölçütleri
tie-break-progressive = Birikimli puan
tie-break-stone-difference = Taş averajı
tie-break-lot = Kura
meaning-direct-encounter = Puanı eşit oyuncuların kendi aralarındaki maçlar.
meaning-buchholz = Rakiplerin puanlarının toplamı.
meaning-buchholz-cut-1 = Rakiplerin puanları; varsa gelinmeyen bir tur, yoksa en düşüğü çıkarılır.
meaning-sonneborn-berger = Yenilen rakiplerin puanları ile berabere kalınanların puanlarının yarısı.
meaning-wins = Tam puan alınan turlar.
meaning-progressive = Her tur sonundaki puanların toplamı.
meaning-stone-difference = Taşları kaydedilen oyunlarda kendi taşlarıyla rakibinkilerin farkı.
meaning-lot = Kayıt sırasında çekilen numara. Büyük olan öne geçer.
card-excused = Oynamadı
card-unplayed-note = FIDE kurallarındaki gibi, oynanmayan tur (bir sınıra kadar) oyuncunun kendi puanında bir rakip sayılır; turnuvadan ayrılan rakip de kaçırdığı turlarda berabere kalmış sayılır.
compare = Karşılaştır
compare-points = { $above } ({ $more } puan), { $below } ({ $fewer } puan) adlı oyuncunun puanla önünde.
compare-level = { $above } ve { $below } bütün ölçütlerde eşit; sırayı paylaşıyorlar.
compare-direct = { $above } ve { $below } eşit puanda. Eşit puanlıların kendi aralarındaki maçlara göre { $above } önde.
compare-tie-break = { $above } ve { $below } eşit puanda. Eşitliği bozan ilk ölçüt “{ $tie_break }”: { $above } { $more }, { $below } { $fewer }.
trf-import = Başka bir programdaki İsviçre sistemi turnuvasını sürdür (TRF)
trf-import-hint = Dosyadaki oyuncular ve bitmiş turlarla yeni bir turnuva oluşturulur. Ardından oyunu ve kuralları Ayarlar sayfasından kontrol edin.
trf-export = Başka eşleştirme programları için
log-by-hand = Bazı masalar elle eşleştirildi.
log-plays = { $name }, { $round }. turda oynayacak.
log-withdrawn = { $name } turnuvadan ayrıldı.
log-returned = { $name } turnuvaya geri döndü.
log-trf-imported = Oyuncular ve turlar bir TRF dosyasından aktarıldı.
swiss-bye = Bay
pairing-afresh = Programın eşleştirmesine dön
pairing-afresh-note = Katılanlar değiştiği için tur baştan eşleştirildi. Yayımlanmış eşleşmelerde elle yaptığınız değişiklikler korunmadı.
pairing-too-few = Bu tur için ikiden az oyuncu var. Birini turnuvaya geri alın ya da turnuvayı bitirin.
attendance-remove = Yanlışlıkla eklendi: çıkar
trf-empty-round = { $round }. turda kazanılan ya da berabere biten maç yok.
