"""`make screenshots`: the README's pictures, taken from the demo."""

from tests.browser.driver import ROOT, open_demo

IMAGES = ROOT / "docs" / "images"


def main():
    IMAGES.mkdir(exist_ok=True)
    with open_demo(seed=5) as demo:
        demo.run(
            "roll attack",
            power="Lightning",
            quality="Ranged Combat",
            target="Grandfather",
            bonuses="Leg up",
            say="Today's outlook: lightning, heavy at times.",
        )
        demo.screenshot(IMAGES / "roll.png", demo.message("Squall attacks"))
        demo.press("Cuckoos")
        demo.view_as("GM")
        demo.run("roll attack", as_="Cuckoos", target="all heroes", next_="Grandfather")
        board = demo.message("Round 1 ·")
        demo.screenshot(IMAGES / "pin.png", board)
        demo.save_picture(IMAGES / "board.png", board)


if __name__ == "__main__":
    main()
