"""Sentences that are written once, and translated for each reader when they are shown.

`_` and `ngettext` only record a gettext message and its named arguments. A front end turns that
into a string with its viewer's `Translator`, so guests of one server can differ in language.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from gettext import NullTranslations
from itertools import groupby
from typing import Self

from goose_tui.i18n.text import fold, printable, quoted


@dataclass(frozen=True, slots=True)
class Words:
    """A gettext message with its arguments. `str` gives it in English, for logs and programs."""

    message: str
    arguments: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    count: int = 1
    touch: Text | None = None
    """What a reader with a touch screen gets instead."""
    context: str = ""

    def __str__(self) -> str:
        return ENGLISH(self)


@dataclass(frozen=True, slots=True)
class Series:
    """Whole sentences, or the items of a list, one after another."""

    separator: Words | str
    parts: tuple[Text, ...]

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        return ENGLISH(self)


class TranslatableStr(str):
    """The game's own words in a place that holds a string, such as the name of a shipped board.

    To files and programs it is their English. A translator looks the words up.
    """

    words: Text

    def __new__(cls, words: Text) -> Self:
        text = super().__new__(cls, words)
        text.words = words
        return text


Text = Words | Series | str
"""Anything that can be shown. A plain `str` is someone's own text, and is shown as written."""


class Translator:
    """One reader's language. Call it to turn any `Text` into a string."""

    def __init__(
        self, translations: NullTranslations, language: str = "en", is_for_touch: bool = False
    ) -> None:
        self.language = language
        self.translations = translations
        self.is_for_touch = is_for_touch

    @property
    def is_english(self) -> bool:
        return self.language == "en"

    @cached_property
    def for_touch(self) -> Translator:
        """The same language, for a reader who taps buttons and has no keys."""
        return Translator(self.translations, self.language, is_for_touch=True)

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return self(text.words) if isinstance(text, TranslatableStr) else text
        if isinstance(text, Series):
            return self(text.separator).join(filter(None, map(self, text.parts)))
        if self.is_for_touch and text.touch is not None:
            return self(text.touch)
        if text.plural:
            template = self.translations.ngettext(text.message, text.plural, text.count)
        elif text.context:
            template = self.translations.pgettext(text.context, text.message)
        else:
            template = self.translations.gettext(text.message)
        if not (text.arguments or text.plural):
            return template
        arguments = {
            name: self(value) if isinstance(value, Words | Series | TranslatableStr) else value
            for name, value in text.arguments
        }
        return template.format(count=text.count, **arguments)


ENGLISH = Translator(NullTranslations())


def _(message: str, /, **arguments: object) -> Words:
    """A whole sentence or label, such as `_("{name} wins!", name=name)`."""
    return Words(message, tuple(arguments.items()))


def ngettext(singular: str, plural: str, count: int, /, **arguments: object) -> Words:
    """A sentence whose form depends on a number, which it names as `{count}`."""
    return Words(singular, tuple(arguments.items()), plural, count)


def pgettext(context: str, message: str, /, **arguments: object) -> Words:
    """A message whose English has other uses too, which other languages tell apart."""
    return Words(message, tuple(arguments.items()), context=context)


def N_(message: str) -> str:  # noqa: N802 (the name that gettext's tools look for)
    """Mark a message where a library wants a plain string. `Words(message)` looks it up later."""
    return message


def press_or_tap(with_keys: Words, with_buttons: Text) -> Words:
    """Words that name a key, and those for a reader who has buttons to tap, which may be none."""
    return replace(with_keys, touch=with_buttons)


# French has a space before these.
COLON, SEMICOLON = pgettext("separator", ": "), pgettext("separator", "; ")
_SOUND_OF_I = re.compile("(?i)h?[ií](?![aeou])")  # before which Spanish has another "and"
_MARKS = {".": pgettext("decimal mark", "."), ",": pgettext("thousands separator", ",")}


def figure(number: float, form: str) -> Series:
    """A number in one of Python's formats, such as `.1%`, with the reader's decimal mark."""
    parts = re.split("([.,])", format(number, form))
    return series("", (_MARKS.get(part, part) for part in parts))


def series(separator: Words | str, parts: Iterable[Text | int]) -> Series:
    """The parts that are not empty, with a separator between them."""
    texts = (str(part) if isinstance(part, int) else part for part in parts)
    return Series(separator, tuple(text for text in texts if text))


def sentences(*parts: Text) -> Series:
    """Whole sentences as one paragraph."""
    return series(" ", parts)


def listed(items: Iterable[Text | int], most: int | None = None) -> Text:
    """`a, b and c`, or `a, b and 5 more` if there are many more than `most`."""
    parts = series(", ", items).parts
    if most and (rest := len(parts) - most) > 1:
        shown = series(", ", parts[:most])
        return ngettext("{items} and {count} more", "{items} and {count} more", rest, items=shown)
    if len(parts) < 2:
        return series("", parts)
    both = {"items": series(", ", parts[:-1]), "last": parts[-1]}
    if type(parts[-1]) is str and _SOUND_OF_I.match(parts[-1]):
        return pgettext("before a name like Inés or Hilda", "{items} and {last}", **both)
    return _("{items} and {last}", **both)


def either(items: Iterable[Text | int]) -> Text:
    """`a, b or c`."""
    parts = series(", ", items).parts
    if len(parts) < 2:
        return series("", parts)
    return _("{items} or {last}", items=series(", ", parts[:-1]), last=parts[-1])


def suggestion(wrong: str, choices: Iterable[str]) -> Text:
    """Sentences that name the nearest right word, if one is near, and all the choices."""
    options = list(choices)
    words = [each for each in options if not each.isdecimal()]
    near = get_close_matches(fold(wrong)[:80], words, n=1, cutoff=0.5)
    return sentences(
        _("Did you mean {word}?", word=quoted(near[0])) if near else "",
        _("Choose from {choices}.", choices=either(_spans(map(printable, options)))),
    )


def _spans(options: Iterable[str]) -> Iterator[Text]:
    """The options, with `1 to 9` in place of many that only count up."""

    def span(numbered: tuple[int, str]) -> object:
        match = re.fullmatch(r"(\d+)(.*)", numbered[1])
        return (int(match[1]) - numbered[0], match[2]) if match else numbered

    for _span, numbered in groupby(enumerate(options), span):
        run = [option for _number, option in numbered]
        yield from [_("{least} to {most}", least=run[0], most=run[-1])] if run[3:] else run
