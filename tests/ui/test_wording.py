"""What the game says in each language is what its players say."""

import re

import pytest

from cardak.engine.cards import DECK, read_card, read_cards
from cardak.engine.local_notation import cards_notation
from cardak.engine.pineapple.scoring import Pairing
from cardak.engine.setups import STOCK
from cardak.engine.tiles import TileSet
from cardak.present.cards import card_name, inline_card
from cardak.present.games import labels
from cardak.present.language import LANGUAGES, tr
from cardak.present.phrases import with_piece
from cardak.present.pineapple.questions import account
from cardak.present.pineapple.words import holding_text
from cardak.present.setups import area_title
from cardak.present.tiles import inline_tile, tile_name
from cardak.session.position import Position
from cardak.storage.settings import Settings
from cardak.ui.table.chips import with_chips
from cardak.ui.table.hint_panel import cost_text
from cardak.web.languages import in_language
from tests.ui.test_languages import CODES, book, sources

pytestmark = pytest.mark.usefixtures("qapp")

TILES = TileSet("B9")
#: Words that the game does not use, each with a pattern for the files in which that holds.
RETIRED = {
    "en": {r"times in 100, and|Points lost:|\(payer|\b[YBKR]\d+\b(?!M)": ""},
    "tr": {
        r"[Ee]v kural|^En iyi seri$|Şunu at|’|(Usta|Fantezi)'": "",
        r"\b[Dd]este": "okey/|tile",
    },
    "ru": {
        r"[Тт]етрад|\b[Чч]ас(ы|ов)\b|Что не вышло|плательщик|из 100|Без конца|Сыграть всю": "",
        r"[Сс]дающ|индикатор|особое правило|^Закончить$|Выйти из-за стола": "",
        r"[Зз]акончи(ть|те)\b|до конца %n|к концу,": "okey/|differences|drills|setups",
        r"[Оо]ткры(ться|лся|лись|ти[еяию])|[Оо]ткройтесь": "okey/",
        r"[Тт]ройк[аиу](?! треф)": "pineapple/(?!words)",
    },
    "pl": {
        r"[Pp]odci[ęnąe]|[Pp]ol[eua] pukania": "",
        r"[Gg]rup|[Rr]eszt(?![ąę] (dzielą|bierze))|[Ll]uźn": "/gin/",
    },
}
#: A piece's name in brackets, to dodge its case, and English initials as something to type.
DODGES = r"\(\{(tile|card|piece|other)\}\)|\b[YBKR]\d+\b(?!M)|\b[AKQJ][shdc] [AKQJ][shdc]\b|\bQs\b"


@pytest.mark.parametrize("code", LANGUAGES)
def test_retired_words_stay_out(code):
    texts = book(code) if code in CODES else {source: [source.text] for source in sources()}
    retired = RETIRED[code] | ({DODGES: ""} if code in CODES else {})
    found = [
        form
        for source, files in sources().items()
        for words, where in retired.items()
        if any(re.search(where, file) for file in files)
        for form in texts.get(source, ())
        if re.search(words, form)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "You discard the red 13. You discard the okey. You discard the queen of spades."),
        ("tr", "Kırmızı 13'ü attın. Okeyi attın. Maça kızı attın."),
        ("ru", "Вы сбрасываете красную 13. Вы сбрасываете окей. Вы сбрасываете даму пик."),
        ("pl", "Zrzucasz czerwoną 13. Zrzucasz okeya. Zrzucasz damę pik."),
    ],
)
def test_a_piece_stands_in_its_case(code, expected):
    with in_language(code):
        names = tile_name(TILES.read("R13")), tile_name(TILES.okey), card_name(read_card("Qs"))
        assert " ".join(tr("You discard the {piece}.", piece=name) for name in names) == expected


@pytest.mark.parametrize(
    ("code", "spoken", "drawn"),
    [
        ("en", "discard red 13, take queen of spades", "discard [13], take [Q]"),
        ("tr", "kırmızı 13'ü at, maça kızı al", "[13]'ü at, [Q]'ı al"),
        ("ru", "сбросить красную 13, взять даму пик", "сбросить [13], взять [Q]"),
        ("pl", "zrzuć czerwoną 13, weź damę pik", "zrzuć [13], weź [Q]"),
    ],
)
def test_a_picture_of_a_piece_stands_where_its_name_would(code, spoken, drawn):
    with in_language(code):
        phrases = [
            with_chips(
                with_piece(tr("discard {piece}"), inline_tile(TILES.read("R13"))), Settings()
            ),
            with_chips(with_piece(tr("take {piece}"), inline_card(read_card("Qs"))), Settings()),
        ]

    def picture(part):
        return part if isinstance(part, str) else f"[{part.index}]{part.suffix}"

    for form, expected in ((str, spoken), (picture, drawn)):
        assert ", ".join(" ".join(map(form, phrase)) for phrase in phrases) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "Three threes; Pair of twos; Straight to the eight; Flush to the king; Ace high"),
        ("tr", "Üç üçlü; İkili çifti; Sekizliye kadar kent; Papaza kadar floş; As yüksek"),
        ("ru", "Сет троек; Пара двоек; Стрит до восьмёрки; Флеш до короля; Старшая\u00a0— туз"),
        ("pl", "Trójka trójek; Para dwójek; Strit do ósemki; Kolor do króla; Wysoka karta, as"),
    ],
)
def test_poker_hands_have_their_players_names(code, expected):
    boxes = "3s 3d 3h", "2s 2d 9h", "4s 5d 6h 7h 8c", "2h 5h 9h Jh Kh", "As 4d"
    with in_language(code):
        assert "; ".join(holding_text(read_cards(box)) for box in boxes) == expected


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_card_can_be_typed_as_the_game_names_it(code):
    with in_language(code):
        for cards in zip(DECK, reversed(DECK), strict=True):
            assert read_cards(cards_notation(" ".join(map(card_name, cards)), code)) == cards


def test_the_analysis_board_calls_the_stock_as_the_table_does():
    with in_language("tr"):
        names = [area_title(STOCK, Position.empty(game)) for game in ("okey", "gin")]
    assert names == ["Orta", "Deste"]


def test_a_payment_is_a_sentence():
    pairing = Pairing((0, 1), (1, 1, 0), None, (0, 4), (False, False), -5, due=-5, paid=-5)
    with in_language("ru"):
        paid = [account(pairing, ["Аня", "Джавит"], me)[-1] for me in (0, 1)]
    assert paid == ["Вы платите 5 кушей.", "Аня платит 5 кушей."]


def test_small_points_get_a_second_decimal(launch):
    launch()
    costs = [cost_text(0.04, 0.01, labels(game).decimals) for game in ("classic_okey", "okey")]
    assert costs == ["costs 0.04", "too close to call"]
