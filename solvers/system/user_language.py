"""The display language of Windows, which gettext does not look at."""

import os
import sys

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # those that gettext reads


def display_languages() -> list[str] | None:
    """Such as ["ko_KR"]. None where the environment decides, as it does on any other system."""
    if sys.platform == "win32" and not any(map(os.environ.get, VARIABLES)):
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "C")]
    return None
