"""The messages of the source, and the catalogues that translate them."""

import subprocess
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.pofile import read_po

from goose_tui.languages import CATALOGUES, DOMAIN, LANGUAGES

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
