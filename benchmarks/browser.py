"""The installed browsers, for the report's tests, its benchmark and its screenshot."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# Each browser's programs, of which the last is also Debian's package.
PROGRAMS = {"chromium": ["chromium"], "firefox": ["firefox", "firefox-esr"]}
_CHROMIUM_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
_FIREFOX_OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}


def locate(name: str) -> str:
    """The path of a browser. The variables CHROMIUM and FIREFOX can give it."""
    variable = name.upper()
    programs = [os.environ[variable]] if variable in os.environ else PROGRAMS[name]
    for path in filter(None, map(shutil.which, programs)):
        return path
    raise RuntimeError(
        f"no browser: {' or '.join(programs)} was not found. Install it "
        f"(apt install {PROGRAMS[name][-1]}), or set {variable} to the path of one."
    )


def launch(playwright: Playwright, name: str, preferences: dict | None = None) -> Browser:
    """`preferences` are Firefox's."""
    if name == "chromium":
        return playwright.chromium.launch(executable_path=locate(name), args=_CHROMIUM_OFFLINE)
    # This channel speaks WebDriver BiDi. The usual one needs Playwright's own build of Firefox.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=locate(name),
        firefox_user_prefs=_FIREFOX_OFFLINE | (preferences or {}),
    )
