"""The messages of the source, and the catalogues that translate them."""

import re
import subprocess
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.pofile import read_po

from goose_tui.i18n.languages import CATALOGUES, DOMAIN, LANGUAGES

ROOT = Path(__file__).parents[2]
FOREIGN = [language for language in LANGUAGES if language != "en"]


def keyed(catalogue):
    """Each message by its context and its English forms."""
    return {(each.context, forms(each.id)): each for each in catalogue if each.id}


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


@cache
def extracted():
    command = "-m babel.messages.frontend --quiet extract -F pyproject.toml . -o"
    with NamedTemporaryFile() as template:
        subprocess.run([sys.executable, *command.split(), template.name], cwd=ROOT, check=True)
        return keyed(read_po(BytesIO(Path(template.name).read_bytes())))


def path_of(language, suffix):
    return CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}{suffix}"


@cache
def catalogue(language):
    return read_po(BytesIO(path_of(language, ".po").read_bytes()), abort_invalid=True)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{.*?\}", " ", text).lower()))


@cache
def _only_english(language):
    """The words of the originals that no translation has, but in a flag, a command or a key."""
    messages = [each for each in catalogue(language) if each.id]
    english = " ".join(text for each in messages for text in forms(each.id))
    theirs = " ".join(text for each in messages for text in forms(each.string))
    typed = r'--\S+|\w+ ?= ?\S+|\[+\w+\]+|"\w+"|goose-tui( \w+)*'
    return words_in(english) - words_in(re.sub(typed, " ", theirs))


def english_in(text, language, *allowed):
    """The English words in a text that should be in another language."""
    return sorted(
        words_in(text) & _only_english(language) - words_in(" ".join(("Ann Bob", *allowed)))
    )
