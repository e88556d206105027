"""Other files of the kinds that were once misread. A star marks a winner, `=` a score and `#` a rank."""

import pytest

from tests.history.test_readers import everything, zipped
from tracker.history.readers import titles
from tracker.history.readers.records import Layout, Unreadable

DAY = "2026-01-02"


def read(sheet, **layout):
    """`@` stands for a date."""
    reading, records, problems = everything(sheet.replace("|", "\n").replace("@", DAY), layout=Layout(**layout))

    def entrant(it):
        score = "" if it.score is None else f"={it.score:g}"
        rank, side = f"#{it.rank}" if it.rank else "", it.side and f"/{it.side}"
        return f"{reading.people[it.player].name}{'*' * it.won}{score}{rank}{side}"

    return [" ".join([reading.games[it.game].name, *map(entrant, it.lineup)]) for it in records], problems


@pytest.mark.parametrize(
    "sheet",
    [
        *(
            f'Date,Game,Players,Score,Winner|@,Go,"Ann, Ben","{cell}",Ann'
            for cell in [
                "88-61",
                "88 : 61",
                "88/61",
                "88 61",
                "88,61",
                "Ben 61, Ann 88",
                "Ann: 88; Ben: 61",
                "Ann-88 Ben-61",
                "Ann (88) & Ben (61)",
                "Ann=88,Ben=61",
                "A 88, B 61",
            ]
        ),
        'Date,Game,Players,Winner|@,Go,"Ann 88, Ben 61",Ann',
        'Date,Game,Scores,Winner|@,Go,"Ann 88, Ben 61",Ann',
        "Date,Game,Player 1,Player 2,Score,Winner|@,Go,Ann,Ben,88-61,Ann",
        "Date,Game,Player,Opponent,Score,Result|@,Go,Ann,Ben,88:61,W",
        'Date,Game,Players,Ann,Ben,Winner|@,Go,"Ann, Ben",88,61,Ann',
        "Date,Game,Ann,Ben,Winner|@,Go,88*,61 (gave up),Ann",
        "Date,Game,ann_score,ann_won,ben_score,ben_won|@,Go,88,1,61,0".replace("ann", "Ann").replace("ben", "Ben"),
        ",,Ann,,Ben,|Date,Game,Score,Won,Score,Won|@,Go,88,yes,61,no",
        "Date,Game,Ann,,Ben,|,,Punkte,Sieg,Punkte,Sieg|@,Go,88,x,61,",
        "Our evenings|Date,Game,Player 1,,Player 2,,Winner|,,Name,Score,Name,Score,|@,Go,Ann,88,Ben,61,Ann",
        "Play,,Scores,,|Date,Game,Ann,Ben,Winner|@,Go,88,61,Ann",
        "Date,Game,Scores,,Winner|,,Ann,Ben,|@,Go,88,61,Ann",
        "Our evenings,,,as of today,|Date,Game,Ann,Ben,Winner|@,Go,88,61,Ann",
        "Datum,Spiel,Spieler 1,Punkte 1,Spieler 2,Punkte 2,Sieger|@,Go,Ann,88,Ben,61,Ann",
        "Play,,,Values,|Date,Game,Player,Points,Won|@,Go,Ann,88,yes|@,Go,Ben,61,no",
        "Date,Game,Player,Total,Won|@,Go,Ann,88,yes|@,Go,Ben,61,no",
    ],
)
def test_two_scores_however_they_are_laid_out(sheet):
    assert read(sheet) == (["Go Ann*=88 Ben=61"], [])


