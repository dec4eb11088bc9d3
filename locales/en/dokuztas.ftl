## Everywhere

day-and-month = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date = { $day } { $year }
skip-to-content = Skip to the content
nav-main = Main menu
nav-tournament = Pages of this tournament
nav-rounds = Rounds
tournaments = Tournaments
players = Players
player = Player
player-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
rules = Rules
account = Account
organiser = Organiser
matches = Matches
bracket = Bracket
cross-table = Cross table
standings = Standings
entrants = Entrants
pairings = Pairings
settings = Settings
history = History
table = Table
result = Result
winner = Winner
champion = Champion
tree-won-the-final = Winner of the final
points = Points
rank = Rank
toss = Coin toss
save = Save
cancel = Cancel
continue = Continue
search = Search
more = Details
undo = Undo
redo = Bring back
older = Older
optional = optional
tick-all = All or none
offline = The program did not answer, so that may not have been saved. Try again.
offline-dismiss = Close
notice-saved = Saved.
notice-added = Added.
notice-removed = The player was removed.
notice-deleted = The tournament was deleted. It can be brought back under Backups.
notice-redrawn = The lot was drawn again.
notice-password-saved = Your password is saved, and you are logged in.
files = Files
results = Results
match = Match
nav-event = Pages of this event
menu = Menu
event-settings = Event settings
show = Show
everyone = Everyone
total = Total
suggested = as suggested
and-more = … and { $count } more
tick-everyone = Everyone or nobody
notice-undone = Undone.
notice-gone = Deleted.
connection-lost = The connection is lost, so this page may be out of date. It will catch up by itself.
lost-clicks = The board has not taken your last click or clicks. Look at where the list ends, and go on from there.
lost-clicks-go-on = Go on
unsent = Unsent reports, kept on this device:
unsent-send = Send again
unsent-discard = Discard
notice-restored = The backup is restored. What was here before is among the backups.
notice-erasure-pending = The erasure is not complete yet. The name is gone from every page, but another program is reading the database, so it is still in the database's log file. Close that program: the log is emptied within 10 minutes.
working = Working on it…
language-name = English

## Terms

variant-nine = Nine Men's Morris
variant-twelve = Twelve Men's Morris
format-knockout = Knockout
format-round-robin = Round robin
format-double-round-robin = Double round robin
side-light = Light
side-dark = Dark
player-first = First player
player-second = Second player
leg-game = Game
leg-rematch = Rematch
gender-female = Girl
gender-male = Boy
tie-break-direct-encounter = Direct encounter
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-wins = Wins
round-numbered = Round { $round }
round-quarter-finals = Quarter-finals
round-semi-finals = Semi-finals
round-final = Final
round-third-place = Third-place match
reason-reported = Reported
reason-two-stones = Opponent down to two stones
reason-blocked = Opponent cannot move
reason-stone-count = Stone count
reason-first-capture = First capture
reason-toss = Coin toss
reason-resignation = Resignation
reason-forfeit = Forfeit
reason-disqualification = Disqualification
reason-draw = Draw
ruling-needs-rematch = Level, so a rematch is due
ruling-needs-toss = No stone taken, so a coin toss is due
ruling-draw = The match is a draw
ruling-level = Level
ruling-won = { $name } wins
ruling-won-by = { $name } wins ({ $reason })
format-double-knockout = Double knockout
format-groups = Groups
format-with-finals = { $first } + knockout
reason-no-show = Neither player came
account-rematch = First capture in the rematch
mark-stone-count = S
mark-rematch = C
mark-toss = T
mark-resignation = R
mark-forfeit = F
mark-disqualification = D
round-play-off = Play-off { $round }
group = Group { $letters }
groups = Groups
part-winners = Winners' side
part-losers = Losers' side
part-extra = Extra match
part-replay = Replay
part-series = Match { $nth } (best of { $best_of })
series-match = Match { $nth }
grade = Grade { $grade }

## Fields

field-player-name = Name and surname
field-surname = Surname
field-names = Names
field-class = Class
field-pupil-number = Pupil number
field-school = School or club
field-gender = Gender
field-tournament-name = Tournament name
field-event-name = Name of the event
field-date = Date
field-venue = Venue
field-minutes = Minutes
field-seed = Seed
field-stones = Stone count
field-moves = Moves
field-reason = Reason
field-organiser-name = Your name
field-password = Password
field-signer = Signed by
field-signer-title = Their title
field-logo = Logo
field-groups = Number of groups
field-qualifiers = Players who go through
field-best-of = Each knockout tie
field-tables = Tables
field-duration = Minutes in all
field-end-time = End time
field-categories = Categories
field-season-name = Name of the season
field-best-results = Best results that count
field-remark = Note
field-search = Search
field-cut-lot = Won the lot
field-arbiter-name = The arbiter's name
field-deadline = Deadline for entries
field-grade = Grade
field-limit = Limit
field-teacher = Accompanying teacher
field-trophy-name = Name of the trophy
field-places = Places awarded
field-time = Time
field-objection = Objection
field-official-name = Name
field-office = Office
field-authorities = Heading
field-files = Files

## Errors

error-title = That did not work
error-not-found = There is nothing here. It may have been deleted, the draw may have been redone, or the match called off.
error-unauthorized = Only the organiser may do this. Log in, or send a valid API token.
error-log-in-elsewhere = To keep what you typed: log in in the new tab, come back to this one, and reload it.
error-cross-site = The request came from another site, and was refused.
error-too-large = That is more than the program accepts at once.
error-malformed = The request could not be read.
error-internal = Something went wrong in the program, and nothing was changed. Its window gives the cause.
error-missing = “{ $field }” must be filled in.
error-too-long = “{ $field }” takes at most { $most } characters.
error-too-short = “{ $field }” needs at least { $least } characters.
error-out-of-range = “{ $field }” takes a whole number from { $least } to { $most }.
error-unreadable = “{ $field }” could not be read.
error-unknown-player = Player { $id } is not known here. They may have been removed.
error-unknown-event = There is no event { $id }.
error-namesakes = { $count ->
        [one] One name is
       *[other] { $count } names are
    } already known. Check the choices below and go on; nothing is saved yet.
error-draws-in-knockout = A knockout match cannot end in a draw.
error-too-few-players = A draw needs at least two players. Write one name on each line.
error-too-many-players = That is too many players: the most is { $most }.
error-seed-twice = Two players have seed { $seed }.
error-already-drawn = The draw has been made. Take it back first.
error-has-results = The draw cannot change once a result is in.
error-stale = This match was changed from elsewhere just now, so your entry was not saved. Look at how it stands, and enter yours again if it is still needed.
error-not-playable = This match does not have two players.
error-nothing-to-undo = This match has no result to take back.
error-nothing-to-redo = There is no undone result to bring back here.
error-player-absent = This match is forfeited because a player has left or is excused. If it was played after all, enter its result on its page. A withdrawal is undone under Repairs.
error-later-results = This would void { $count ->
        [one] the result of a later match
       *[other] the results of { $count } later matches
    }. Send void_later to confirm.
error-wrong-password = That is not the password.
error-link-expired = This link has been used, or has run out. “{ login-forgot }” on the login page gives a new one, and so does the command “dokuztas reset-password”.
error-stale-match = { $light } – { $dark } was changed from elsewhere just now, so your entry was not saved. It now stands as: { $now }. Enter yours again if that is wrong.
error-older-rules = This match keeps the rules that its result was first entered under. To use the tournament's present rules, clear its result first.
error-national-id = “{ $field }” looks like a national ID number, which this program never stores.
error-not-a-picture = The logo must be a PNG or JPEG picture of at most { $most } MB.
error-upload-gone = That file has been imported already, or is no longer held. If you still need it, choose it again.
error-preview-outdated = Nothing was saved, because the rows no longer read as they did in the preview. Look them over again.
error-nothing-to-import = Tick at least one row.
error-import-in-use = A draw rests on this import. Take that back first.
error-too-many-groups = A group needs two players, so this field has room for { $most } at most.
error-tie-at-cut = Players are level for the last places in the knockout. Settle that by a lot or a play-off first.
error-play-off-too-large = In a play-off everyone meets everyone, so it takes at most { $most } players. Settle this tie by a lot.
error-no-place-left = Play has gone too far to take in a latecomer. They can still replace another player.
error-repair-in-use = A later round or repair rests on this one. Take that back first.
error-category-drawn = “{ $name }” has its draw already. Choose another name for the category, or add the players to it as latecomers.
error-already-entered = That player is in this tournament already.
error-already-left = That player has left the tournament.
error-school-exists = “{ $name }” goes by that name already. If the two are one school, merge them.
error-surname = The surname must be words of the name. Write the whole name under “Name”, and repeat the surname here.
error-both-entered = Both records are in “{ $name }”, and one person cannot have two places. Take one out of it, or have it replaced, first.
error-both-in-round = Both records are in round { $round } of “{ $name }”. Open that round, undo the result of the one who was not there, and untick them under “Change this round's players, pairs or date”.
error-end-too-soon = No match could finish by that time. Give a later one, or shorten the clocks under Settings.
error-not-a-series = A series has 1, 3 or 5 matches.
error-not-exactly = “{ $field }”: choose exactly { $count }.
error-has-digits = “{ $field }” takes only names. Telephone and ID numbers are not stored.
error-name-taken = “{ $field }”: two have the same name.
error-too-many = “{ $field }”: there can be at most { $most }.
error-forbidden = You may not do this. An arbiter enters results in the events given to them, and the organiser does the rest.
error-network = The program could not open to the network: { $cause }
error-invitation-expired = This invitation has been used or revoked, or is more than a week old. Ask the organiser for a new one.
error-throttled = Too many wrong passwords have come from this device. Try again in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
error-unknown-host = dokuztas does not answer to this name. Use its address, or start it with --host NAME.
error-not-an-event-file = That is not an event file of dokuztas. Nothing was changed.
error-not-a-backup = That is not a backup of dokuztas. Nothing was changed.
error-newer-file = A newer version of dokuztas made that file. Update this one first. Nothing was changed.
error-damaged-file = That file is damaged, or is of another kind. Nothing was changed.
storage-damaged = The database is damaged. Stop the program and run “dokuztas restore” with the latest file in the folder of backups beside it.
storage-full = The disk is full, so that was not saved. All before it is safe. Free some space, and try again.
storage-read-only = The program may not write to its database or the folder of it. Nothing was changed.
storage-disk = The disk could not be read or written, and may be full. That was not saved; all before it is safe.
storage-in-use = Another program, or another copy of this one, is using the database. Close that first.

## Refused reports

refusal-winner-needed = Choose the winner: nothing else here shows who won.
refusal-winner-contradicted = { $claimed } is named as the winner, but the rest of the report gives: { $shown }.
refusal-no-rematch-due = A rematch is played only after an equal stone count.
refusal-no-toss-due = The coin is tossed only when the rematch runs out with no stone taken.
refusal-in-rematch = Rematch: { $fault }
fault-starter-needed = Say who moved first, so that each move has its player.
fault-light-must-start = In this tournament light always starts.
fault-not-over = Every move is legal, but the game is not over on the board. Add the missing moves, or choose how it ended.
fault-no-capture-shown = The moves show no stone being taken.
fault-capture-shown = No stone is said to have been taken, but the moves show one.
fault-ended-before-time = Time is said to have run out, but the moves end the game before that: { $name } wins ({ $reason }).
fault-stated-result = The list ends with the result “{ $stated }”, but its moves give “{ $shown }”.
fault-capture-ends-only-rematch = The first capture ends a rematch, not the game itself.
fault-count-needed = When time is up, the stone count is needed.
fault-nothing-counted = A count of 0–0 would mean that nobody placed a stone. Enter the stones on the board.
fault-impossible-count = A player has at most { $most } stones.
fault-full-board-counted = Twelve stones each fill the board, so the player to move is blocked and loses. Name the winner instead, or make a full board a tie in the settings.
fault-count-contradicted = The count entered is { $claimed }, but the moves give { $shown }.
fault-reason-needed = Give a reason for keeping the result.
turn-fails = Turn { $turn } (move number { $pair }, { $player }): { $why }
turn-illegal = { $turn } is not allowed. { $rule }
turn-no-such-point = The board has no point { $point }.
turn-double-capture = A turn takes one stone at most, even when it closes two mills.
turn-unreadable = “{ $text }” cannot be read as a move.
turn-after-result = The list goes on after its result.
turn-missing = { $count ->
    [one] A turn is missing before number { $number }. A turn that was lost on time is written “pass”.
   *[other] { $count } turns are missing before number { $number }, or that number is wrong.
}
turn-too-many = The line before number { $number } has a turn too many.
turn-blank = It is left blank. A turn that was lost on time is written “pass”.
mend-title = A slip of the pen?
mend-miswritten = Was turn { $turn } (move number { $pair }) { $played } and not { $typed }?
mend-swapped = Did { $first } come before { $second }, at turn { $turn } (move number { $pair })?
mend-pass = Was turn { $turn } (move number { $pair }) a pass?
mend-left-out = Was { $played } played at turn { $turn } (move number { $pair }), and not written?
mend-extra = Was { $typed } at turn { $turn } (move number { $pair }) written, and not played?
mend-misnumbered = Is only the number { $number } wrong, and no turn missing?
mend-only = This change makes the whole list legal. Ask the players whether it is what happened.
mend-agree = Each of these makes the whole list legal, and all give the same result. The slip may also be another, so check with the players.
mend-differ = Each of these makes the whole list legal, but the results differ. Ask the players which is what happened.
mend-apply = Yes, mend it
mend-count = Stones on the board at the end: { $count }
mend-applied = The list has been mended, and counts once you save it. The list as it was typed is kept with the result.
mend-undo = Go back to the list as typed
mend-as-typed = The list as it was typed, before the mend
verdict-verified-mended = Verified after a mend: with a slip of the pen put right, every move is legal and the moves give this result.
verdict-not-proven-mended = With a slip of the pen put right, every move is legal, but the result rests on the arbiter's word.
turn-too-long = A list may have at most { $most } turns.
rule-game-over = The game was already over.
rule-must-place = A player who has stones in hand must place one.
rule-hand-empty = The player has no stone left to place, and must move one.
rule-not-own-stone = The player has no stone on { $point }.
rule-occupied = { $point } is not empty.
rule-not-adjacent = No line leads straight from { $from } to { $to }, and only a player with three stones may jump.
rule-must-capture = It closes a mill, so it must take a stone. Write that stone after an x.
rule-no-mill = It closes no mill, so it takes no stone.
rule-no-diagonals = In Nine Men's Morris a diagonal is not a mill.
rule-diagonal-after-placing = Diagonal mills are set to count “only while placing”. If they always count in your games, change that setting.
rule-nothing-to-take = The opponent has no stone on { $point }.
rule-protected = The stone on { $point } is in a mill, and the opponent has others that are not.
fault-not-level = The game is said to have ended level, but the stones are { $shown }.
turn-unclosed-remark = A bracket is opened here and never closed.
record-two-results = The result after the moves is not the one in the Result tag.
record-several-games = There is more than one game here. Paste one, or import the whole file under Files.
record-set-up = This record starts from a set-up position. Only a game from the empty board can be checked.
record-other-game = This record is a game of “{ $name }”, not of { $game }.
refusal-no-show = If neither player came, there is no winner, count or game to report.

