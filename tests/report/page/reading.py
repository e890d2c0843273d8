"""What the browser tests do and look at, in ways that work in each browser.

Without JavaScript, Firefox reports no frames to Playwright, whose `click` and `expect` then wait
for ever. `follow` and `reads` stand in for them.
"""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.helpers import wait_until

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


def travel(page, steps):
    """Back or Forward. In Firefox, Playwright's own would wait for a page to load."""
    arrived = "new Promise((done) => addEventListener('popstate', () => done(), {once: true}))"
    page.evaluate(f"history.go({steps}); {arrived}")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def follow(link):
    link.press("Enter")


def reads(node, words):
    """Waits until the node holds these words."""
    wait_until(lambda: words in " ".join(node.text_content().split()))


def top(node):
    return node.bounding_box()["y"]


def is_on_screen(node):
    """Whether it begins there."""
    return node.is_visible() and -1 <= top(node) < node.page.viewport_size["height"] - 20
