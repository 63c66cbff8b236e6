import shutil

import pytest

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 900}
UNFOLD = """() => {
  const closed = document.querySelectorAll('details:not([open])');
  closed.forEach(each => each.open = true);
  return closed.length + document.querySelectorAll('noscript').length;
}"""
# The least contrast between any visible text and what lies behind it, as WCAG defines it.
LEAST_CONTRAST = """() => {
  const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3)
    .map(c => c / 255).map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0);
  const behind = node => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? behind(node.parentElement) : colour;
  };
  return [...document.querySelectorAll('main *')].reduce((least, node) => {
    const [a, b] = [getComputedStyle(node).color, behind(node)].map(luminance);
    return Math.min(least, (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05));
  }, 21);
}"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture(params=[(PHONE, "dark"), (DESKTOP, "light")], ids=["dark-phone", "light-desktop"])
def open_page(request, browser):
    """Opens a file with everything unfolded, and checks what every page of ours must do."""
    viewport, scheme = request.param
    page = browser.new_page(viewport=viewport, color_scheme=scheme, offline=True)
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    def open_file(path):
        page.goto(path.as_uri())
        while page.evaluate(UNFOLD):  # a section is filled when it has been opened
            page.wait_for_timeout(20)
        assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]
        assert complaints == []
        assert page.locator("script").count() == path.name.startswith("precision")
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        assert page.evaluate(LEAST_CONTRAST) >= 4.5
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (background == "rgb(255, 255, 255)") == (scheme == "light")
        return page

    yield open_file
    page.close()
