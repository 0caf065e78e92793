"""The languages on offer and their gettext catalogues."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}
CATALOGUES = Path(__file__).parent.with_name("locale")


@cache
def translations(language: str) -> NullTranslations:
    """For `Text.render`. A catalogue is compiled as it is loaded, so there is no built copy to go stale."""
    if language == "en":
        return NullTranslations()
    import polib

    return GNUTranslations(BytesIO(polib.pofile(str(CATALOGUES / f"{language}.po")).to_binary()))
