"""The languages that the user's system is set to."""

import os
import re
import sys

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def preferred_languages() -> list[str]:
    """Codes such as "ko", the most wanted first."""
    setting = next(filter(None, map(os.environ.get, VARIABLES)), None) or _display_locale()
    return [re.split("[-_.@]", name)[0].lower() for name in setting.split(":")]


if sys.platform == "win32":

    def _display_locale() -> str:
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")

else:

    def _display_locale() -> str:
        return ""