## Logging in

log-in = Log in
log-out = Log out
login-password = The organiser's password
login-forgot = Forgotten the password?
login-forgot-hint = The program can show a link for choosing a new password in its own window: the one with plain text, which opened when you started it. No tournament is lost.
login-forgot-show = Show the link in the program's window
login-forgot-elsewhere = Open this page on the computer that runs the program, at the address that its window shows. There you can choose a new password.
login-forgot-command = If the program has no window, this command gives a link:
notice-link-shown = The link is now at the bottom of the program's window, the one with plain text. Click it there, or type it into this browser's address bar.
login-not-set-up = No password has been chosen yet. Open the link shown in the program's window, or start the program again.
setup-title = Choose a password
setup-text = With it you run the tournaments. Without it people can only look, and they see surnames as initials.
change-password = Change the password
old-password = Current password
new-password = New password
new-password-hint = at least { $least } characters
show-password = Show the password
organiser-name-hint = optional; the history shows it
history-everything = History of all changes
log-in-as-organiser = Log in as the organiser
arbiter-account = You are an arbiter on this device. If you log out, you need a new invitation.
access = Sessions and tokens
access-session = Session
access-token = API token
access-setup-link = Link for a new password
access-own = this device
access-revoke = Revoke
access-new-token = A token for another program
access-purpose = What it is for
access-make-token = Make the token
access-token-made = Copy the token now, since it is not shown again. It has all the organiser's rights.

## Home

welcome-title = A Morris tournament, from the class list to the champion
welcome-text = Paste the names, and the draw is ready to print. Then click each winner as the results come in.
welcome-visitor = There are no tournaments yet. The organiser can log in to start one.
new-tournament = New tournament
sample-open = Explore a sample tournament
sample-name = Sample tournament
finished = The tournament is over
not-drawn = The draw has not been made yet.
progress = { $decided } of { $total ->
        [one] { $total } match
       *[other] { $total } matches
    } decided
welcome-event = Several schools, a club with weekly evenings, or several categories on one day?

## Players

players-hint = Everyone here can be entered in any tournament.
players-add-one = One player
players-add-list = A whole list
players-add = Add the player
players-add-all = Add them all
players-search = Name, class, number or school
player-edit = Edit the player
surname-hint = the part of the name that visitors do not see
surname-shown = Visitors see “{ $name }”.
player-edit-hint = A corrected name changes everywhere. Finished events keep the class, gender and school that the player played under.
player-remove = Remove this player
player-remove-hint = The player leaves the list, and every tournament that has no draw yet. Tournaments that are drawn keep their name and results, and a club ladder does not pair them again. To remove the name too, erase the personal data instead.
player-remove-confirm = Yes, remove
names-hint = one on each line, or paste a message or cells
names-placeholder = Elif Karaçam
    Yusuf Demirtaş
    Zeynep Ilgaz
namesake = same name as another
namesake-question = The same person, or another with the same name?
namesake-repeated = appears twice in this list
namesake-same = The same person: { $player }
namesake-new = Another person: add as new
namesake-left-out = Leave this line out
register-choose = Choose from the registered players ({ $count })
register-no-class = No class given
namesake-routine = All are taken to be the registered players. Open this if one is not.
players-files = Import or export
create-from-file = Take the players from a file (Excel, PDF, Word)
personal-data = Personal data: consent, export or erase
personal-data-print = Show and print all that is stored about this player
data-title = Stored personal data
data-intro = This is all that the tournament program stores about this player. It is kept on the organiser's computer, who can correct or erase it on request.
data-merged = An earlier record
data-checked-in = checked in
data-won = Won
data-lost = Lost
data-rating = Rating afterwards
data-notes = Arbiters' notes on their matches
data-games = Move lists of their matches
data-deleted = These deleted events also have an entry of theirs, until they are deleted for good: { $names }
data-listed = Their school has named them for these events: { $names }
personal-data-export = Download as JSON
personal-data-erase-hint = Erasing removes the name and pupil number from every tournament, with the arbiters' notes on their matches, and withdraws the player from any that is still being played. So that no ranking or prize list changes, the results stay under a blank name, with the class, gender and school that they were played under. Backups taken before now still have the name.
personal-data-sure = I understand that this cannot be undone.
personal-data-erase = Erase the personal data
erased-player = Erased player
schools = Schools
schools-hint = Click a school to rename or merge it. Either reaches finished events too, and the old spelling is remembered.
schools-none = No player has a school yet.
schools-alike = Are these the same school?
schools-merge-link = Merge them
school-alike = “{ $spelling }” and “{ $name }” may be one school.
school-same = The same: { $name }
school-other = Another school
school-name = The school's name
school-rename = Rename
school-merge-into = It is the same school as
school-merge-as = Merge as “{ $name }”
school-spellings = Other spellings
school-split-off = Separate

## Setting a tournament up

default-name = { $game } Tournament
name-placeholder = Year 7 Spring Cup
format = Format
format-fixed = fixed, since results are in
format-knockout-hint = Losers are out. The quickest.
format-round-robin-hint = Everyone plays everyone.
format-double-round-robin-hint = Twice, once with each colour.
variant-nine-hint = Dokuz Taş: nine stones each.
variant-twelve-hint = Oniki Taş: twelve each, with diagonals.
diagonals = Diagonal mills count
diagonals-placing = Only while placing
diagonals-placing-hint = Our reading of the school rules.
diagonals-always = Always
diagonals-always-hint = The usual rule elsewhere.
more-settings = Venue, clocks and other settings
outlook = For { $players ->
        [one] { $players } player
       *[other] { $players } players
    }: { $outlook } at most. If you have less time, shorten the clocks under “Venue, clocks and other settings”.
outlook-without-rounds = no rounds · { $tables ->
    [one] 1 table
   *[other] { $tables } tables
}
lesson-boards = How many boards?
lesson-minutes = How many minutes?
plans = Plans for { $players } players
plans-none = No plan fits into so few minutes. Give more, or leave the minutes blank.
plans-need-names = Plans are offered once there are names. With players from a file, the best one is taken.
plan-headline = { $promise }; { $end }
plan-about = Everyone plays about { $games ->
    [one] 1 game
   *[other] { $games } games
} of { $minutes } minutes
plan-free = Whoever is free plays a game of { $minutes } minutes
plan-rounds = Everyone plays { $games ->
    [one] 1 game
   *[other] { $games } games
} of { $minutes } minutes, in rounds
plan-knockout = A knockout, in which about { $count } players play only once
plan-done-by = done by { $time }
plan-done-by-about = done by about { $time }
plan-takes = takes about { $time }
plan-open-ended = it goes on until you end it
plan-shortens = Shorter than the rule sheet's { $usual } minutes: stones are counted after { $game }, a rematch has { $rematch }, and a turn { $turn }.
plan-shortens-game = Shorter than the rule sheet's { $usual } minutes: stones are counted after { $game }, and a turn has { $turn }.
plan-own = I will choose the format myself
plans-boards-lacking = With { $count ->
    [one] 1 more board
   *[other] { $count } more boards
}, everyone could play at once. Buttons or beans do for stones.
formats-rare = Longer formats
more-ways = Seeding, and other ways to start
same-players = The same players as in:
same-players-ticked = The { $count } players of “{ $name }” are ticked below. Untick anyone who is away.
play-again = New tournament with these players
minutes-game = Game (min)
minutes-rematch = Rematch (min)
minutes-turn = Turn (min)
setting-third-place = Play a match for third place
setting-light-starts = Light always starts, with no lot
setting-lot-starts = Lots are drawn for who starts
setting-toss-without-capture = A game with no stone taken goes straight to the coin toss
setting-rematch-without-capture = A game with no stone taken goes to the rematch
setting-draws = An equal count is a draw, worth half a point
setting-no-draws = An equal count goes to the rematch
setting-full-board-tie = A full board is a tie, not a loss
setting-full-board-blocked = On a full board the player to move loses
setting-diagonals-placing = Diagonal mills count only while placing
setting-diagonals-always = Diagonal mills always count
setting-turn-minutes = { $minutes } min for a turn
setting-game-minutes = { $minutes } min for a game
setting-rematch-minutes = { $minutes } min for a rematch
settings-hint = Changed rules apply to matches that have no result yet. The others keep the rules that they were judged under.
seeding = Seeding
seeding-lot = By lot
seeding-lot-hint = Chance decides who meets whom.
seeding-order = In the order of the list
seeding-order-hint = Put the strongest first: they meet last.
create-and-draw = Create and make the draw
create-only = Create, and draw later
delete-tournament = Delete this tournament
delete-tournament-hint = Its matches, results and history go with it, and can be brought back for a while under Backups. The registered players stay.
delete-tournament-confirm = Yes, delete “{ $name }”
format-double-knockout-hint = Out after a second loss.
format-groups-hint = The best of each group go through.
setting-finals = Then a knockout of the top finishers
qualifiers-of-group = Through from each group
best-of-one = One match
best-of = Best of { $length } (first to { $wins })
best-of-from = In which rounds
best-of-every = Every round
best-of-quarters = From the quarter-finals
best-of-semis = From the semi-finals
best-of-final = The final only
setting-schools-apart-first = Players of one school do not meet in the first round
seeding-rating = By rating
seeding-rating-hint = Earlier tournaments name the top seeds.
event-link = The event: more categories, check-in, copying the set-up

## Entries and the draw

entries-add = Add players
entries-add-button = Add to the tournament
entries-none = Nobody is entered yet. Add at least two players, then make the draw.
entries-remove = Take out
draw-title = The draw
draw = Make the draw
seeds-hint = To seed by hand, give some or all players a number. Seed 1 is the strongest.
redraw-hint = Until the first result you can still change the draw.
redraw-change = Change the draw
redraw-loses-undone = A result here was undone. Once the pairings change, it cannot be brought back, nor can its moves.
draw-take-back = Take it back to change players or seeds
draw-again = Draw the lot again
seeds-hint-knockout = The best seeds get the byes.
details-title = Class, gender and school in this event
details-hint = They follow the register until the event is finished, and then stay as they were. What you correct here holds for this event alone, and changes its prize lists and its ranking of schools.
details-link = Correct a class, gender or school in this event
details-correct = correct
details-in-register = In the register: { $details }
details-fill = Fill the blanks from the register
details-filled = The blanks are filled in. Look them over, and save.

## A round

round-hint = Click the winner's name. You can undo it.
round-next = Go on: { $round }
round-byes = With a bye: { $names }
round-walkover = { $name } wins by forfeit, since { $other } has left
round-idle = No match this round: { $name }
slot-winner-of = Winner of table { $table }
slot-loser-of = Loser of table { $table }
slot-winner-from = Round { $round } winner
slot-loser-from = Round { $round } loser
slot-bye = Bye
state-needs-rematch = Rematch due
state-needs-toss = Coin toss due
time-is-up = Time is up
ask-toss-winner = Coin toss: who won it?
in-line = In line
tables-now = At the tables
matches-all = All matches
matches-played = { $count ->
    [one] 1 match played
   *[other] { $count } matches played
}
tables-unseated = These matches need their results
tables-none = No match is on. One is called here as soon as a table and two players are free.
table-free = Free
table-lent = Another category plays here
last-here = Last here:
last-won = { $winner } beat { $loser }
next-up = Next in line
clocks-restart = Restart the clocks
clocks-own = Matches are called as tables come free, so each has a clock of its own. The matches page and the projector show them.
field-boards = Boards
boards-and-end = Boards and end time
boards-enough = enough
boards-print = Print paper boards
closing-at = Ends at { $time }
closing-last-matches = The last matches are on
closing-now = End after these matches
closing-go-on = Play on
closing-note = A match, with any rematch, can take { $minutes } minutes, so none is called later than that before the end time. Without a time, it goes on until you end it.
roster = Who is here
roster-at-table = at table { $table }
roster-rests = rests
roster-waits = waits
call-off-match = Call the match off
roster-elsewhere = in another match
roster-still-at = { $state }; the match at table { $table } is open
call-off-deserted = A player has left or rests. Enter the result, or call the match off.
call-off-table = This table is no longer counted, and gets no other match. If it has no board, call the match off.
closing-at-once = Finish now
closing-at-once-hint = The matches that have no result will not count, and cannot be brought back. A result that a slip has sent still waits to be confirmed.
closing-at-once-confirm = Call them off and finish
closing-missed = The end time has passed before any result. Restart the clocks to begin with the whole time.
finish-early = Finish with the rounds so far
games-of = games of { $minutes } min
rules-own-clocks = This tournament has its own clocks, in minutes: { $game } for a game, { $rematch } for a rematch, and { $turn } for a turn. They replace the times below.
log-called-off = The match was called off.
find-result-awaited = The result of your match is being entered again.
paper-during = During play
problem-table-reused = Several matches were played at this table, so the row needs both players' names.
projector-ranks = Show in the standings
roster-rest = Rest
roster-return = Back
roster-leave = Leave
roster-newcomer = Name of a latecomer
roster-join = Join
roster-note = Whoever rests or leaves keeps their points, and can come back. A game that they have begun stays at its table until you enter its result or call it off.
verified = verified
tree-branch = { $tree }, part { $number } of { $count }
tree-last-rounds = { $tree }, last rounds
tree-goes-on = Goes on to: { $round }
wins = wins
slot-in-round = { $player }, round { $round }
slot-left = { $name } (left)
round-schoolmates = Some schoolmates meet, since one school has most of the field or their seeds were given by hand.
tree-to-the-final = To the final
tree-replay-if = Replay, if the unbeaten player loses

