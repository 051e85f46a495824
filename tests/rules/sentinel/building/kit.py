"""Building heroes without Discord: by chance, or from a script of answers."""

from longbox_rules.core.building.progress import BuildDraft, Progress, build_by_chance
from longbox_rules.core.names import find
from longbox_rules.sentinel.builders.hero.builder import HeroBuilder
from tests.support.dice import LoadedDice


def seeded_hero(seed, **wanted):
    """Odd seeds are guided, unless a choice is named."""
    method = "Guided" if seed % 2 and not wanted else "Constructed"
    topics = {topic.replace("_", " ").capitalize(): name for topic, name in wanted.items()}
    return build_by_chance(HeroBuilder, seed, {"Method": method, **topics}).sheet()


class Script(Progress):
    def __init__(self, kind=HeroBuilder, faces=(), given=None):
        self.faces = faces
        super().__init__(kind, BuildDraft(seed=1, given=given or {}))

    def dice(self):
        return LoadedDice(*self.faces)

    @property
    def labels(self):
        return [choice.label for choice in self.question.choices]

    @property
    def sheet(self):
        return self.builder.sheet()

    def choose(self, *answers):
        """Each is the start of a label, a list of those, or a form's answers as {label: text}."""
        for each in answers:
            if isinstance(each, dict):
                assert each.keys() <= {blank.label for blank in self.question.blanks}, self.question
                self.answer(*(each.get(blank.label, blank.suggestion) for blank in self.question.blanks))
            else:
                typed = [each] if isinstance(each, str) else each
                self.answer(*(find(one, self.labels, self.question.topic) for one in typed))
        return self


def running_example():
    """The choices and rolls of the book's example hero (pp. 49-114), as far as the names."""
    return Script(faces=(6, 8, 7, 6, 3, 10, 8, 2, 1, 9, 4)).choose(
        *("Guided", "Anachronistic", "History", "Ranged Combat", "Principle of the Time Traveler"),
        *("Tech Upgrades", "Power Suit", "Signature Weaponry", "Signature Vehicle"),
        *("Energy Burst with Signature Weaponry", "Recharge with Power Suit", "Organi-Hack with Power Suit"),
        *("Reality Shaper", "Self-Discipline", "Awareness", "Postcognition"),
        *(
            "Probability Insight with Power Suit",
            "Not Quite Right",
            "Never Happened",
            "Principle of Whispers",
        ),
        *("Lone Wolf", "History"),
        *("Postcognition", "Give Time", "Self-Discipline", "Final Wrath"),
        *("Another Red ability", "Signature Vehicle", "Quick Exit"),
        "Roll a d8",
    )


def named_example():
    return running_example().choose(
        {
            "Hero name": "Yesterday Kid",
            "Alias": "Nell Okafor",
            "Roleplaying quality": "Stranded Marshal",
            "What is your Signature Weaponry?": "Hourglass Pistol",
            "What is your Signature Vehicle?": "Clockwork Mule",
        },
        "Rename powers",
        {"Power Suit": "Brass Gauntlet"},
        {},
        "Rename abilities",
        {"Recharge": "Second Wind"},
        {"Quick Exit": "Giddy Up"},
        "Done",
    )