SHAPES = {
    "places and scores under two rows": (
        ",,Score,,Place,|Date,Game,Ann,Ben,Ann,Ben|@,Go,5,9,1,2",
        ["Go Ann*=5#1 Ben=9#2"],
    ),
    "names and scores under places": (
        "Date,Game,1st,,2nd,|,,Name,Score,Name,Score|@,Go,Ann,9,Ben,5",
        ["Go Ann*=9#1 Ben=5#2"],
    ),
    "a winner and a loser": ("Date,Game,Winner,Loser,Score|@,Go,Ann,Ben,10-8", ["Go Ann*=10#1 Ben=8#2"]),
    "only the winner's score": ("Date,Game,Players,Winner,Score|@,Go,Ann/Ben,Ben,50", ["Go Ann Ben*=50"]),
    "one score for all": ("Date,Game,Players,Result,Score|@,Go,Ann/Ben,Loss,17", ["Go Ann=17 Ben=17"]),
    "sides beside players": (
        "Date,Game,Player 1,Faction 1,Player 2,Faction 2,Winner|@,Go,Ann,Cats,Ben,Birds,Ben",
        ["Go Ann/Cats Ben*/Birds"],
    ),
    "numbered ranks": ("Date,Game,Player 1,Rank 1,Player 2,Rank 2|@,Go,Ann,2,Ben,1", ["Go Ann#2 Ben*#1"]),
    "teams": ("Date,Game,Team 1,Team 2,Winner|@,Go,Ann & Ben,Cem & Dora,Team 2", ["Go Ann Ben Cem* Dora*"]),
    "a player called like a title": ("Date,Game,Ann,Victor,Winner|@,Go,5,9,Victor", ["Go Ann=5 Victor*=9"]),
    "a winner without the accent": ("Date,Game,Players,Winner|@,Go,Jörn/Ben,Jorn", ["Go Jörn* Ben"]),
    "tied places": ("Date,Game,Player,Place|@,Go,Ann,T1|@,Go,Ben,1st|@,Go,Cem,3.0", ["Go Ann*#1 Ben*#1 Cem#3"]),
    "plays that are interleaved": (
        "Play,Date,Game,Player,Won|1,@,Go,Ann,1|2,@,Go,Ann,0|2,@,Go,Ben,1|1,@,Go,Ben,0",
        ["Go Ann* Ben", "Go Ann Ben*"],
    ),
    "games called by a number": ("Date,Game,Winner|@,1830,Ann|@,504,Ben", ["1830 Ann*", "504 Ben*"]),
}
GUESSED = {
    "ordinals under names": (
        "Date,Game,Ann,Ben,Cem|@,Go,2nd,1st,|@,Go,1,1,3",
        ["Go Ann#2 Ben*#1", "Go Ann*#1 Ben*#1 Cem#3"],
        "as places",
    ),
    "ones and zeros": ("Date,Game,Ann,Ben,Cem|@,Go,1,0,|@,Go,0,0,1", ["Go Ann* Ben", "Go Ann Ben Cem*"], "who won"),
    "ticks and a winner": (
        "Date,Game,Ann,Ben,Cem,Winner|@,Go,x,x,,Ben|@,Go,x,,x,Ann",
        ["Go Ann Ben*", "Go Ann* Cem"],
        "who played",
    ),
    "ticks under games": ("Date,Go,7 Wonders,Total|@,x,,1|@,,x,1", ["Go", "7 Wonders"], "as games"),
    "counts with zeros": ("Date,Go,Azul,Root|@,2,0,0|@,0,1,0", ["Go", "Go", "Azul"], "as games"),
    "winners under games": ("Date,Go,Azul|@,Ann,Ben|@,,Ann", ["Go Ann*", "Azul Ben*", "Azul Ann*"], "as games"),
    "numbered games": ("Game,Date|Game 1,@|Game 2,@|Game 3,@", ["Game 1", "Game 2", "Game 3"], "numbers of plays"),
    "an unknown column": ("Date,Game,Winner,Snacks|@,Go,Ann,Nuts", ["Go Ann*"], "left out: Snacks."),
    "too few scores": (
        "Date,Game,Players,Scores,Winner|@,Go,Ann/Ben/Cem,5+3,Ann",
        ["Go Ann* Ben Cem"],
        "5+3 do not give",
    ),
    "a mistyped date": ("Date,Game,Player,Won|@,Go,Ann,1|2026-01-20,Go,Ben,0", ["Go Ann*", "Go Ben"], "above: 3."),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_read_as_it_was_meant(shape):
    sheet, plays = SHAPES[shape]
    assert read(sheet) == (plays, [])


@pytest.mark.parametrize("shape", GUESSED)
def test_a_guess_or_a_loss_is_named(shape):
    sheet, plays, notice = GUESSED[shape]
    found, (problem,) = read(sheet)
    assert (found, notice in problem) == (plays, True), problem


def test_a_guess_can_be_changed_and_is_then_no_longer_named():
    columns = ["date", "game", "player-score", "player-score", "winner", "ignore"]
    assert read("Date,Game,Ann,Ben,Winner,Snacks|@,Go,1,2,Ben,Nuts", columns=columns)[0] == ["Go Ann=1 Ben*=2"]
    assert read("Date,Game,Ann,Ben,Winner|@,Go,1,2,Ben", columns=columns[:5])[1] == []


@pytest.mark.parametrize(
    ("sheet", "plays"),
    [
        ("Date,Ann,Ben,Winner|@,50,40,Ann", ["Go Ann*=50 Ben=40"]),
        ("Date,Ann,Ben,Cem|@,1,2,|@,,2,1", ["Go Ann*#1 Ben#2", "Go Ben#2 Cem*#1"]),
        ("Date,Ann,Ben|@,5,3|@,2,4", ["Go Ann=5 Ben=3", "Go Ann=2 Ben=4"]),
        ("Game,Date,Winner|1,@,Ann|2,@,Ben", ["Go Ann*", "Go Ben*"]),
    ],
)
def test_a_log_of_one_game_takes_its_name_from_the_user(sheet, plays):
    with pytest.raises(Unreadable, match="give its name"):
        read(sheet)
    assert read(sheet, game="Go")[0] == plays


def test_columns_that_add_up_to_the_score_are_its_categories():
    _, (play,), problems = everything(
        f"Date,Game,Player,Birds,Eggs,Total,Won\n{DAY},Go,Ann,30,12,42,1\n{DAY},Go,Ben,20,,20,0\n"
    )
    assert ([(it.score, it.categories) for it in play.lineup], problems) == (
        [(42, {"Birds": 30, "Eggs": 12}), (20, {"Birds": 20})],
        [],
    )


@pytest.mark.parametrize(
    "page",
    [
        "Unauthorized. See https://boardgamegeek.com/using_the_xml_api",
        "<html><body><pre>Unauthorized. See https://boardgamegeek.com/using_the_xml_api</pre></body></html>",
        zipped({"plays.xml": "401 Unauthorized\n"}),
    ],
)
def test_a_saved_refusal_of_bgg_is_recognised(page):
    with pytest.raises(Unreadable, match="send a token"):
        everything(page)


@pytest.mark.parametrize(
    ("limit", "file", "cause"),
    [
        ("sheets.MOST_FILLED_ROWS", "Date,Game,Player\n" + f"{DAY},Go,Ann\n" * 4, "over 3 rows"),
        ("sheets.MOST_PLAYS", "Date,Game\n" + f"{DAY},Go\n" * 4, "in parts"),
        ("sheet_rows.MOST_PLAYS", "Date,Game,Player\n" + "".join(f"{DAY},{it},Ann\n" for it in "ABCD"), "in parts"),
        (
            "sheet_rows.MOST_PLAYS",
            "Date,Game,Player,Play ID\n"
            + "".join(f"{DAY},Go,{name},{n}\n" for n in range(4) for name in ("Ann", "Bo")),
            "in parts",
        ),
        ("grids.MOST_COLUMNS", f"Date,Game,Winner,Note\n{DAY},Go,Ann,x\n", "over 3 columns"),
        ("grids.LARGEST_RECORD", f"Date,Game\n{DAY},Go\n", "a row of over"),
        ("bgstats.MOST_PLAYS", '{"games": [], "plays": [1, 2, 3, 4]}', "in parts"),
        ("bgstats._MOST_VALUES", '{"games": [], "plays": [1, 2, 3, 4]}', "million values"),
        ("bgstats._LARGEST_LIST", '{"games": [{}], "plays": []}', "take over"),
        ("bgg.MOST_PLAYS", "<plays>" + '<play id="1"/>' * 4 + "</plays>", "in parts"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(monkeypatch, limit, file, cause):
    everything(file)
    monkeypatch.setattr(f"tracker.history.readers.{limit}", 3)
    with pytest.raises(Unreadable, match=cause):
        everything(file)


def test_a_title_is_guessed_in_a_language_that_only_a_catalog_has(monkeypatch):
    def with_italian(text):
        return [text.en, text.de, "Vincitore, Chi ha vinto" if text.en.startswith("winner,") else ""]

    monkeypatch.setattr(titles, "in_all_languages", with_italian)
    assert titles._titles()[titles.word_of("Chi ha vinto?")] == "winner"


def test_a_french_sheet_is_read():
    sheet = "Date;Heure;Jeu;Joueurs;Gagnant|@;20h30;Go;Ann et Ben;Ben|@;21h15;Hanabi;Ann et Ben;tout le monde"
    assert read(sheet) == (["Go Ann Ben*", "Hanabi Ann* Ben*"], [])
    first = everything(sheet.replace("|", "\n").replace("@", DAY))[1][0]
    assert (str(first.time), first.minutes) == ("20:30:00", None)