## Standings

standings-final = Final standings
standings-so-far = Standings so far
standings-still-in = still in
standings-ahead-by = Tie-break: { $tie_break }
standings-why = Show what settles equal points
standings-knockout-note = Players are ranked by the round that they reached.
standings-round-robin-note = Equal points are settled by direct encounter, then Sonneborn-Berger (SB: the points of the opponents beaten, and half of those drawn with), then wins.
standings-shared-note = “=” marks a shared rank.
column-start-number = No.
column-played = Played
column-wins = Won
column-draws = Drawn
column-losses = Lost
standings-through = through
standings-finals-note = Those in the knockout are ranked by how far they got, and the others by their places before it.
column-ahead-by = Ahead by tie-break
column-group = Group
column-part = Part
column-class-school = Class, school
standings-through-by-lot = through by lot
standings-through-by-play-off = through by play-off ({ $wins } of { $played })

## A match

match-place = { $round }, table { $table }
match-waiting = This match waits for the results of the round before it.
match-bye = This player has a bye, and goes through without playing.
match-open = There is no result yet.
back-to-round = Back to the matches
starter-question = Who starts?
starter-draw = Draw the lot
starter-record = { $name } starts
starter-is = { $name } moves first.
ask-winner = Who won?
ask-count = Time is up. How many stones does each player have on the board?
ask-count-hint = Stones still in hand do not count.
no-stone-taken = No stone was taken in this game
count-save = Save the count
ask-capture = Who took the first stone in the rematch?
rematch-ran-out = Nobody: time ran out
ask-toss = A coin toss decides the match
toss-by-program = Let the program toss
toss-by-coin = Or toss a real coin, and click who won it:
toss-already = The program has already tossed for this match, and { $name } won. It does not toss twice.
toss-use = Use that toss
concede = Resignation, forfeit or disqualification
concede-how = What happened?
concede-resignation = A player resigned
concede-forfeit = A player did not come
concede-disqualification = A player is disqualified from this match (from the whole tournament: see Repairs)
concede-blocked = A player had no move left
undo-step = Undo the last step
correct = Correct the result, or add the moves
correct-count = Correct the count
correct-toss = Who won the toss?
earlier-results = Results that were undone
earlier-with-moves = { $result }, with its moves
clear-result = Clear the whole result
void-explanation = The results below become void. They stay in the history.
void-confirm = Change it, and void these results
story-started = { $name } moved first.
story-counted = Time ran out. Stones on the board: { $count }.
story-no-capture = Time ran out with no stone taken.
story-board-full = The board filled up, which is a tie.
story-rematch-due = The stones are equal. Clear the board and play for { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }: whoever takes the first stone wins.
story-toss-due = Nothing else separates the players.
story-program-toss = The program tossed, and { $name } won.
story-coin-toss = The arbiter tossed a coin, and { $name } won.
verdict-verified = Verified: every move is legal, and the moves give this result.
verdict-not-proven = Every move is legal, but the result rests on the arbiter's word.
verdict-kept = Not verified: the arbiter kept this result although its move list was refused.
kept-title = The list as it was typed
kept-because = The arbiter's reason: { $reason }
story-level = Time ran out on an equal count.

## Moves and the board

moves-enter = Enter the moves
moves-enter-rematch = Enter the rematch's moves
moves-title = { $leg }: the moves
moves-starter = Who moved first?
moves-hint = paste them, or click on the board
moves-place = { $name } places a stone.
moves-pick = { $name } moves. Choose the stone.
moves-land = { $name } moves. Click where the stone goes.
moves-take = { $name } has a mill. Choose the stone to take.
moves-take-back = Take back
moves-pass = Pass (turn time ran out)
moves-ended = How did it end?
ended-board = On the board: two stones left, or no move
ended-capture = The first stone was taken, or no move was left
ended-time = Time ran out
moves-winner-shown = Whoever the moves show
moves-count = The stone count at the table (optional)
moves-save = Check and save
keep-title = Can the list not be put right?
keep-hint = If you know the result, give the winner or the stone count above, and your reason here. The list is stored as typed, and the result is marked as not verified.
keep = Keep the result anyway
board-description = The board. Light: { $light }. Dark: { $dark }.
board-no-stones = no stones
board-empty-point = empty
stones-held = { $on_board } on the board, { $in_hand } in hand
replay-title = { $leg }, move by move
replay-controls = Step through the game
replay-first = The empty board
replay-previous = Previous turn
replay-next = Next turn
replay-last = Last turn
ended-level = Time ran out on an equal count
ended-unstated = Not known

## History

log-through-api = { $name }, through the API
log-deleted-player = (deleted player)
log-password-chosen = A new password was chosen.
log-registered = Registered: { $players }
log-player-edited = Details changed: { $name }
log-player-removed = A player was removed from the list.
log-created = The tournament was created.
log-described = The name, date or venue changed.
log-format-changed = The format changed: { $format }
log-settings-changed = The rules changed: { $settings }
log-deleted = A tournament was deleted: { $name }
log-entered = Entered: { $players }
log-entry-removed = Taken out: { $name }
log-drawn-by-lot = The draw was made by lot.
log-drawn-in-order = The draw was made in the order of the list.
log-draw-taken-back = The draw was taken back.
log-match = { $round }, { $light } – { $dark }: { $what }
log-no-result = no result
log-corrected = Corrected. Now: { $after }. Before: { $before }.
log-amended = Details corrected. It stays: { $after }.
log-undone = Undone. Now: { $after }. Before: { $before }.
log-cleared = The result was cleared. Before: { $before }.
log-voided = Void, since an earlier match changed. Before: { $before }.
log-tossed = The program tossed the coin: { $name }
log-starter-drawn = The program drew who starts: { $name }
log-starter-recorded = Recorded as starting: { $name }
log-letterhead = The school's name, logo or signer changed.
log-drawn-by-rating = The draw was made, seeded by rating.
log-finals-changed = The knockout after the first stage was set up.
log-finals-dropped = The knockout after the first stage was dropped.
log-lot-by-program = Lot drawn by the program
log-lot-recorded = Lot drawn in the hall
log-cut-lot = { $lot }. Through: { $won }. Not through: { $lost }.
log-play-off = A play-off was called: { $players }.
log-finals-drawn = The knockout was drawn: { $players }.
log-finals-taken-back = The last step towards the knockout was taken back.
log-checked-in = { $name } checked in.
log-checked-out = The check-in of { $name } was taken back.
log-event-saved = The event “{ $name }” was saved.
log-event-deleted = The event “{ $name }” was deleted.
log-season-saved = The season “{ $name }” was saved.
log-season-deleted = The season “{ $name }” was deleted.
log-incident-noted = Noted: { $kind }
log-incident-struck = Note struck out: { $kind }
log-through-board = table board, opened by { $name }
log-through-slip = from the slip, confirmed by { $name }
log-network-opened = The program was opened to the local network.
log-network-closed = The program was closed to the local network.
log-invited = { $name } was invited as an arbiter.
log-dismissed = { $name } is no longer an arbiter.
log-duty-given = { $name } is an arbiter of “{ $event }”.
log-duty-taken = { $name } is no longer an arbiter of “{ $event }”.
log-token-made = An API token was made.
log-revoked = A session, token or link was revoked.
log-claim-rejected = A report from the slip was rejected.
log-board-opened = A table board was opened.
log-turn-taken-back = A turn was taken back on the table board.
log-event-imported = It was imported from an event file.
log-brought-back = It was brought back after its deletion.
log-restored = A backup was restored.
log-erased = A player's personal data was erased.
log-redone = Brought back: { $after }.
log-import-redone = The results of an import were brought back.
log-event-arranged = The terms, timetable, trophies or report of “{ $name }” were changed.
log-list-taken = The list of { $school } was taken in, with { $count } { $count ->
        [one] pupil
       *[other] pupils
    }.
log-list-changed = The list of { $school } was changed.
log-list-removed = The list of { $school } was removed.
log-objection-lodged = An objection was recorded.
log-objection = Objection: { $outcome }.
log-objection-struck = An objection was deleted.
log-entries-corrected = Class, gender or school corrected in this event: { $players }
log-check-in-closed = Check-in was closed.
log-school-renamed = The school “{ $old }” was renamed “{ $new }”.
log-schools-merged = The school “{ $dropped }” was merged into “{ $kept }”.
log-school-split-off = “{ $name }” was separated from the school that it was merged into.

## Paper

