"""The game's own translations, for pages whose language is not the host's."""

from contextlib import AbstractContextManager
from functools import cache

from PySide6.QtCore import QTranslator

from cardak.assets import resource
from cardak.present.language import CONTEXT, Catalogue, speaking


def in_language(code: str) -> AbstractContextManager[None]:
    return speaking(code, _catalogue(code))


@cache
def _catalogue(code: str) -> Catalogue | None:
    translator = QTranslator()
    if not translator.load(f"{CONTEXT}_{code}", str(resource("translations"))):
        return None

    def translate(text: str, sense: str | None, count: int) -> str:
        translated = translator.translate(CONTEXT, text, sense, count) or text
        return translated.replace("%n", str(count))

    return translate
