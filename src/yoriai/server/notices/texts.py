"""What the notices say. They are made from names and the result alone, which everyone may know."""

import unicodedata
from collections.abc import Sequence

from yoriai.core.data import Result, Text

_LEVELS = {"easy": "やさしい", "normal": "ふつう", "hard": "つよい"}


def person(name: str) -> Text:
    """A name on one line, without the characters that would reorder the text around it."""
    shown = "".join(
        letter
        for letter in " ".join(name.split())
        if letter == "\u200d" or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return {"en": shown, "ja": f"{shown}さん"}


def bot(level: str) -> Text:
    return {"en": f"Bot ({level})", "ja": f"ボット（{_LEVELS.get(level, level)}）"}


def turn(name: Text) -> Text:
    return {"en": f"Your move, {name['en']}.", "ja": f"{name['ja']}の手番です。"}


def ending(names: Sequence[Text], result: Result) -> Text:
    winners = [names[seat] for seat in result.winners]
    text: Text = {"en": "The game is a draw.", "ja": "引き分けです。"}
    if winners:
        text = {
            "en": f"Game over: {' and '.join(name['en'] for name in winners)} won.",
            "ja": f"{'と'.join(name['ja'] for name in winners)}の勝ちです。",
        }
    if max(result.scores) > 1:  # Otherwise the scores only repeat who won.
        ranked = sorted(zip(names, result.scores, strict=True), key=lambda pair: -pair[1])
        text["en"] += " " + ", ".join(f"{name['en']} {score}" for name, score in ranked) + "."
        text["ja"] += "、".join(f"{name['ja']} {score}点" for name, score in ranked) + "。"
    return text
