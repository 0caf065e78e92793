"""The printer that the settings describe."""

from hardware.printer_profiles import PROFILES, Profile
from ui.ports.settings import Settings


def profile_of(settings: Settings) -> Profile:
    family = PROFILES[settings.printer_profile]
    return family.adjusted(
        settings.printer_columns, settings.printer_accents, settings.printer_slow, settings.printer_dark
    )