print = Print
print-or-pdf = Print, or save as PDF
print-hint = Each opens as an A4 page, which your browser prints or saves as a PDF.
print-no-players = There is nothing to print until the event has players.
print-event-hint = These cover all categories at once.
print-short-names = Surnames are shortened because you are not logged in.
back-to-tournament = Back to the tournament
print-bracket = Print the bracket
print-cross-table = Print the cross table
print-pairings = Print the pairings
print-standings = Print the standings
print-all-rounds = All rounds
paper-before = Before play
paper-each-round = For each round
paper-after = At the end
paper-honours = Certificates and result form
paper-take-home = Take-home slips
top-all = Everyone
top-places = Top { $count } only
home-hint = Everyone who has played a game has a slip. Cut along the dashed lines.
home-none = There are slips once games have been played.
home-opponent = Your opponents
home-won = You won
home-drew = Draw
home-lost = They won
praise-medal = You came { $rank ->
    [1] first
    [2] second
   *[3] third
}. Congratulations!
praise-shared-medal = You share { $rank ->
    [1] first
    [2] second
   *[3] third
} place. Congratulations!
praise-unbeaten = You played { $count } games, and nobody could beat you.
praise-beat-medallist = You won against { $name }, one of the best three of the day.
praise-wins-running = You won { $count } games in a row. Well played!
praise-came-back = You lost a game, kept going, and won the very next one.
praise-wins = You won { $count ->
    [one] a game
   *[other] { $count } games
}. Well played!
praise-drew = { $name } could not beat you. Well defended!
praise-level = You were level with { $name } when the time was up. It could not have been closer.
praise-held-out = You held out against { $name } until the time was up. That takes patience.
praise-took-part = { $count ->
    [one] You took your seat and played. Every good player began that way.
   *[other] You took on { $count } different opponents and kept playing. That is how good players are made.
}
paper-check-in = Check-in list
paper-boards = Boards and move sheets to print
paper-board = Board to play on
paper-move-sheet = Move sheet
paper-all-pairings = Pairings of all rounds
paper-charts = Brackets and cross tables
paper-by-table = Pairings by table
paper-by-name = Pairings by name
paper-slips = Result slips
paper-result-form = Result form
paper-certificates = Certificates
paper-present = Here
paper-signature = Signature
paper-name-and-signature = Name and signature
paper-arbiter = Arbiter
paper-chief-arbiter = Chief arbiter
paper-stones = Stones
paper-opponent = Opponent
paper-second = Second
paper-no-match = No match this round
paper-decided-by = Decided by
paper-not-finished = The tournament is not over yet.
slip-started = Moved first
slip-won-on-board = 1. Won on the board
slip-conceded = … or won by resignation or forfeit
slip-count = 2. Stones on the board after { $minutes } min
slip-rematch = 3. Rematch, { $minutes } min: first capture
slip-toss = 4. Won the coin toss
brief-place = Take turns to place your { $stones } stones on free points.
brief-mill = Three in a row on a line is a mill: take one of your opponent's stones. One in a mill is safe while they have others.
brief-move = Once all your stones are placed, slide one along a line to the next free point. With three stones left, jump anywhere. The stone that you touch must move.
brief-lose = You lose with two stones left, or with no move.
brief-turn = After { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } without a move, the turn passes to your opponent.
brief-count = After { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, more stones on the board wins.
brief-rematch = If they are equal, the first capture in a { $minutes }-minute rematch wins; with none, a coin is tossed.
result-form-facts = The tournament was held on { $date } with { $players ->
        [one] { $players } player
       *[other] { $players } players
    }. Format: { $format }. Matches played: { $matches }.
result-form-unplayed = Decided without play: { $count }.
result-form-absent = Entered but absent: { $count }.
result-form-substitute = { $new } took over the place of { $old }, with its results until then.
result-form-see-annex = The annex says how each match was decided.
result-form-annex = Annex: the matches
result-form-without-annex = Leave out the list of matches
result-form-with-annex = Add the list of matches
result-form-final = We, the undersigned, confirm the final standings below.
result-form-provisional = The tournament is not over, and these standings are not final.
letterhead = School name, logo and signature
letterhead-hint = They appear on the certificates and result forms of new and running events. A finished event keeps its own, which you can change from its Print page.
letterhead-event-hint = They appear on the certificates and the result form of “{ $name }”.
letterhead-usual = Use them for new events too
letterhead-missing = Your school's name is not set yet:
letterhead-remove-logo = Remove this logo
certificates-everyone = Placing and participation certificates
certificates-placed = Placing certificates only
certificates-participants = Participation certificates for all
certificates-places = Places that get a placing certificate
certificates-later = Placing certificates come once the last match is decided.
certificates-none = There is nobody to print a certificate for yet.
certificate-placing = Certificate of Achievement
certificate-participation = Certificate of Participation
certificate-placed-before = { $rank ->
        [1] won first place in
        [2] won second place in
        [3] won third place in
        [4] won fourth place in
        [5] won fifth place in
       *[other] won place { $rank } in
    }
certificate-placed-after = { $kind ->
       *[any] { $rank ->
            [1] Congratulations, champion!
           *[other] Congratulations!
        }
    }
certificate-took-part-before = took part in
certificate-took-part-after = { $kind ->
       *[any] Thank you for playing, and well done!
    }
paper-first = First

## The rules page

rules-intro = How the program plays and judges a match. It follows two rule sheets used in Turkish schools. Where they are silent or disagree, we had to choose: those places are marked “Our reading”, and none of them is official.
rules-reading = Our reading:
rules-placing-title = Placing stones and making mills
rules-placing = The board starts empty, and each player holds nine stones. Draw lots for who begins. Then take turns to put one stone on any free point.
rules-mill = Three of your stones in a row along a drawn line are a mill. Whenever you make one, remove one of your opponent's stones. You may pick one out of their mill only if they have no other.
rules-mill-reading = You cannot decline to take. A move that makes two mills still takes one stone. If your opponent has nothing on the board, you take nothing.
rules-mill-caption = Light places on f6, makes a mill, and takes the stone on d2.
rules-moving-title = Moving, and winning
rules-moving = Once your hand is empty, each turn slides one of your stones along a line to a free point beside it. You may break your own mill and make it again, and it takes a stone every time. If you touch a stone of yours that can move, that is the one you move.
rules-flying = When you are down to three stones, with none in hand, they may jump to any free point.
rules-flying-reading = This holds in Twelve Men's Morris too.
rules-losing = You lose when you have only two stones left, counting those in hand, or when it is your turn and you cannot move. Repeating a position is not a draw: the clock settles such games.
rules-moving-caption = Light slides from d5 to c5.
rules-twelve = Each player has twelve stones, and four diagonal lines join the corners of the squares. All else is the same.
rules-twelve-reading = Stones may slide along the diagonals. Three on a diagonal take a stone, and are safe from being taken, only on a turn in which a stone is placed. A tournament can be set so that diagonal mills always count, as they usually do elsewhere.
rules-full-board = If all 24 stones are placed and none is taken, the board is full and the player to move loses. A tournament can be set to treat this as an equal count instead.
rules-twelve-caption = Light places on c5 and makes a mill on the diagonal.
rules-clocks-title = The clocks
rules-turn-clock = You have 3 minutes for a turn. If you take longer you lose the turn, not the game, and a stone that you did not place stays in your hand.
rules-ladder = Go down these steps until one gives a winner:
rules-step-board-title = On the board
rules-step-board = The game is won within 20 minutes, or a player resigns, does not come or is disqualified.
rules-step-count = After 20 minutes, whoever has more stones on the board wins. Those in hand are left out.
rules-step-rematch = If the count is equal, start again on an empty board for 10 minutes. Whoever takes a stone first wins.
rules-step-toss = If nobody takes a stone in the rematch, the arbiter or the program tosses a coin. The program tosses only once for a match.
rules-rematch-reading = Lots are drawn afresh for who begins the rematch, and a player who cannot move loses it.
rules-no-capture-reading = Twenty minutes without a capture end in an ordinary equal count, so the rematch follows. A tournament can be set to go straight to the toss.
rules-clocks-reading = The sheet that gives the clocks, these steps and the touch-move rule is about Nine Men's Morris. We use them for Twelve as well.
rules-settings = A tournament's settings can also change the three times, let light always begin, and, outside knockouts, make an equal count a draw worth half a point.
rules-notation-title = Writing the moves
rules-notation = Nobody has to write the moves down. If someone does, each point is named by its column, a to g, and its row, 1 to 7.
rules-notation-place = Places a stone on d6.
rules-notation-move = Moves it from d6 to d5.
rules-notation-take = The same move makes a mill, and takes the stone on a1.
rules-notation-pass-word = pass
rules-notation-pass = The time for the turn ran out.
rules-verdicts = The program replays the list. If the moves give the result, it is marked as verified. If they are legal but do not show it, as after a resignation, it is saved without that mark. A list that breaks a rule or gives another result is refused, though the arbiter may keep the result by giving a reason.

## The command line

cli-about = Tournament manager for Nine and Twelve Men's Morris. With no command, it serves.
cli-serve = Run the pages and the API
cli-token = Print a new API token
cli-reset-password = Print a link for choosing a new password
cli-verify = Replay games, and say whether they are legal
cli-db = The database [default: in your data folder]
cli-port = The port [default: { $port }, or another if that is taken]
cli-no-browser = Do not open the browser
cli-lan = Serve the local network too, not just this computer
cli-variant = The game [default: the record's, or nine]
cli-diagonal-mills = When a diagonal is a mill in the twelve-stone game [default: the record's, or placing]
cli-json = Print one JSON object a line
cli-game-files = Move lists or PGN files; - is standard input
cli-failed = That did not work: { $cause }
cli-cannot-read = Cannot read { $path }: { $cause }
cli-cannot-open = Cannot open the database { $path }: { $cause }
cli-foreign-database = it belongs to another program, and was left as it is.
cli-newer-database = a newer version of dokuztas made it. Use that version.
cli-no-database = There is no database at { $path }. Name yours with --db.
cli-no-data-folder = Your data folder could not be found. Name a file with --db.
cli-port-taken = Cannot use port { $port }: { $cause }
cli-database-at = Your tournaments are kept in { $path }
cli-serving = dokuztas is running at { $address }
cli-serving-lan = Others on this network can reach it on port { $port }. That traffic is not encrypted.
cli-first-start = To begin, choose your password at { $link }
cli-keep-open = Keep this window open. Ctrl-C stops the program.
cli-open-it-yourself = No browser could be opened. Open the address above in yours.
cli-reset-link = With dokuztas running, open this link within a day to choose a new password. It works once.
cli-forgotten-link = To choose a new password, open this link within { $minutes } minutes. It works once.
cli-legal = { $turns ->
        [one] { $turns } legal turn
       *[other] { $turns } legal turns
    }; stones on the board: { $first }–{ $second }.
cli-won = { $player } wins ({ $reason }).
cli-best = Search for the best turn after a game's moves
cli-millis = Search for so many milliseconds at most
cli-game-file = One game as a move list or PGN; - is standard input
cli-several-games = It has several games. Give one game only.
cli-best-wins = { $turn } wins by force { $turns ->
    [1] at once
   *[other] in { $turns } turns
}.
cli-over = The game is over, so there is no turn to find.
cli-not-over = The game is not over on the board.
cli-contradicted = The record states another result.
cli-roster = Show the players that an import would read, and store nothing
cli-roster-file = A class list; - is standard input
cli-no-players = no names were found in it.
cli-pair = Pair the next round of a Swiss tournament by FIDE's Dutch system
cli-standings = Print the standings of a Swiss tournament
cli-trf-file = The tournament as a TRF file; - is standard input
cli-csv = Print CSV, in the order of the start numbers
cli-no-pairing = The rules allow no pairing of this round.
cli-backup = Write a backup of the database to a file
cli-restore = Check a backup, save the present state, and restore it
cli-host = A name to answer to, such as a reverse proxy's
cli-file-exists = { $path } is there already. Choose another name.
cli-restored-over-damage = The backup is restored, with the password that it had. The damaged database is now { $path }
cli-already-running = dokuztas is already running on this database, at { $address }
cli-press-enter = Press Enter to close this window.
cli-cannot-write = Cannot write { $path }: { $cause }

## Files

file-empty = There is nothing to read. Choose a file that has something in it, or paste the rows.
file-too-large = The file is larger than { $most } MB.
file-too-many-rows = The file has more than { $most } rows. Split it in two.
file-row-too-long = A line of the file is far longer than a row of a list. Put each player or result on a line of its own.
file-inflates = Once opened, the file holds far more than any list does. Copy the list alone into a new file.
file-not-a-table = This kind of file cannot be read here. Save it as .xlsx or .docx, or copy its rows and paste them.
file-encrypted = The file has a password. Save a copy without one.
file-damaged = The file is damaged, or was not downloaded whole. Download or save it again.
file-picture = This is a picture of a list (a scan or a photograph), so it has no text to read. Ask for the Excel or Word file, download the list again from e-Okul, or type the names.
place-row = row { $row }
place-on-sheet = { $sheet }, row { $row }
place-game = game { $game }
upload-players = Import a class list
upload-players-hint = An e-Okul list as Excel or PDF, a school's Word form, form answers, or any spreadsheet or text file. There is no need to tidy it.
upload-results = Import results
upload-results-hint = Download the result sheet and fill in the winners, or use your own sheet with table numbers or both names, and the winner's name or 1-0. A PGN file works too.
upload-file = File
upload-paste = Or paste it
upload-preview = Show the preview
upload-nothing-saved = Nothing is saved until you have seen the preview.
downloads = Download
download-results = Result sheet, to fill in
download-games = Games with moves
preview = Preview
preview-hint = Nothing is saved yet. Check the rows, and tick those that you want.
preview-other-file = Choose another file
preview-again = Read it again with these choices
preview-import = Import the ticked rows
preview-effect = What will happen
preview-fill-blanks = Give a school or class to the rows that have none
preview-no-players = No names were found. If the list has columns, choose above which one has the names.
preview-no-results = No results were found. Check that the winners are filled in, and which column has them.
preview-nothing-new = All of these are in already. There is nothing to import.
columns = Columns
columns-question = What is in each column?
columns-unnamed = Column { $letter }
columns-leave-out = Leave out
role-name = Name
role-surname = Surname
role-section = Class letter
effect-registers = New
effect-updates = Will be updated. Now: { $before }
effect-surname = Registered; the surname “{ $surname }” will be noted
effect-enters = Registered; will be entered
effect-nothing = Already in
caution-national-id = A national ID number was left out.
caution-odd-name = The name has unusual characters; letters may have been lost.
caution-unknown-gender = “{ $value }” is not read as a gender, and was left out.
caution-repeats = The same person as in { $place }.
caution-long-name = This is long for one name. If it is two people, put a comma between them.
caution-school-guessed = Nothing showed where the name ends and the school begins. Check both.
caution-from-row-above = The row leaves its school or class blank, and got that of the row above.
doubt-hidden-row = This row is hidden, filtered out or struck through, and is left out.
doubt-no-pupil = This may be no player, and is left out. If it is one, tick it.
unread-hidden-sheet = The sheet “{ $name }” is hidden, and was not read. To have it read, unhide it.
unread-page = Page { $page } is empty or a picture, and was not read.
summary-pupils = { $count ->
    [one] 1 player
   *[other] { $count } players
}
summary-left-out = { $count ->
    [one] 1 line left out
   *[other] { $count } lines left out
}
summary-partly-read = { $count ->
    [one] 1 line read in part
   *[other] { $count } lines read in part
}
line-left-out = Left out
line-column-headings = Column headings
line-heading = For the players below: { $details }
line-totals = Totals, checked against the players above
line-blank = Not filled in
preview-source = In the list
preview-read-as = Read as
preview-left-out = What was left out
preview-correct = Correct the text
preview-question = Is “{ $listed }” of this list the registered “{ $known }”?
doubt-sheet = This sheet has no headings, unlike the others, and may be notes. It is left out.
preview-read-corrected = Read the corrected text
preview-with-ticked = { $count ->
    [one] The player whom you ticked in the register will be entered too.
   *[other] The { $count } players whom you ticked in the register will be entered too.
}
preview-questions = { $count ->
    [one] One person has the name of a registered player.
   *[other] { $count } people have the names of registered players. Answer for each below, or for all here.
}
preview-all-known = { $count ->
    [one] The same person
   *[other] All are the registered players
}
preview-all-new = { $count ->
    [one] Another person
   *[other] All are other people
}
namesake-choose = Choose…
error-namesakes-unanswered = Nothing was saved. First say whether each person with a registered player's name is that player.
new-from-file = Take the players from a file
cli-left-out = left out: { $text }
cli-unread-column = The column “{ $name }” is left out.
remark-no-name = It has no name, and was left out.
remark-class-unknown = The title above these players gives no class, so they have none.
remark-wrong-girls = The list says { $stated ->
        [one] { $stated } girl
       *[other] { $stated } girls
    }, but { $read ->
        [one] { $read } was
       *[other] { $read } were
    } read.
remark-wrong-boys = The list says { $stated ->
        [one] { $stated } boy
       *[other] { $stated } boys
    }, but { $read ->
        [one] { $read } was
       *[other] { $read } were
    } read.
remark-wrong-total = The list says { $stated ->
        [one] { $stated } pupil
       *[other] { $stated } pupils
    }, but { $read ->
        [one] { $read } was
       *[other] { $read } were
    } read.
remark-no-names = From here on no column is read as names, so these rows were left out.
column-round = Round
column-first = First name listed
column-second = Second name listed
column-affiliation = { $side }: class and school
column-stones = Stones, as 7-5
column-first-stones = Stones 1
column-second-stones = Stones 2
column-ending = Ending
column-starter = Starter
column-reason = Why the list was overruled
column-rematch-starter = Rematch starter
column-rematch-moves = Rematch moves
column-rematch-reason = Why the rematch list was overruled
cell-nobody = Nobody
cell-no-capture = Time, no capture
cell-became-date = “{ $column }” holds a date ({ $text }): the spreadsheet has turned a score into one. Format the column as Text and type it again, or write the winner's name.
cell-unreadable = “{ $text }” cannot be read as “{ $column }”.
cell-half-a-count = Only one player's stones are given.
results-summary = { $fresh } to import · { $same } already in · { $failing } with a problem
results-which-round = Which round are these results of?
results-did-you-mean = Who is “{ $name }”?
results-replaces = This changes a stored result: { $before }
results-loses-moves = Its move list goes too. Undoing the import brings it back.
results-same = Already in: { $ruling }
problem-no-key = The row needs a table number, or both players' names.
problem-unknown-name = “{ $name }” is not the name of an entrant.
problem-ambiguous-name = Both players are called “{ $name }”. Write 1-0 or 0-1.
problem-not-in-match = “{ $name }” does not play in this match.
problem-no-such-match = No match has these players, this table and this round. It may still wait for an earlier result.
problem-round-needed = This fits more than one round. Choose the round above.
problem-winners-differ = The row names two different winners.
problem-twice = The same match has another result in { $place }.
problem-later-results = This would void later results. Correct it on the match's page, which shows which.
import = Import
imports-past = Recent imports, which can be undone
imported-players = { $count ->
        [one] { $count } player was
       *[other] { $count } players were
    } imported.
imported-results = { $count ->
        [one] { $count } result was
       *[other] { $count } results were
    } imported.
import-undone = The import was undone.
import-undo = Undo the import
import-redo = Bring these results back
import-on-to-draw = Go on to the draw
import-on-to-ladder = Go on to the ladder
import-undo-players-hint = Undoing deletes the players that it added, and restores the details that it changed.
import-undo-results-hint = Undoing restores the earlier results, but leaves alone any that you have changed since.
import-on-to-event = Split into categories for an event

## Swiss tournaments

format-swiss = Swiss
format-swiss-rounds = Swiss, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
format-swiss-hint = Nobody is out. Equal scores meet.
format-arena = Arena
format-arena-hint = No rounds. Whoever is free plays next.
standings-arena-note = A win is 1 point, and a draw ½. Equal points are settled in this order: { $order }.
duration-hint = Leave it blank to end the arena yourself.
round-none = Free play
game-numbered = Game { $nth }
games-table-note = Each game shows the player's colour, the opponent's number, and the result.
why-longest-wait = One of the two had waited longest for a match.
field-rounds = Number of rounds
rounds-hint = leave it blank for what suits the field: 5 for 16 players, 6 for 32
few-opponents = That is many Swiss rounds for so few players. A late round may have no pairing without repeating a match. Choose fewer rounds, or let everyone meet everyone.
few-opponents-offer = Make it a round robin (rounds: { $rounds })
round-of-total = of { $total }
round-pair = Pair round { $round }
round-take-back = Take back this round's pairings
round-swiss-bye = The bye, worth a point: { $name }
colours-relaxed = No pairing kept everyone's colours in balance, so that rule was relaxed. Nobody meets twice.
swiss-table-note = Each round shows the player's colour, the opponent's number, and the result.
standings-swiss-note = Equal points are settled in this order: { $order }. A bye counts as a win.
tie-break-buchholz = Buchholz
tie-break-buchholz-cut-1 = Buchholz Cut-1
tie-break-buchholz-cut-2 = Buchholz Cut-2
tie-break-median-buchholz = Median Buchholz
error-too-many-rounds = These players can play at most { $most ->
        [one] { $most } round
       *[other] { $most } rounds
    } without meeting twice.
error-round-undecided = Every match must be decided before the next round is paired.
error-no-rounds-left = All the rounds have been played.
error-changed-meanwhile = The tournament has changed since this page was opened, so nothing was saved. Look it over again.
log-round-paired = Round { $round } was paired.
log-round-taken-back = The pairings of round { $round } were taken back.
trf-no-players = it has no player lines (001), so it is not a TRF file.
trf-no-total = it does not give the number of rounds (142 or XXR), which the pairing depends on.
trf-unreadable = line { $line } cannot be read.
trf-number-twice = two players have start number { $number }.
trf-bad-round = round { $round } of player { $number } cannot be read, or has no result.
trf-one-sided = round { $round } of player { $number } does not agree with the opponent's line.
error-repeats = This round would repeat a match or a bye, or pair players who may not meet, so it was not published. That needs your confirmation on the pairing page.
error-trf = The file cannot be imported: { $cause }
schoolmates-meet = Schoolmates could not all be kept apart in this round, so that option gave way.
no-pairing = Every pairing of this round breaks a rule, as by repeating a match or a bye. Finish here, or pair it by hand.
setting-schools-apart = Keep players of one school apart where possible
round-change = Change this round's pairings
pairing-title = Round { $round }: look the pairings over
pairing-hint = Only you see these until you publish them. To swap two players, click one and then the other.
pairing-under-way = Round { $round } is being paired
pairing-under-way-hint = This page goes on by itself. Reloading it does no harm, and leaving it stops the pairing.
pairing-placed = Players paired: { $placed } of { $players }
pairing-publish = Publish the round
pairing-finish = Finish the tournament now
pairing-left-out = Not in this round: { $names }.
pairing-attendance = Absences, withdrawals and late entries
pairing-accept-repeats = I have seen the warnings, and confirm this pairing.
warning-met-before = These two have played each other.
warning-second-bye = This player has already had a bye, or another point without playing.
warning-schoolmates = They are from one school.
warning-forbidden = The imported file says that these two may not meet.
warning-third-running = { $name } has this colour a third time running.
why-by-hand = Paired by hand.
why-last-resort = In order of points, since no pairing keeps the rules.
why-first-round = The first round goes by the seeds.
why-equal = Equal on points: { $points } each.
why-odd-group = { $name } moved down: odd group.
why-no-opponent = { $name } moved down: the group could not all be paired within the rules.
why-bye = Odd one out: the bye goes as low as it can, and never twice.
pairing-show-reasons = Show why each pair meets
late-entry = Add a late entry
field-points = Points for the rounds missed
attendance-pair-again = Who is present has changed since this round was paired. Unless you pair it again, the opponent of anyone who is away wins by forfeit once another table reports, and an excused player keeps their points.
attendance-away = excused ({ $points })
attendance-never-came = absent
attendance-withdrawn = withdrawn
attendance-excused = out of round { $round } (points: { $points })
attendance-absent = Absent, no points
attendance-half-point = Bye on request, ½ point
attendance-plays = Plays
attendance-withdraw = Withdraw from all rounds
attendance-return = Bring back
standings-after = Standings after round { $round }
standings-now = Latest
tie-breaks = Tie-breaks, in their order
tie-break-progressive = Progressive score
tie-break-stone-difference = Stone difference
tie-break-lot = Lot
tie-break-fewer-games = Fewer games
tie-break-opponents-mean = Opponents' mean points
meaning-direct-encounter = The matches between the players who are level.
meaning-buchholz = The opponents' points, added up.
meaning-buchholz-cut-1 = The opponents' points, less one round: an absence, or else the lowest.
meaning-buchholz-cut-2 = The opponents' points, less two rounds: absences first, then the lowest.
meaning-median-buchholz = The opponents' points, less an absence or else the lowest, and less the highest.
meaning-sonneborn-berger = The points of the opponents beaten, and half of those drawn with.
meaning-wins = The rounds that gave a whole point.
meaning-progressive = The running total after each round, added up.
meaning-stone-difference = Own stones less the opponent's, in the games where they were recorded.
meaning-lot = A number drawn on entry. The higher goes ahead.
card-excused = Did not play
card-unplayed-note = As in FIDE's rules, a round without a game counts as an opponent with the player's own points, up to a limit, and an opponent who has left counts as drawing the rounds that they missed.
compare = Compare
compare-points = { $above } ({ $more }) has more points than { $below } ({ $fewer }).
compare-level = { $above } and { $below } are level on everything, and share the rank.
compare-direct = { $above } and { $below } have equal points. { $above } is ahead by the matches between the players who are level.
compare-tie-break = { $above } and { $below } have equal points. The first tie-break that separates them is “{ $tie_break }”: { $above } has { $more }, { $below } has { $fewer }.
trf-import = Carry on a Swiss tournament from another program (TRF)
trf-import-hint = This makes a new tournament with the file's players and finished rounds. Check its game and rules under Settings afterwards.
trf-export = For other Swiss programs
log-by-hand = Some tables were paired by hand.
log-plays = { $name } plays in round { $round } after all.
log-withdrawn = { $name } withdrew.
log-tables = The number of tables was set to { $tables }.
log-tables-enough = The number of tables was left open.
log-closed = It was ended: no new match is called.
log-ends-at = The end time was set to { $time }.
log-open-ended = It goes on without an end time.
log-returned = { $name } came back.
log-trf-imported = The players and rounds were imported from a TRF file.
swiss-bye = Bye
pairing-afresh = Use the program's pairings
pairing-afresh-note = The players have changed, so the round is paired afresh. Any swaps in the published pairings are not kept.
pairing-too-few = Fewer than two players are there for this round. Bring someone back, or finish.
attendance-remove = Entered by mistake: take out
trf-empty-round = nobody won or drew a match in round { $round }.
trf-wrong-points = player { $number } is given { $stated } points, but the results on that line come to { $counted }.
trf-unknown-player = line { $line } names a start number that no player has.
trf-accelerated = it asks for accelerated pairings ({ $code }), which this program does not make. Take the acceleration out to go on without it.
trf-other-points = it counts points in another way than 1, ½ and 0 ({ $code }), which this program does not.
trf-teams = it is a team tournament ({ $code }), and this program pairs single players only.
trf-ascii = TRF, no Turkish letters
kept-apart = These players are not paired with each other in the next round, as the imported file asks:
why-latecomer = A latecomer joined this round.
attendance-disqualified = disqualified
compare-unranked = { $name } has no rank.

## The knockout after a first stage

finals-title = Who goes through
finals-next = On to the knockout
finals-ready = The { $count ->
        [one] player who is marked below goes
       *[other] { $count } players who are marked below go
    } through.
finals-draw = Draw the knockout
finals-drawn = The knockout has been drawn.
finals-not-yet = Who goes through is settled once every match has its result.
finals-tie = { $players } players are level on every tie-break, with { $places ->
        [one] one place
       *[other] { $places } places
    } left:
finals-play-off = Settle it by a play-off
finals-program-lot = Let the program draw lots
finals-own-lot = We drew lots ourselves
finals-record-lot = Record the lot
finals-take-back = Take the knockout back
finals-take-back-lot = Take the lot back
finals-take-back-play-off = Take the play-off back
finals-outdated = The knockout no longer has the players whom the results send through.
finals-outdated-advice = It can be taken back and drawn again while it has no result.
finals-still-level = The play-off has not parted them all.

## Repairs

repairs = Repairs
repairs-link = Latecomer, withdrawal or substitute
repairs-hint = You see what a repair changes before it is made, and can undo it here afterwards.
repairs-none = No repair has been made.
repairs-made = Repairs made
repair-preview = Show what changes
repair-new-player = Someone new: type the name below
repair-departure = A player withdraws or is disqualified
repair-disqualify = Disqualified: gets no rank
repair-played = The matches that they have played
repair-played-stand = Stand, and the rest are lost by forfeit
repair-played-annul = Count for nobody (usual if they played fewer than half)
repair-replacement = One player replaces another
repair-who-goes = Who gives up their place
repair-who-comes = Who takes it
repair-at-match = A wrong result, nobody came, or a warning
repair-at-match-hint = These are on the page of the match. Click its table number, in any round.
repair-latecomer = { $name } joins late.
repair-disqualified = { $name } is disqualified.
repair-annulled = Their matches count for nobody.
repair-replaced = { $new } replaces { $old }.
repair-corrected = The result is corrected.
repair-merged = The record of { $dropped } was merged into that of { $kept }.
repair-undone = Undone: { $repair }
repair-to-undo = To undo: { $repair }
effect-hint = Nothing is saved yet. Confirm to make these changes.
effect-confirm = Confirm
effect-before = Now
effect-after = Afterwards
effect-lost = Results that become void
effect-standing = Rank { $rank }, { $points } pt
effect-rank = Rank { $rank }
effect-next-round = Nobody is free to play them now, so they start in the next round, or against the next latecomer.
effect-results-pass = The results so far go with the place, and count as the substitute's, also for the rating.
effect-both-out = Both are out, and their next opponent goes through.
effect-both-lose = Neither gets a point. If one will not come back at all, withdraw them under Repairs.
effect-pairings-stay = The rounds that are paired stay as they are. The standings are worked out again.
effect-unranked = A disqualified player gets no rank and no prize.
effect-pair-again = This round has no result yet, so you can pair it again afterwards. If you do not, the match of anyone who is away is forfeited once another table reports.
effect-undo = Undo the result of { $players }
effect-redo = Bring back a result of { $players }
effect-import-undo = Undo the imported results
effect-earlier-result = The match does not become open again. This result takes its place: { $result }.
effect-reopened = Later rounds were drawn from this. They stay as they are, and the tournament waits until it has a result again.
effect-walkover = One of the two has left, so the match does not open again, and the other goes through. The result can be brought back on the match's page.
effect-loses-moves = A move list goes with this. It is kept, and can be brought back on the match's page.
effect-tie-made = This leaves a tie for the last places in the finals: { $names }. It needs a play-off or a lot.
effect-tie-removed = This ends the tie for the last places in the finals: { $names }. A play-off or a lot for it no longer counts.
incidents = Warnings and incidents
incident-add = Note a warning or an incident
incident-warning = Warning
incident-touch-move = Touch-move dispute
incident-other = Other incident
incident-neither = The match as a whole
incident-hint = A note changes no result, and visitors do not see it. It is shown again at the player's other matches.
incident-save = Save the note
incident-strike = Strike out
merge = Merge two records of one person
merge-where = Open the record that is to stay, and find the other one from there.
merge-search = Find the other record
merge-this = Merge
merge-done = Merged: { $player }
merge-kept = The record that stays:
merge-dropped = This one leaves the list of players:
merge-moved = Its results in these tournaments pass to the one that stays:
merge-other-way = Keep the other one instead
effect-busy = This player is also playing in “{ $category }”, and cannot sit at two tables.
effect-more-rounds = Nobody sits out, so this adds { $count ->
        [one] a round
       *[other] { $count } rounds
    } of one match each. They can be played whenever the opponent is free.
effect-other-tables = Another category has its tables now, so this one moves to free ones.

## Events

new-event = New event
new-event-hint = An event holds several categories, each a tournament of its own.
event-placeholder = District Mind Games Day
category = Category
category-count = { $count ->
        [one] { $count } category
       *[other] { $count } categories
    }
event-check-in = Check-in
event-check-in-first = Check players in first
event-prizes = Prize lists
event-teams = Schools and classes
event-onward = Send the best on
event-draw = Draw all categories
event-draw-present = Draw all categories without the { $count ->
        [one] one
       *[other] { $count }
    } missing
event-draw-by-rating = Seed by rating instead
event-pair = Pair and publish the next round of { $count ->
        [one] one category
       *[other] { $count } categories
    }
event-add-players = Split more players into categories
event-add-category = Add one category
event-copy = Copy the set-up for next time
event-copy-hint = The new event gets the same categories, formats, rules, tables and the rest of the set-up, without players or results.
event-copy-name = Name of the new event
event-copy-button = Make the copy
event-delete = Delete this event
event-delete-hint = All its categories go with it, and can be brought back for a while under Backups. The registered players stay.
step-check-in = Check-in: { $present } of { $total }
step-results = Enter results
tables-list = { $count ->
        [one] Table
       *[other] Tables
    } { $tables }
duration-hours = { $hours } h
duration-minutes = { $minutes } min
estimate-at-once = The day takes up to { $time } on { $needed ->
        [one] { $needed } table
       *[other] { $needed } tables
    }, with time for a rematch in every round and no break.
estimate-in-turns = The day takes up to { $time } on your { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    }, with time for a rematch in every round and no break. Some must wait for a table: to play all at once you need { $needed }.
split-paste-hint = Paste the class, gender and school columns too, with their headings.
split-by-grade = Split by grade
split-by-gender = Split girls and boys
split-schools-apart = Keep schoolmates apart in Swiss rounds and knockouts
split-show = Show the categories
split-hint = Nothing is saved yet. Give two categories the same name to make them one.
split-grade = Grade { $grade }
split-no-grade = No grade
split-girls = Girls
split-boys = Boys
split-no-gender = No gender
split-open = Open
split-vague = details are missing
split-suggested = { $format } (suggested)
split-existing = Joins the category that the event has: { $format }
split-joins = Plays with the category of this name above.
split-alone = One player alone: give this the name of another category.
split-outlook = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } · { $tables ->
        [one] { $tables } table
       *[other] { $tables } tables
    } · { $time }
split-create = Create the event
split-add = Add to the event
check-in-hint = Click each player who has come. Check-in is optional, and anyone left out can still join late.
check-in-count = { $present } of { $total } { $present ->
        [one] is here
       *[other] are here
    }
check-in-missing = not here yet
check-in-draw = Draw without the { $count ->
        [one] one
       *[other] { $count }
    } missing
check-in-draw-all = Draw everyone
check-in-too-few = { $name }: { $present } of { $total } { $present ->
        [one] is here
       *[other] are here
    }, so it will not be drawn. Its list stays, in case more come.
check-in-called-off = Not played: { $present } of { $total } came.
check-in-drawn = This category has its draw.
check-in-nobody = Nobody on the list has that name. To add a player, choose their category:
provisional = { $name } (not finished)
prizes-grade = Grade
prizes-places = Places
prizes-overall = In the category
prizes-note = The best { $count ->
        [one] player
       *[other] { $count }
    } of each category
prizes-left-out = { $count ->
        [one] One player is left out, since that detail is not on record
       *[other] { $count } players are left out, since that detail is not on record
    }
prizes-none = Nobody fits this list yet.
teams-of = Ranking of
teams-terms = Change how it is counted
teams-all = All
teams-best = Best players that count
teams-counted = Players that count
teams-note = The best { $count ->
        [one] result of each counts
       *[other] { $count } of each are added up
    }; equal totals go by the best single result.
teams-provisional = Not every category is finished, so this will change.
teams-no-school = { $count ->
        [one] One player has no school, and is left out.
       *[other] { $count } players have no school, and are left out.
    }
teams-no-class = { $count ->
        [one] One player has no class, and is left out.
       *[other] { $count } players have no class, and are left out.
    }
teams-none = There is no ranking yet. It needs results, and players with a school or a class.
measure = Add up
measure-place = Place points
measure-points = Match points
meaning-place = Place points: the winner of a tournament gets 100, and the rest fall in equal steps by place.
meaning-points = Match points: 1 for a win and ½ for a draw, so a longer tournament gives more.
onward-title = Send the best on to another event
onward-hint = Players who are sent to a category of one name play together, also when they come from several events.
onward-none = Players can be sent on once their category is finished.
onward-places = From each category
onward-tie = The last place is shared, so more are ticked. Untick those who do not go.
onward-category = The category that they join
onward-to = Send them to
onward-send = Send the ticked players
event-doubled = In more than one category at once: { $names }
teams-school = School
split-into = Add them to “{ $name }” instead of a new event
split-held = To fill one of the event's categories, give its name:
split-file-first = Have a file (e-Okul, Excel)? Import it first

## The club

club = Club
rating = Rating
ratings = Ratings
ratings-note = Everyone starts at { $first }, and a match moves a rating by up to { $most }. Byes, forfeits and coin tosses do not count. A rating with “?” is provisional, since it comes from fewer than { $established } matches.
ratings-none = Ratings appear with the first results.
rating-from = rating, from { $count ->
        [one] one match
       *[other] { $count } matches
    }
rating-chart = The rating went from { $first } to { $now } in { $count ->
        [one] one match
       *[other] { $count } matches
    }.
career-none = This player has not been in a tournament yet.
career-under-way = under way
career-head-to-head = Head to head
seasons = Seasons
seasons-hint = A season table adds up the results of the events that you choose.
season-new = New season
season-edit = Name, events and scoring
season-events = Events that count
season-delete = Delete the season
season-counts-for = The final standings count for this season:
season-table = Season table
season-note-all = Every finished tournament counts.
season-note-best = Each player's best { $count ->
        [one] finished tournament counts
       *[other] { $count } finished tournaments count
    }.
season-none = The table fills as the season's tournaments finish. A ladder counts once it is ended.
season-note-brackets = The others stand in brackets.
season-note-ties = Equal totals go by the best single result, then by the next best.
season-note-private = Events that are private are left out here.
season-some-count = { $counted } of { $total } count
season-result-count = { $count } { $count ->
        [one] result
       *[other] results
    }
season-club = Takes in new events of
season-no-club = No club: only the events ticked below
season-club-hint = An event in these days is ticked by itself when it is drawn, if it was made for the club or more than half its players are members.
field-first-day = First day
field-last-day = Last day
error-before-first-day = The last day cannot come before the first.
mark-provisional = provisional
mark-not-counted = does not count
column-note = Note
narrow = Narrow the list
narrow-club = Members of
narrow-active = Those who have played since { $date }
clubs = Clubs
new-club = New club
new-club-hint = A club meets all year, and whoever comes plays. It gets a ladder, ratings of its own members, and a season.
field-club-name = Name of the club
club-name-placeholder = Morris Club
club-create = Create the club
club-private = Nothing: the club is private
club-visibility-hint = Visitors are members and parents who open the program's address without logging in. They can see the club's ladder, tournaments, seasons, ratings and friendly games, and each member's progress. They can change nothing.
club-is-private = Only you see this club.
club-let-in = Let members look
club-address = Members on this network open:
club-no-network = Phones cannot reach this laptop yet. For members at home, publish the ladder from its standings.
club-open-network = Let phones in
club-delete = Delete this club
club-delete-hint = Its members stay in the register, and its seasons keep their events.
club-in-use = A club can be deleted once its ladders, tournaments and friendly games have been deleted for good under Backups.
club-overview = Overview
nav-club = This club's pages
club-seasons-hint = A season adds up the club's tournaments, and takes in new ones by itself.
club-tournament = A tournament for the members
club-everything = All clubs, all seasons, and the ratings of everyone
members = Members
member-count = { $count } { $count ->
        [one] member
       *[other] members
    }
members-none = The club has no members yet.
members-add = Add members
members-add-button = Add to the club
members-remove-hint = Someone who is taken out keeps their games, and can be added again.
member-details = Details and all matches
member-no-games = There are no games yet.
member-latest-games = Latest games
error-no-ladder-running = This list needs a look before it is read. Paste it under Players, and then tick the new members here.
data-clubs = They are a member of these clubs: { $names }
log-club-saved = The club “{ $name }” was saved.
log-club-deleted = The club “{ $name }” was deleted.
log-members-joined = Joined “{ $club }”: { $players }
log-members-left = Left “{ $club }”: { $players }
format-keizer = Club ladder
format-keizer-hint = Keizer's system. Whoever comes plays, all year.
standings-keizer-note = Each place has a value, and a win earns the opponent's. All scores are worked out afresh after every round, and equal ones keep their order. Arrows show the places gained or lost over the last evening.
setting-bye = A bye is worth
setting-absence = An evening of absence is worth
share-of-own-value = { $share } × one's own value
field-absences = Evenings of absence that earn points
shares-hint = a change to these three counts for the whole year
ladder-name = { $club } ladder { $year }
field-ladder-name = Name of the ladder
ladder-new = A new ladder
ladder-new-hint = For a new year, end the old ladder first, at the foot of its Matches page.
ladder-begin = Begin the ladder
ladders-ended = Earlier ladders
ladder-end = End the ladder for this year
ladder-end-hint = This is for the end of the year. An evening needs no ending. You can undo it.
ladder-end-confirm = End the ladder
ladder-ended = The ladder has been ended.
ladder-reopen = Go on after all
ladder-round-pending = Round { $round } counts once all its results are in.
ladder-cards-hint = Click a name to see where its points come from.
column-movement = Movement
column-evenings = Came
evenings = Evenings
evening-count = { $count } { $count ->
        [one] evening
       *[other] evenings
    }
evening-last = last on { $date }
evening-start = Start this evening
evening-next-round = Pair another round
evening-another-round = Add a round to { $day }
evening-title = Who has come?
evening-pair = Pair the round
evening-earlier = This date is before the last evening, { $date }. The round will go in its place among the earlier ones. If it is played today, correct the date.
evening-future = This date is still to come. If the round is played today, correct the date.
evening-unfinished = Not all results of { $day } are in, so the next evening cannot start. If nobody remembers one, choose “Latecomer or swap”, untick both players, and choose “Came, but have no game”.
round-leaving = Those whom you untick
leaving-absent = Were not here
leaving-absent-hint = They were ticked by mistake.
leaving-sat-out = Came, but have no game
leaving-sat-out-hint = They left early, or nobody knows the result. They count as present, and score nothing.
round-resign-hint = Someone who walks away from a game that has begun loses it: click the opponent as the winner instead.
round-sat-out = There without a game: { $names }
card-sat-out = Came, and had no game
why-rearranged = Seated after someone came or left.
ladder-size-hint = The values depend on the number of members. So adding one, or taking out one who was never paired, changes every score, also those of earlier evenings, and can change places.
visibility-of-club = Change it for the whole club
evening-first-hint = Untick anyone who is not here today.
evening-hint = Those who came last time are ticked. A latecomer can still join after the pairing.
evening-continued-hint = The last round's players are ticked. Rounds with the same date are one evening, so whoever has gone home does not count as absent.
evening-seeding = The order before the first round
evening-by-rating = Equal ratings go by lot.
evening-in-order = After an earlier ladder, that is its final order.
roll-legend = Present
roll-count = Ticked:
roll-newcomer = Someone who is not on the list
roll-newcomer-hint = They join the ladder, and play in this round. The earlier evenings count as their absences, which earn some points. One more member also changes every place's value, so others may change places.
round-dated = Round { $round } · { $date }
round-ladder-bye = Bye, with points but no game: { $name }
round-latecomer = Latecomer or swap
round-change-ladder = Change this round's players, pairs or date
round-back = Back to the round
round-who = Someone has come late, or is not playing
round-who-hint = The other pairs stay as they are. A latecomer meets whoever has the bye or has lost their opponent, or else has the bye. Players who have a result cannot be unticked.
round-who-save = Save and seat them
round-swap = Swap players
round-swap-hint = Click one player and then another, and they change places at once. Two opponents change colours.
round-date-hint = The later rounds of this evening get the same date.
round-date-save = Change the date
round-change-loses-undone = A result of this round has been undone. If its match gets other players, it cannot be brought back.
why-neighbours = Neighbours in the ranking. Recent opponents meet again only if they must.
why-fewest-byes = Odd one out: the lowest of those with the fewest byes.
error-too-few-present = A round needs at least two players. Tick who has come.
error-not-by-evenings = Only a club ladder takes “present” and “date”.
log-round-changed = The players of round { $round } were changed.
log-round-dated = Round { $round } was given the date { $date }.
race = The race
race-caption = Each line is a member's place after every evening. The higher, the better.
race-none = The race is drawn once the first round is over.
card-came = evenings attended: { $came } of { $total }
card-values = Every place has a value, from { $highest } for the first down to { $lowest } for the last. All the lines use the places as they were before the last round. So an old win grows when that opponent climbs, and a score can fall after an evening without a loss.
card-joined-later = For a member who joins later, the evenings before that count as absences. So they begin with some points.
card-own-value = Own value, for place { $place }
card-wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
card-draws = { $count } { $count ->
        [one] draw
       *[other] draws
    }
card-losses = { $count } { $count ->
        [one] loss
       *[other] losses
    }
card-byes = { $count } { $count ->
        [one] bye
       *[other] byes
    }
card-absences = { $count } { $count ->
        [one] evening
       *[other] evenings
    } away
card-won = Beat { $name }
card-drew = Drew with { $name }
card-lost = Lost to { $name }
card-open = No result against { $name }
card-bye = Had the bye
card-absent = Away (absence { $nth })
card-beyond = { $most ->
        [0] absences earn no points
        [one] only the first absence earns points
       *[other] only the first { $most } absences earn points
    }
card-their-value = the opponent's value, { $value } for place { $place }
card-share-of-theirs = { $share } × the opponent's value, { $value }
card-share-of-own = { $share } × own value, { $value }
friendly = Friendly game
friendlies = Friendly games
friendlies-none = No friendly game has been recorded yet.
friendlies-so-far = Games so far
friendly-who-won = Who won?
friendly-hint = For a draw, or a game that is about to be played, click the player with the light stones. A friendly game never changes the ladder.
friendly-won = Won
friendly-drew = Drew
friendly-counts = It counts for the rating
friendly-more = Another game or day (now: { $game }, today)
friendly-against = Against whom?
friendly-guest = A player who is not a member
friendly-rated = rated
friendly-unrated = not rated
friendly-make-rated = Count it
friendly-make-unrated = Do not count it
friendly-delete = Delete
notice-friendly-recorded = The game is recorded. It is in the list below.
notice-friendly-deleted = The game was deleted. It can be brought back under Backups.
log-rated = The game counts for the rating.
log-unrated = The game does not count for the rating.
paper-for-the-school = For the school
attendance-sheet = Attendance sheet
attendance-present = Present
attendance-legend = ✓ came, – did not come. The cells before a member first came, and after one has left, are empty. The total is over all sheets.
year-report = Year-end report
year-report-title = Report on the Year
year-report-advice = The school's name and the head's come from the letterhead.
year-report-letterhead = Change the letterhead
year-report-period = Period: { $period }.
year-report-numbers = The club met on { $evenings } { $evenings ->
        [one] evening
       *[other] evenings
    }, to which { $members } members came, and played { $games } { $games ->
        [one] game
       *[other] games
    } on its ladder.
year-report-friendlies = It also played { $count } friendly { $count ->
        [one] game
       *[other] games
    }.
year-report-came = Came
year-report-games = Games
year-report-results = W – D – L
year-report-rounds = Rounds
year-report-legend = “Came” counts evenings. A number after “+” counts friendly games. W, D and L are the games won, drawn and lost on the ladder. The points are by Keizer's system.
year-report-final = The ladder has ended, and the places above are final.
year-report-so-far = The ladder has not ended. This report shows it as of { $date }.
year-report-leader = Club leader
year-report-head = Head of the school

## The hall

hall = Hall
phones = Phones and tablets
phones-hint = Arbiters can enter results from their phones, and players can look up their tables. It needs the school's Wi-Fi or a phone's hotspot, and no internet.
phones-scan = Players and parents scan this to find their table.
network = Local network
network-is-open = Devices on the same network can connect
network-is-closed = Only this computer can connect
network-open = Open to the local network
network-close = Close to the network
network-more = Phones cannot connect? Address and help
network-needed = Other devices can connect once the organiser opens the program to the local network.
network-unencrypted = This traffic is not encrypted: others on the network may be able to read it. Type the organiser's password only on this computer.
network-none = This computer is not on any network. Connect it to the Wi-Fi or a hotspot, and reload this page.
network-address = This computer has several addresses. The QR codes use:
network-use = Use this address
network-help = If phones cannot connect
network-help-same = The phone and this computer must be on the same Wi-Fi. A guest network is another one.
network-help-firewall = If the firewall asks about dokuztas, allow it. On Windows, tick both private and public networks.
network-help-isolated = Many school networks keep devices from seeing each other. Then switch on a phone's hotspot, and connect this computer and the other devices to that.
network-help-data = A phone may leave a Wi-Fi that has no internet. Tell it to stay connected, or switch its mobile data off.
network-help-address = The address begins with http, not https. It changes with the network, so print slips only once you are on the hall's.
visibility = What visitors see
visibility-private = Nothing: the event is private
visibility-short = Names with the surname's initial (Işıl G.)
visibility-full = Full names
visibility-hint = Visitors can change nothing, and never see pupil numbers.
arbiters = Arbiters
arbiters-hint = An arbiter enters and confirms results on their own phone, in the events that you give them.
arbiters-manage = Invite or remove arbiters
arbiter-invite = Make an invitation
arbiter-invite-again = New invitation
arbiter-give = Give them this event
arbiter-take = Take this event away
arbiter-dismiss = Revoke all access
arbiter-elsewhere = not in this event
arbiter-boards = If you take an event away, the table boards that the arbiter opened in it are paused and get new codes. Have their tablets scan them again.
invitation = Invitation
invitation-hint = Have the arbiter scan this, or send them the link. It works once, within a week, and is not shown again once you leave this page.
invitation-for = This invitation makes { $name } an arbiter on this device.
invitation-own-device = You are logged in as the organiser here, and would be logged out. Open the link on the arbiter's device.
invitation-accept = Accept
queue = To confirm
queue-none = Nothing waits. Results that are sent from the QR codes on result slips appear here.
queue-disputed = Reports of this match disagree.
queue-reject = Reject
claim-waits = Reported: confirm
claims-wait = { $count ->
        [one] One result waits
       *[other] { $count } results wait
    } for confirmation
slip-scan = Scan to report the result from a phone.
slips-without-codes = These slips have no QR codes, since the program is not open to the local network.
slip-report = Report the result
slip-again = Wrong? Report it again
slip-send = Send to the arbiter
slip-sent = Sent. It counts once an arbiter confirms it.
slip-recorded = The result is recorded.
way-board = On the board (two stones or no move left)
way-count = Time was up, and the stones were counted
way-rematch = Level, and the first capture in the rematch
way-toss = No capture in the rematch, and a coin toss
way-toss-at-once = No capture in the game, and a coin toss
way-draw = Level at time: a draw
round-clock = Round clock
clock-start = Start
clock-pause = Pause
clock-reset = Reset
clock-rematch = Time is up! Rematch
clock-over = All time is up
clock-others = Other categories
clock-shared = for all categories
projector = Projector
projector-hint = Pairings, standings and the bracket in turn, with the round clock. Click once in its window so that the bell can sound.
projector-open = Open the projector view
projector-full = Full screen
projector-hold = Hold
projector-previous = Previous slide
projector-next = Next slide
projector-schools = Ranking of schools
projector-classes = Ranking of classes
projector-so-far = { $ranking }, so far
awake = Keep the laptop awake
awake-held = The screen stays on while this page or the projector is in view.
awake-hint = While the laptop sleeps, phones and boards cannot reach it. Plug it in and leave its lid open. To be sure, set sleep to “Never” in its power settings for the day.
find = Where do I play?
find-placeholder = Your name
find-hint = Type your name to see your table, opponent and standing.
find-nobody = Nobody has that name here. Try the first name alone, or just the initials, as in “A K”.
find-later = Your next match is in a later round. Wait for it to be called.
find-out = You have no more matches.
find-bye = You have no match in this round.
find-wait = Your next match is not yet paired.
find-called = It is your turn. Go to your table.
find-in-line = You are number { $nth } in line. Your table shows here when you are called.
find-not-called = Your next match has not been called yet. Its table shows here when it is.
find-resting = You are resting. Tell the organiser when you want to play again.
find-won = You won your last match (against { $opponent }).
find-drew = You drew your last match (against { $opponent }).
find-lost = You lost your last match (against { $opponent }).
access-codes = QR codes of slips and table boards
access-codes-hint = Whoever has seen such a code can use it for its match. After revoking, print the slips again and let each tablet scan its board again. No game is lost.
access-codes-revoke = Revoke all of them
error-begun-on-board = This game has begun on a screen, so who starts can no longer be changed.
on-a-board = Being played on a screen
board-type = Without a camera, type this address:
slip-unused = The arbiter did not use your report. Please go and see them.
slip-waits = This has been reported for your match, and waits for an arbiter.
projector-tables = { $round }: table numbers
projector-full-names = Show surnames in full
phones-private = This event is private, so only its arbiters can open this address.
clock-restart = Start the next round

## The table board

table-board = Table board
table-board-hint = A match can be played on a tablet or smart board, which keeps the clocks and files the result. Open the match, and choose “Play on a screen”.
boards-in-use = Follow live
board-open = Play on a screen
board-in-use = This match is being played on a screen.
board-was-used = This match was played on a screen.
board-follow = See the board
board-hand-over = Choose the screen to play on
board-scan = Scan this with the table's tablet. It can then play this match and nothing else.
board-here = Play on this device
board-here-hint = This device stays logged in, so keep an eye on it.
board-begin = Start
board-go-on = Go on
board-paused = The clocks are stopped.
board-to-move = { $name } is to move.
board-touched = { $name } must move the touched stone. Choose where to.
board-passed = The time of { $name } ran out, so the turn has passed.
board-rematch = The game was level, so this is the rematch: the first capture wins.
board-filed = The result is recorded.
board-overruled = An arbiter has entered the result, so this board no longer counts.
board-undone = An arbiter has undone this board's result. The game is kept, and can be brought back on the match's page.
board-outdated = The match has changed, so this board no longer counts.
board-turn = Turn
board-resign = Resign
board-resigns = { $name } resigns
practice = Practice
practice-open = Practise on the screen
practice-again = New game

## Backups

backups = Backups
backups-link = Backups, event files and deleted events
backups-hint = Backups are taken by themselves, but they are on this computer. Keep a downloaded one somewhere else too.
backups-automatic = Automatic backups
backups-folder = They are in
backup-download = Download a backup now
backup-file = Backup file
backup-migration = before an update
backup-import = before an import
backup-round = before a draw or a new round
backup-deletion = before a deletion
backup-interval = during play
backup-restore = before a restore
restore = Restore
restore-hint = Every player and event goes back to how it was then, with any name that has been erased since. The present state is backed up first. Your password, your arbiters and parents' refusals of consent stay as they are.
restore-chosen = Go back to this backup
restore-file = Restore from the file
event-file = Event file
event-export = Download the event as a file, for another computer
event-import = An event from another computer
event-import-hint = It is added with its players, results and history, also with any player who has been erased here since. Nothing that is here changes, except that a parent's refusal of consent comes with it.
event-import-button = Add the event
deleted = Deleted
deleted-hint = A deleted event or tournament is kept here for at least { $days } days, and comes back as it was.
bring-back = Bring back
delete-for-good = Delete for good
backups-fail = The last automatic backup failed. Download one by hand, and see to the disk and the folder of backups.
error-event-twice = An event of that name and date is here already. Delete it first, so that its results do not count twice, or rename it if it is another.
error-event-twin = The same event is here already, perhaps under another name. Delete that one first, so that its results do not count twice.

## Entries by school

event-schools = Entries
new-event-for-schools = Event for several schools
new-event-for-schools-ask = Will schools send in their own entries?
new-event-for-schools-hint = Choose the categories now. Then send out the entry form, and the pupils come from the schools' files.
level-primary = Primary
level-middle = Middle School
level-high = High School
terms = Categories, limits and schools
terms-begin = Take entries from schools
terms-hint = What you leave blank lets everyone in. A higher limit gives places to pupils who wait; a lower one takes none away. A category is deleted in its own settings.
terms-as-before = Set it up like “{ $name }”
terms-own-categories = Other categories, such as grades 3–4
terms-new-category = New category
terms-lowest = From grade
terms-highest = To grade
terms-row-limit = Most per school
terms-row-places = Most in all
terms-limits = A school may enter at most
terms-limits-hint = optional; reserves do not count
terms-per-category = In each category
terms-per-school = In all categories together
terms-schools = Invited schools
terms-schools-hint = optional; one on each line, to see who has not answered
admission-grades = Grades { $lowest }–{ $highest }
admission-per-school = at most { $most } from a school
admission-places = { $most } { $most ->
        [one] place
       *[other] places
    } in all
status-main = Main
status-reserve = Reserve
status-absent = Did not come
status-taken-out = Will not play
status-no-category = Fits no category
status-over-the-limit = Over the limit
status-too-late = Not in the draw
consent = Consent to publish
consent-yes = Yes
consent-no = No
consent-unknown = Not stated
consent-refused = A parent has refused consent to publishing.
form-title = Entry form
form-lists = Lists
form-school = School
form-serial = #
form-given-name = First name
form-nomination = Main or reserve
form-consent = Parent's consent
form-per-school = A school may enter at most { $most } in all. Reserves do not count.
form-instructions = Write a class as 5/A. If a parent does not consent to the name being published with the results, choose “No”, and only initials are shown. Write no telephone or ID numbers. Send back this file itself, and not a scan of it.
form-declaration = The pupils named above attend our school, and their parents' answers are as stated.
form-teacher-signs = Teacher's signature
form-head-signs = Head of the school: name, signature and stamp
schools-send = Send out the form
schools-send-hint = It is a workbook with your categories, and prints with a place for the stamp.
schools-download = Download the entry form
schools-deadline = Entries close on { $date }
schools-deadline-passed = Entries closed on { $date }
schools-drop = Take in the schools' files
schools-drop-hint = Drop them here or choose them, many at once: our form, or a school's own list. You see what they hold before anything is saved.
schools-too-large = The files together are larger than { $most } MB. Choose fewer at once.
schools-none-yet = No school has answered yet.
schools-answered = { $answered } of { $total } { $total ->
        [one] school
       *[other] schools
    } answered
schools-gaps = What is missing
schools-without = No school given
schools-no-answer = No answer yet
schools-over = Plays with more than its limit
schools-misplaced = Outside the category's grades or gender
schools-doubled = Listed twice
schools-no-teacher = No teacher named
schools-no-consent = Consent not stated: { $count }
schools-late = Taken in after the deadline
schools-complete = Complete
intake-hint = Nothing is saved yet. Pupils who get no place stay on their school's list, where you can place them later.
intake-empty = No pupil was found in this file, so it changes nothing.
intake-which-school = The file does not name its school. Choose it below.
intake-twice = A file above is this school's too, and this one replaces it. If this is the older one, leave it out.
intake-uninvited = This school is not among those invited. If it is one of them under another name, choose that below.
intake-take = Take it in
intake-replace = Replace the school's earlier list
intake-add = Add it to the earlier list
intake-leave-out = Leave this file out
intake-same = It has the same pupils as the earlier list.
intake-differences = Against the earlier list: { $added } new, { $changed } changed, { $dropped } dropped.
intake-added = New
intake-dropped = No longer listed, and taken out
intake-stays = No longer listed, but stays in the draw until you withdraw them
intake-changed = Was: { $before }
intake-completed = Details added
intake-unclear = Not understood: “{ $answer }”
intake-overruled = The file says “{ $category }”
intake-stranger-to = This is not the registered { $known }
intake-take-row = Take “{ $name }” as a pupil too
intake-confirm = Save { $count } { $count ->
        [one] list
       *[other] lists
    }
notice-lists-taken = The lists are saved.
list-received = taken in on { $date }
list-teacher-hint = part several with commas
list-enter = Enter in { $category }
list-make-reserve = Make a reserve
list-take-out = Mark as not playing
list-add = Add a pupil
list-remove-pupil = Delete from the list
list-substitute = Take a player's place
list-latecomer = Join late
list-hint = No grade or limit holds against what you choose here. Click a name to correct it, or the pupil's class or gender.
list-remove = Remove this school's list
list-remove-hint = Its pupils leave the categories that have no draw yet. To bring them back, take the file in again.
list-state = Status
list-check = Please check the names, since certificates are printed from them. Tell the organiser of any mistake or change.

## The day of an event with schools

check-in-order = Order of the list
check-in-by-school = By school
check-in-by-category = By category
check-in-school-hint = Check in the whole school, then click anyone who is missing. A reserve can then take their place.
check-in-school = All are here
check-in-school-undo = Untick all
check-in-step-in = Plays instead of { $name }
check-in-nobody-here = Nobody of that name is entered. The organiser can add them.
paper-school-lists = Each school's list
paper-school-list = School list
paper-badges = Badges
paper-timetable = Timetable
paper-table-cards = Table cards
paper-closing = For the schools and the directorate
paper-trophies = Certificates for the trophies
paper-thanks = Certificates of thanks
badges-hint = Each is 9 × 6 cm. They come school by school, with the teachers and reserves, and then the officials'.
table-cards-hint = Cut along the dashed lines, and fold each card in the middle.
timetable-start = First round at
timetable-round-minutes = Minutes a round
timetable-break-after = Break after round
timetable-break-minutes = Minutes of break
timetable-hint = Unless you give its minutes, a round has time for the game, a rematch and changing over, in turns if there are too few tables.
timetable-break = Break
timetable-ceremony = Prize-giving
timetable-all = All categories
timetable-note = The times may change. Please listen to the arbiters.
warnings-repeated = Warned more than once: { $players }
warnings-of = { $name } ({ $count } warnings)
objections = Objections
objections-open = { $count } { $count ->
        [one] objection is
       *[other] objections are
    } still open.
objection-awaits-repair = An objection was upheld, and the result that it was made against still stands:
objection-add = Record an objection
objection-side = Made for
objection-hint = It stays on the event's page until it is decided, and goes into the report. Visitors do not see it.
objection-save = Save the objection
objection-for = Made for { $name }.
objection-reason = Reason for the decision
objection-uphold = Uphold, and go to the repair
objection-reject = Reject
objection-reopen = Take the decision back
objection-mistake = Recorded by mistake?
objection-strike = Delete the objection
objection-decision = Decision
objection-upheld = Upheld
objection-rejected = Rejected
objection-open = Not yet decided
objection-erased = The text was erased with a pupil's data.
objection-repairs = Disqualify or replace a player instead
notice-upheld = The objection is upheld. The result has not changed yet: correct it below, or clear it so that the match is played again.

## Trophies and the report

trophies = Trophies
trophies-none = This event has no trophy yet. A trophy ranks the schools or classes over the categories that are chosen for it.
trophy-new = New trophy
trophy-placeholder = Primary School Cup
trophy-add = Add the trophy
trophy-edit = Change this trophy
trophy-remove = Delete the trophy
certificate-trophy-before = { $rank ->
        [1] won
        [2] took second place in
        [3] took third place in
       *[other] took place { $rank } in
    }
certificate-trophy-after = { $rank ->
       *[any] Congratulations to its pupils and their teachers!
    }
certificate-thanks = Certificate of Thanks
certificate-thanks-before = { $role ->
        [teacher] prepared and accompanied the pupils for
       *[official] served at
    }
certificate-thanks-after = { $role ->
       *[any] With our thanks for the time and the care.
    }
certificates-no-trophies = A trophy's certificates can be printed once its categories are finished.
certificates-no-adults = No teacher or official is named yet. Teachers are on their schools' lists, and officials on the report's page.
report = Report
report-hint = One report for the whole event, ready to sign. It names the pupils in full, so it is not for publishing.
report-not-finished = The event is not finished, and the report will say so.
report-print = See and print the report
report-download = Download for Word
report-authorities-hint = the lines at the top of the report
report-authorities-placeholder = District Directorate of Education
report-place-count = Places listed for each category
report-not-sent = { $count } { $count ->
        [one] pupil
       *[other] pupils
    }. Tick any who will not go.
report-officials = Officials
report-officials-hint = Arbiters whom you invite are added here. Those with another office sign the report. Saving gives more rows.
office-director = Tournament director
office-committee = Member of the appeals committee
report-title = Report of Results
report-held = The event was held on { $date }.
report-venue = Venue: { $venue }.
report-games = Game: { $games }.
report-numbers = { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }{ $schools ->
        [0] {""}
        [one] {" "}from one school
       *[other] {" "}from { $schools } schools
    } took part in { $categories } { $categories ->
        [one] category
       *[other] categories
    }, and played { $matches } { $matches ->
        [one] match
       *[other] matches
    }.
report-turnout = Participation
report-girls = Girls
report-boys = Boys
report-no-gender = Not stated
report-places = Top places
report-not-held = This category was not played.
report-unopposed = No match was played, since only this pupil came.
report-unfinished = Play is not finished, so there are no places yet.
report-no-objections = No objection was made.
report-match = Match
report-sent-on = Sent on to the next event
report-final = The results above are final, and we sign this report to confirm them.
report-provisional = Play is not finished or an objection is open, so the results above are not final.

## Publishing

publish = Publish
publish-hint = What you see here is exactly what the public gets. The program sends nothing anywhere: you upload or share it.
publish-not-finished = Play is not finished, so the places can still change.
publish-nothing = There are no places to show yet.
publish-top = Nobody below those places is named, so only the matches among them are shown.
publish-short-names = Surnames are shown as initials.
publish-full-names = Names are shown in full.
publish-refusals = Pupils whose parents refused consent: { $count }
publish-refusals-hint = A ticked pupil is shown by initials alone: here, on the projector and on every visitor's page, in other events too.
publish-site = Web page
publish-site-hint = It is one file, for the school's website or a chat group, and opens on a phone without the internet.
publish-site-download = Download the page
publish-site-open = Open it full size
publish-text = Short text
publish-whole-text = Text with all places
publish-copy = Copy the text
publish-copied = Copied.
publish-pictures = Pictures
publish-picture-download = Download the picture
picture-podium = Podium
picture-list = List
site-replay = Verified: replay the game

## Practice

practice-computer = Play the computer
practice-for-two = Two players on this screen
practice-closed = The computer opponent, puzzles and reviews are switched off for now. They are usually back when the event is over.
practice-called = Your match is starting: { $place }. Go to your table.
practice-hint = Hint
practice-hint-is = Hint: { $turn }.
opponent-beginner = Beginner
opponent-apprentice = Apprentice
opponent-expert = Expert
opponent-master = Master
opponent-beginner-hint = For your first games
opponent-apprentice-hint = Sees mills, and sometimes slips
opponent-expert-hint = Plans ahead
opponent-master-hint = Plays as well as it can
opponent-name = Computer ({ $level })
opponent-you = You
opponent-thinks = The computer is thinking…
opponent-go = Let the computer play
opponent-won = The computer won. { $reason }.
opponent-won-two-stones = The computer won: you have two stones left.
opponent-won-blocked = The computer won: none of your stones can move.
opponent-lost = You won! { $reason }.
opponent-next = Try the next level: { $level }
opponent-passed = The time for a turn ran out, so that turn was passed.
touch-place = Your turn. Place a stone.
touch-pick = Your turn. Choose the stone to move.
touch-destination = Choose where it goes.
touch-take = A mill! Choose the stone to take.
turn-place = a stone on { $to }
turn-move = from { $from } to { $to }
turn-take = { $step }, taking { $victim }
turn-pass = nothing, since the time ran out
admission = Practice for visitors
admission-open = Visitors can now play the computer, solve puzzles and see reviews.
admission-closed = The computer opponent, puzzles and reviews are now off for visitors.
admission-in-play = “{ $name }” has several schools and is in play.
admission-usual = On, except while an event with several schools is in play
admission-also-now = On, also during the events that are now in play
admission-off = Off
admission-hint = A pupil with a phone could ask the computer for a move at the table. This holds for arbiters too. You can always use it.
admission-change = Change
study-progress = The computer is looking at the moves: { $done } of { $of } positions.

## Reviews

review = Game review
review-hint = Write down your moves, or play your match on a screen. Once it is over, the match's page shows who stood better and what you could have played.
review-game = Review the game
review-rematch = Review the rematch
review-who = Who stood better?
review-chart = Of { $turns } turns, Light stood better after { $light } and Dark after { $dark }.
review-chart-hint = Where the white part is bigger, Light is ahead. Where the black part is bigger, Dark is.
review-start = Start
review-end = End
review-slip = The slip in the list
review-turn = { $name }, turn { $number }
review-played = Played: { $turn }
review-better = Better: { $turn }
review-no-moments = The computer found no big mistake in this game.
review-doubtful = The move list has a slip, so the game is reviewed only up to it. An earlier turn may be written wrongly too.
review-footnote = This is the computer's opinion. It never changes the result.
error-nothing-to-review = A game can be reviewed once its match is over and its moves have been entered.
lesson-missed-win-at-once = { $player } could have won the game right here.
lesson-missed-win = { $player } had a sure win here, within { $turns } turns.
lesson-missed-mill = A mill at { $point } was open here.
lesson-wrong-start = The right point, but the stone from { $point } would have made a mill there.
lesson-missed-fork = { $player } could have threatened two mills at once.
lesson-wrong-stone = A good mill, but the stone on { $point } was the one to take.
lesson-allowed-win = This gave { $opponent } a sure way to win.
lesson-allowed-two-mills = This let { $opponent } close two mills in turn.
lesson-allowed-mill = This left a mill at { $point } open for { $opponent }.
lesson-allowed-fork = Now { $opponent } could threaten two mills at once from { $point }.
lesson-weaker = { $player } had a stronger move here.
lesson-found-win = Well played! This is a sure way for { $player } to win in { $turns } turns.

## Puzzles

puzzles = Puzzles
puzzles-solve = Solve puzzles
puzzles-hint = They come from games whose moves were written down, and each has one right way to begin.
puzzles-starter = Starter set
puzzles-filled-up = The starter set fills the gaps. Write down your moves, and puzzles from your own games will appear here.
puzzles-grade = Difficulty
puzzles-mixed = Mixed
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzle-take = { $player } to play: { $turns ->
    [1] make a mill and take a stone
   *[other] take a stone in { $turns } turns
}.
puzzle-win = { $player } to play: win { $turns ->
    [1] in one turn
   *[other] in { $turns } turns
}.
puzzle-in-hand = { $count ->
    [0] slides along the lines
   *[other] has { $count } more to place
}
puzzle-flies = may jump to any point
puzzle-solved = Solved. Well done!
puzzle-solved-blocked = Solved. Well done! { $opponent } cannot move any stone.
puzzle-right = Right! { $opponent } answers: { $reply }.
puzzle-wrong = That does not do it. Try another move.
puzzle-wrong-stone = That is the right mill, but not the right stone to take. Try it again.
puzzle-refuted = Not quite. { $opponent } would answer: { $reply }. Try another move.
error-puzzle-gone = This puzzle is gone, because its match has been changed. There are more under Practice.
error-practice-board-gone = This practice game is no longer kept. You can start a new one.
notice-last-puzzle = That was the last puzzle here.
puzzle-next = Next puzzle
puzzle-again = Start again
puzzle-show = Show the answer
worksheet = Puzzle worksheet
worksheet-print = Print these six
worksheet-advice = The answers are on the second sheet. Print on one side only, and copy just the first sheet for the pupils.
worksheet-task = Find the first move. Only one is right. Draw it on the board, or write it down.
worksheet-answer = First move
worksheet-answers = Answers
worksheet-answers-hint = The first move is the answer. The later ones are one way for it to go on. The last mill may take any stone that the rules allow, unless it wins by leaving the opponent no move.
