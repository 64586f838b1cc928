"""Real browsers, for the tests of pages."""

import pytest
from playwright.sync_api import sync_playwright

from tests.kit import slow

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


@pytest.fixture(scope="session")
def launch(tool):
    """The system's own Chromium or Firefox. Each starts once, when a test first asks for it."""
    started = {}

    def browser(name):
        if name not in started and name == "chromium":
            started[name] = driver.chromium.launch(executable_path=tool("chromium"), args=["--disable-quic"])
        elif name not in started:
            started[name] = driver.firefox.launch(
                channel="moz-firefox",
                executable_path=tool("firefox-esr"),
                firefox_user_prefs=FIREFOX_PREFERENCES,
            )
        return started[name]

    with sync_playwright() as driver:
        yield browser
        for running in started.values():
            running.close()


@pytest.fixture(params=["chromium", slow("firefox")])
def browser_name(request):
    """A test that needs only one is marked `parametrize("browser_name", ["chromium"])`."""
    return request.param


@pytest.fixture
def browse(launch, browser_name, file):
    """Opens HTML, or a file of it, as a Playwright page. An error in it, or any request, fails the test.

    Only Chromium takes `color_scheme`, and can `emulate_media`.
    """
    faults, pages = [], []

    def opened(html, screen=(1280, 720), **options):
        url = (file(html, f"page-{len(pages)}.html") if isinstance(html, str) else html).as_uri()
        if browser_name == "chromium":
            options |= {"offline": True, "reduced_motion": "reduce"}
        page = launch(browser_name).new_page(viewport={"width": screen[0], "height": screen[1]}, **options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or faults.append(sent.url))
        page.goto(url)
        return page

    yield opened
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def download():
    """Clicks a link, and gives the name and the bytes of the file that the browser saves."""

    def saved(page, selector):
        with page.expect_download() as started:
            page.click(selector)
        return started.value.suggested_filename, started.value.path().read_bytes()

    return saved


@pytest.fixture
def paste():
    """The text on the clipboard, as pressing Ctrl+V hands it over."""

    def pasted(page):
        page.evaluate("""() => {
            const box = document.body.appendChild(document.createElement("textarea"));
            box.onpaste = event => (window.pasted = event.clipboardData.getData("text"));
            box.focus();
        }""")
        page.keyboard.press("ControlOrMeta+v")
        return page.evaluate("pasted")

    return pasted
