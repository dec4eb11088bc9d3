//! The address of every page, as a type. A handler takes one to be routed, and a link prints one.
//!
//! Released addresses keep working, so a page that moves keeps its old one here too.

use axum_extra::routing::TypedPath;
use serde::Deserialize;

use crate::app::exchange::exports::Subject;
use crate::app::exchange::imports::ImportId;
use crate::app::practice::puzzles::PuzzleId;
use crate::text::Language;
use crate::tournament::{ClubId, EventId, IncidentId, MatchId, ObjectionId, PlayerId, SeasonId, TournamentId};

/// Declares a [`TypedPath`] for each line, with a field for each `{parameter}` in its order.
macro_rules! paths {
    ($($name:ident $(($($parameter:ty),+))? = $path:literal;)+) => {$(
        #[derive(Clone, TypedPath, Deserialize)]
        #[typed_path($path)]
        pub struct $name $(($(pub $parameter),+))?;
    )+};
}

paths! {
    // The program as a whole
    Home = "/";
    Rules = "/rules";
    Health = "/healthz";
    Live = "/live";
    SwitchLanguage(Language) = "/language/{language}";

    // Access
    Login = "/login";
    Logout = "/logout";
    ForgottenPassword = "/login/forgotten";
    SetupLink(String) = "/setup/{link}";
    Invitation(String) = "/invitation/{link}";
    Account = "/account";
    Credentials = "/account/access";
    Arbiters(EventId) = "/events/{id}/arbiters";

    // Players
    Players = "/players";
    Player(PlayerId) = "/players/{id}";
    RemovePlayer(PlayerId) = "/players/{id}/remove";
    MergePlayer(PlayerId) = "/players/{id}/merge";
    UnmergePlayer(PlayerId) = "/players/{id}/unmerge";
    PlayerData(PlayerId) = "/players/{id}/data";
    PrintPlayerData(PlayerId) = "/players/{id}/data/print";
    ErasePlayer(PlayerId) = "/players/{id}/erase";
    Schools = "/schools";

    // Events
    NewEvent = "/events/new";
    Event(EventId) = "/events/{id}";
    DrawEvent(EventId) = "/events/{id}/draw";
    PairEvent(EventId) = "/events/{id}/pair";
    CheckIn(EventId) = "/events/{id}/check-in";
    Prizes(EventId) = "/events/{id}/prizes";
    Teams(EventId) = "/events/{id}/teams";
    Onward(EventId) = "/events/{id}/onward";
    EventSettings(EventId) = "/events/{id}/settings";
    CopyEvent(EventId) = "/events/{id}/copy";
    DeleteEvent(EventId) = "/events/{id}/delete";
    Trophies(EventId) = "/events/{id}/trophies";
    Report(EventId) = "/events/{id}/report";
    ReportForWord(EventId) = "/events/{id}/report.docx";
    NewTournament = "/tournaments/new";
    SampleTournament = "/tournaments/sample";
    TournamentSettings(TournamentId) = "/tournaments/{id}/settings";
    PlayRoundRobin(TournamentId) = "/tournaments/{id}/round-robin";
    DeleteTournament(TournamentId) = "/tournaments/{id}/delete";
    Entries(TournamentId) = "/tournaments/{id}/entries";
    Backgrounds(TournamentId) = "/tournaments/{id}/details";
    RemoveEntry(TournamentId, PlayerId) = "/tournaments/{id}/entries/{player}/remove";
    Draw(TournamentId) = "/tournaments/{id}/draw";
    Redraw(TournamentId) = "/tournaments/{id}/draw/again";
    TakeBackDraw(TournamentId) = "/tournaments/{id}/draw/take-back";

    // Entries by school
    NewEventForSchools = "/events/new/schools";
    EntryTerms(EventId) = "/events/{id}/terms";
    EntryForm(EventId) = "/events/{id}/entry-form.xlsx";
    EventSchools(EventId) = "/events/{id}/schools";
    EventSchool(EventId) = "/events/{id}/school";
    RemoveSchoolList(EventId) = "/events/{id}/school/remove";
    Intake(String) = "/intakes/{key}";

    // Printouts
    PrintBoard = "/print/board";
    PrintMoveSheet = "/print/move-sheet";
    Print(TournamentId) = "/tournaments/{id}/print";
    PrintBracket(TournamentId) = "/tournaments/{id}/print/bracket";
    PrintPairings(TournamentId) = "/tournaments/{id}/print/pairings";
    PrintStandings(TournamentId) = "/tournaments/{id}/print/standings";
    PrintCheckIn(TournamentId) = "/tournaments/{id}/print/check-in";
    PrintByName(TournamentId) = "/tournaments/{id}/print/by-name";
    PrintSlips(TournamentId) = "/tournaments/{id}/print/slips";
    PrintResultForm(TournamentId) = "/tournaments/{id}/print/result-form";
    PrintCertificates(TournamentId) = "/tournaments/{id}/print/certificates";
    PrintTakeHome(TournamentId) = "/tournaments/{id}/print/take-home";
    EventPrint(EventId) = "/events/{id}/print";
    EventPrintBracket(EventId) = "/events/{id}/print/bracket";
    EventPrintPairings(EventId) = "/events/{id}/print/pairings";
    EventPrintStandings(EventId) = "/events/{id}/print/standings";
    EventPrintCheckIn(EventId) = "/events/{id}/print/check-in";
    EventPrintByName(EventId) = "/events/{id}/print/by-name";
    EventPrintSlips(EventId) = "/events/{id}/print/slips";
    EventPrintResultForm(EventId) = "/events/{id}/print/result-form";
    EventPrintCertificates(EventId) = "/events/{id}/print/certificates";
    EventPrintTakeHome(EventId) = "/events/{id}/print/take-home";
    PrintTimetable(EventId) = "/events/{id}/print/timetable";
    PrintTableCards(EventId) = "/events/{id}/print/table-cards";
    PrintBadges(EventId) = "/events/{id}/print/badges";
    PrintSchoolLists(EventId) = "/events/{id}/print/school-lists";
    PrintTrophies(EventId) = "/events/{id}/print/trophies";
    PrintThanks(EventId) = "/events/{id}/print/thanks";
    PrintReport(EventId) = "/events/{id}/print/report";

    // Play
    Tournament(TournamentId) = "/tournaments/{id}";
    Bracket(TournamentId) = "/tournaments/{id}/bracket";
    Standings(TournamentId) = "/tournaments/{id}/standings";
    ScoreCard(TournamentId, PlayerId) = "/tournaments/{id}/entries/{player}";
    Presence(TournamentId, PlayerId) = "/tournaments/{id}/entries/{player}/presence";
    Pairing(TournamentId) = "/tournaments/{id}/pairing";
    TakeBackRound(TournamentId, u32) = "/tournaments/{id}/rounds/{round}/take-back";
    Finish(TournamentId) = "/tournaments/{id}/finish";
    BreakOff(TournamentId) = "/tournaments/{id}/break-off";
    TableCount(TournamentId) = "/tournaments/{id}/tables";
    MatchClocks(TournamentId) = "/tournaments/{id}/clocks";
    CallOff(TournamentId) = "/tournaments/{id}/call-off";
    Join(TournamentId) = "/tournaments/{id}/join";
    EndTime(TournamentId) = "/tournaments/{id}/end-time";
    Readiness(TournamentId, PlayerId) = "/tournaments/{id}/entries/{player}/readiness";
    Finals(TournamentId) = "/tournaments/{id}/finals";
    Repairs(TournamentId) = "/tournaments/{id}/repairs";
    Match(MatchId) = "/matches/{id}";
    MatchResult(MatchId) = "/matches/{id}/result";
    Starter(MatchId) = "/matches/{id}/starter";
    Moves(MatchId) = "/matches/{id}/moves";
    Incidents(MatchId) = "/matches/{id}/incidents";
    StrikeIncident(MatchId, IncidentId) = "/matches/{id}/incidents/{incident}/strike";
    Objections(MatchId) = "/matches/{id}/objections";
    Objection(ObjectionId) = "/objections/{id}";

    // The hall
    Network = "/network";
    Hall(EventId) = "/events/{id}/hall";
    RoundClock(EventId) = "/events/{id}/clock";
    Visibility(EventId) = "/events/{id}/visibility";
    Queue(EventId) = "/events/{id}/queue";
    Projector(EventId) = "/events/{id}/projector";
    Find(EventId) = "/events/{id}/find";
    ShortFind(EventId) = "/e/{id}";
    Slip(MatchId, String) = "/slip/{id}/{key}";
    MatchBoard(MatchId) = "/matches/{id}/board";
    Board(String) = "/boards/{key}";

    // Practice
    Practice = "/practice";
    PracticeBoard(i64) = "/practice/{id}";
    PracticeReply(i64) = "/practice/{id}/reply";
    PracticeHint(i64) = "/practice/{id}/hint";
    Admission = "/practice/admission";
    Review(MatchId) = "/matches/{id}/review";
    Puzzles = "/puzzles";
    Puzzle(PuzzleId) = "/puzzles/{id}";
    PrintPuzzles = "/print/puzzles";

    // The club
    Club = "/club";
    NewClub = "/clubs/new";
    ClubHome(ClubId) = "/clubs/{id}";
    ClubSettings(ClubId) = "/clubs/{id}/settings";
    DeleteClub(ClubId) = "/clubs/{id}/delete";
    Members(ClubId) = "/clubs/{id}/members";
    Member(ClubId, PlayerId) = "/clubs/{id}/members/{player}";
    RemoveMember(ClubId, PlayerId) = "/clubs/{id}/members/{player}/remove";
    NewLadder(ClubId) = "/clubs/{id}/ladders";
    Friendlies(ClubId) = "/clubs/{id}/friendlies";
    RateFriendly(ClubId, TournamentId) = "/clubs/{id}/friendlies/{game}/rating";
    DeleteFriendly(ClubId, TournamentId) = "/clubs/{id}/friendlies/{game}/delete";
    Evening(TournamentId) = "/tournaments/{id}/evening";
    ChangeRound(TournamentId, u32) = "/tournaments/{id}/rounds/{round}/players";
    Swap(TournamentId, u32) = "/tournaments/{id}/rounds/{round}/swap";
    RoundDate(TournamentId, u32) = "/tournaments/{id}/rounds/{round}/date";
    Reopen(TournamentId) = "/tournaments/{id}/reopen";
    PrintAttendance(TournamentId) = "/tournaments/{id}/print/attendance";
    AttendanceForExcel(TournamentId) = "/tournaments/{id}/attendance.xlsx";
    PrintYearReport(TournamentId) = "/tournaments/{id}/print/year-report";
    YearReportForWord(TournamentId) = "/tournaments/{id}/year-report.docx";
    NewSeason = "/seasons/new";
    Season(SeasonId) = "/seasons/{id}";
    DeleteSeason(SeasonId) = "/seasons/{id}/delete";

    // Files in and out
    RegisterFiles = "/players/files";
    ExportRegister = "/players/export";
    TournamentFiles(TournamentId) = "/tournaments/{id}/files";
    UploadPlayers(TournamentId) = "/tournaments/{id}/files/players";
    UploadResults(TournamentId) = "/tournaments/{id}/files/results";
    Export(TournamentId, Subject) = "/tournaments/{id}/export/{subject}";
    ExportGames(TournamentId) = "/tournaments/{id}/games.pgn";
    ImportTrf = "/tournaments/trf";
    ExportTrf(TournamentId) = "/tournaments/{id}/tournament.trf";
    UploadToCategories = "/events/new/file";
    Upload(String) = "/uploads/{key}";
    UploadFile(String) = "/uploads/{key}/file";
    Import(ImportId) = "/imports/{id}";
    UndoImport(ImportId) = "/imports/{id}/undo";
    RedoImport(ImportId) = "/imports/{id}/redo";
    Publish(EventId) = "/events/{id}/publish";
    Site(EventId) = "/events/{id}/site.html";
    Picture(EventId) = "/events/{id}/picture.svg";

    // Looking after the installation
    Backups = "/backups";
    DownloadBackup = "/backups/now";
    UploadBackup = "/backups/upload";
    ImportEvent = "/events/import";
    ExportEvent(EventId) = "/events/{id}/export";
    History = "/history";
    TournamentHistory(TournamentId) = "/tournaments/{id}/history";
    Letterhead = "/letterhead";
    Logo = "/letterhead/logo";
    EventLetterhead(EventId) = "/events/{id}/letterhead";
    EventLogo(EventId) = "/events/{id}/letterhead/logo";
}
