"""What the browser tests do and look at, in ways that work in each browser."""

from urllib.parse import parse_qs, urlsplit

import pytest

PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1100, "height": 700}
# For what Playwright can emulate or observe only there.
chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def ops(page):
    return page.locator("#matrix button.name")


def state(page):
    return parse_qs(urlsplit(page.evaluate("location.href")).fragment)


def visit(page, fragment):
    """As by editing the address."""
    page.evaluate("(fragment) => location.hash = fragment", fragment)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def follow(link):
    """A click waits for frames to be drawn, which Firefox does not report without JavaScript."""
    link.press("Enter")


def top(node):
    return node.bounding_box()["y"]


def is_on_screen(node):
    """Whether it begins there."""
    return node.is_visible() and -1 <= top(node) < node.page.viewport_size["height"] - 20
