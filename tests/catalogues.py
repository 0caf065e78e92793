"""Brings the catalogues up to date with the source: python -m tests.catalogues [LANGUAGE...]

New messages are added untranslated, and those that have left the source are dropped.
"""

import sys
from functools import cache
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

from ui.art.languages import CATALOGUES, LANGUAGES

ROOT = Path(__file__).parent.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
_PLURALS = {"fr": "n > 1"}


@cache
def messages():
    """Each message of the source, with its plural, the first file that has it, and any comment for translators."""
    found = {}
    for path in sorted(path for package in ("engine", "ui", "device") for path in (ROOT / package).rglob("*.py")):
        calls = extract_from_file("python", path, {"say": None, "say_n": (1, 2)}, ["Translators:"])
        for _, message, comments, _ in calls:
            singular, plural = message if isinstance(message, tuple) else (message, "")
            found.setdefault((singular, plural), (path.relative_to(ROOT).as_posix(), " ".join(comments)))
    return found


def update(language):
    path = CATALOGUES / f"{language}.po"
    old = {(entry.msgid, entry.msgid_plural): entry for entry in (polib.pofile(str(path)) if path.exists() else ())}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = "Model-written translation. No native speaker has reviewed it."
    catalogue.metadata = {
        "Project-Id-Version": "lost-species-companion",
        "Last-Translator": "model-written",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals=2; plural=({_PLURALS.get(language, 'n != 1')});",
    }
    for (singular, plural), (file, comment) in messages().items():
        blank = polib.POEntry(msgid=singular, msgid_plural=plural, msgstr_plural={0: "", 1: ""} if plural else {})
        entry = old.get((singular, plural), blank)
        entry.occurrences, entry.comment = [(file, "")], comment
        catalogue.append(entry)
    catalogue.save(str(path))
    print(f"{language}: {len(catalogue.untranslated_entries())} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    for each in sys.argv[1:] or TRANSLATED:
        update(each)
