"""`longbox demo` in Chromium, at a phone's width, for looking at cards. pytest does not run this.

    from tests.browser import open_demo

    with open_demo() as demo:                           # game="sentinel", seed=1
        demo.run("roll attack", target="Cuckoos", next_="Bollard")
        demo.view_as("Bo")                              # Ann, Bo or GM
        demo.press("Defend")                            # the newest button with this in its label
        demo.choose("Cuckoos")                          # from the newest menu, or menu="its placeholder"
        demo.fill({"Health": "32"})                     # the open form, which is then sent
        print(demo.message().inner_text())              # the newest message, or the newest with some text
        demo.screenshot("card.png", demo.message())     # with no message, the whole screen

`demo.page` is Playwright's. CHROMIUM names the browser, if it is not /usr/bin/chromium.
"""

from tests.browser.driver import open_demo

__all__ = ["open_demo"]
