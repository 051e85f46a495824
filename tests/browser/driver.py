"""The demo's process, a browser, and what a visitor does in the page."""

import base64
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from longbox_rules.games import DEFAULT_GAME

ROOT = Path(__file__).parents[2]
PHONE = {"width": 390, "height": 844}
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
COPY_PICTURE = """picture => {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [picture.naturalWidth, picture.naturalHeight];
    canvas.getContext("2d").drawImage(picture, 0, 0);
    return canvas.toDataURL();
}"""


@contextmanager
def open_demo(game=DEFAULT_GAME, *, seed=1):
    command = [sys.executable, "-m", "longbox", "demo", "--no-browser", f"--game={game}", f"--seed={seed}"]
    sources = os.pathsep.join(str(ROOT / folder) for folder in ("bot", "cogs", "data", "rules"))
    environment = os.environ | {"PYTHONPATH": sources}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert address, "The demo did not start"
            with sync_playwright() as playwright:
                chromium = os.environ.get("CHROMIUM", "/usr/bin/chromium")
                browser = playwright.chromium.launch(executable_path=chromium, args=LOOPBACK_ONLY)
                page = browser.new_page(viewport=PHONE, device_scale_factor=2)
                page.set_default_timeout(15_000)
                page.goto(address[0])
                yield Demo(page)
        finally:
            process.terminate()


def _box(first, last=None):
    top, bottom = first.bounding_box(), (last or first).bounding_box()
    return top | {"height": bottom["y"] + bottom["height"] - top["y"]}


class Demo:
    def __init__(self, page):
        self.page = page
        self._wait_until_ready()

    def view_as(self, name):
        picker = self.page.locator("#viewer-picker")
        [viewer] = picker.select_option(picker.locator("option", has_text=name).get_attribute("value"))
        self.page.wait_for_function("viewer => simcordPreview.viewerId === viewer", arg=viewer)
        self._wait_until_ready()

    def run(self, command, /, **options):
        """An option's trailing underscore is dropped. People and fixed choices go by their labels."""
        page = self.page
        page.locator("#channel-composer-input").fill(f"/{command}")
        page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        for name, value in options.items():
            self._set_option(name.removesuffix("_"), value)
        with self._acting():
            page.locator("#send-message").click()

    def press(self, label):
        with self._acting():
            self._timeline.get_by_role("button", name=label).last.click()

    def choose(self, option, *, menu=""):
        self._timeline.locator(".select-trigger", has_text=menu).last.click()
        apply = self.page.get_by_role("button", name="Apply")
        takes_several = apply.is_visible()
        with self._acting():
            self.page.locator(".select-option:visible", has_text=option).first.click()
            if takes_several:
                apply.click()

    def fill(self, answers):
        form = self.page.locator("#modal-root")
        for label, text in answers.items():
            form.get_by_role("textbox", name=label).fill(text)
        with self._acting():
            form.get_by_role("button", name="Submit").click()

    def message(self, containing=""):
        return self._timeline.locator("[data-message-id]", has_text=containing).last

    def screenshot(self, path, message=None, through=None):
        """The page; or a message, and all that follows it as far as `through`."""
        self.page.mouse.move(0, 0)  # a message under the pointer is highlighted
        if message is None:
            self.page.locator("#channel-timeline").evaluate("list => list.scrollTo(0, list.scrollHeight)")
            self.page.screenshot(path=path)
            return
        # Tall enough that the page's own header and composer cover none of it.
        self._resize(height=round(_box(message, through)["height"]) + PHONE["height"])
        self.page.wait_for_timeout(500)  # the list scrolls itself after a resize
        message.evaluate("message => message.scrollIntoView({block: 'center'})")
        self.page.screenshot(path=path, clip=_box(message, through))
        self._resize()

    def save_picture(self, path, message):
        """A message's picture at its full size, as a tap would show it."""
        data_url = message.locator("img").last.evaluate(COPY_PICTURE)
        Path(path).write_bytes(base64.b64decode(data_url.partition(",")[2]))

    @property
    def _timeline(self):
        return self.page.locator("#channel-message-list")

    def _set_option(self, name, value):
        page = self.page
        field = page.locator(f'.command-option-input[data-option="{name}"]')
        offered = page.locator(".command-suggestion-label")
        if not field.count():
            page.wait_for_timeout(500)  # a late answer to the last option's autocomplete would close the list
            self._wait_until_ready()
            page.locator(".command-ghost").click()
            offered.get_by_text(name, exact=True).click()
        field.fill(str(value))
        choice = offered.get_by_text(str(value), exact=True).first
        if choice.count() or page.locator(".command-popup-heading", has_text="MEMBERS").count():
            choice.click()
        else:
            field.press("Escape")
        self._wait_until_ready()

    @contextmanager
    def _acting(self):
        """Waits for the bot's answer to what the block does."""
        with self.page.expect_response(_is_a_move):
            yield
        self._wait_until_ready()

    def _resize(self, **size):
        self.page.set_viewport_size(PHONE | size)
        self.page.wait_for_timeout(300)  # the page lays itself out again after a short delay
        self._wait_until_ready()

    def _wait_until_ready(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")


def _is_a_move(response):
    sent = response.request.post_data_buffer or b""
    return re.search(rb'"kind":"(run_command|click|select|modal_submit)"', sent) is not None
