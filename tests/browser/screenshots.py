"""`make screenshots`: the README's pictures, taken from the demo."""

from tests.browser.driver import ROOT, open_demo

IMAGES = ROOT / "docs" / "images"


def main():
    IMAGES.mkdir(exist_ok=True)
    with open_demo(seed=5) as demo:
        demo.press("Take the turn")
        demo.choose("Scattered Showers", menu="What do you do?")
        demo.choose("Cuckoos x2", menu="At whom, or what?")
        demo.choose("Grandfather", menu="Who goes next?")
        demo.press("Write post")
        demo.fill({"Your post": "Today's outlook: lightning, heavy at times."})
        demo.press(
            "Take the turn"
        )  # afresh, since the page shows a menu's preset pick only when it is first drawn
        demo.screenshot(IMAGES / "panel.png", demo.message())
        demo.press("Roll")
        demo.screenshot(IMAGES / "roll.png", demo.message("Green status d"))
        demo.view_as("GM")
        demo.run("roll attack", target="Bollard", next_="Cuckoos")
        demo.save_picture(IMAGES / "board.png", demo.message("Round 1 ·"))


if __name__ == "__main__":
    main()
