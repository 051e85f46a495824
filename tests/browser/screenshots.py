"""`make screenshots`: the README's pictures, taken from the demo."""

from tests.browser.driver import ROOT, open_demo

IMAGES = ROOT / "docs" / "images"
MOST_PRESSES = 40


def main():
    IMAGES.mkdir(exist_ok=True)
    with open_demo(seed=5) as demo:
        demo.press("Take the turn")
        demo.choose("Scattered Showers", menu="What do you do?")
        demo.choose("Cuckoos x2", menu="At whom, or what?")
        demo.choose("Grandfather", menu="Who goes next?")
        demo.press("Write post")
        demo.fill({"Your post": "Today's outlook: lightning, heavy at times."})
        demo.press("Take the turn")  # afresh, so that the panel is the newest message
        demo.screenshot(IMAGES / "panel.png", demo.message())
        demo.press("Roll")
        demo.screenshot(IMAGES / "roll.png", demo.message("Today's outlook"), demo.message("Green status d"))
        demo.view_as("GM")
        demo.run("roll attack", target="Bollard", next_="Cuckoos")
        demo.save_picture(IMAGES / "board.png", demo.message("Round 1 ·"))
    with open_demo(seed=5) as demo:
        print(f"A hero was built in {build_a_hero(demo)} presses.")
        demo.run("hero show")
        demo.save_picture(IMAGES / "sheet.png", demo.message("Green abilities"))


def build_a_hero(demo):
    """By the guided method, with the first choice at each step. Returns the count of presses."""
    demo.view_as("Bo")
    demo.run("hero build")
    for presses in range(2, MOST_PRESSES + 1):  # from 2, to count the form's Submit
        step = demo.message("A new hero")
        text = step.inner_text()
        if "Step 4 of 8" in text:
            demo.screenshot(IMAGES / "build.png", step)
        if step.locator(".select-trigger").count():
            demo.choose("")
        else:
            label = text.rpartition("\n\n")[2].splitlines()[0]
            demo.press(label)
            if label == "Join the team":
                demo.message("joins the team").wait_for()
                return presses
            if label == "Write…":
                demo.fill({"Hero name": "Tin Heron"})
    raise AssertionError(f"The hero took more than {MOST_PRESSES} presses")


if __name__ == "__main__":
    main()
