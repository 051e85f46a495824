"""An action chosen from menus. Its cards are picked afterwards, from the hand."""

from longbox_rules.core.building.questions import Choice, Steps, pick_several
from longbox_rules.core.roster import menus
from longbox_rules.core.state import Document
from longbox_rules.saga.actions import DIFFICULTIES, Act
from longbox_rules.saga.combat import Attack, Dodge
from longbox_rules.saga.magic import CAST_WITH, SCHOOLS, Cast, GivePoints
from longbox_rules.saga.sheet import ABILITIES, HIGHEST_NUMBER, Sheet
from longbox_rules.saga.state import SagaPlay, SagaState

MOST_BONUS_OFFERED = 8
_UNNAMED_DIFFICULTIES = (20, 28, 32)


class ActionFromMenus(menus.RollBuilder[Sheet]):
    KEY, TITLE, FINISH = "saga.action", "An action", "Play it"
    SHEET = Sheet

    def questions(self) -> Steps[None]:
        scores, is_marvel = self.sheet.scores, self.table["deck"] == "Marvel"
        schools = [name for name, (art, _) in SCHOOLS.items() if CAST_WITH[art] in scores]
        points, cards = self.table["to give"].get(self.sheet.name, (0, []))
        deeds: list[menus.Deed] = [
            ("Try something", Act, True, self._try()),
            ("Attack", Attack, self.others, self._attack()),
            ("Dodge", Dodge, self.others, self._dodge()),
            ("Cast a spell", Cast, schools and not is_marvel, self._cast(schools)),
            ("Give spell points", GivePoints, points and self.others, self._give_points(points)),
            ("Give life", GivePoints, cards, self._give_life(cards)),
        ]
        yield from self.ask_which_deed(deeds)

    def _ability(self) -> Steps[None]:
        choices = [Choice(f"{name} {score}", name) for name, score in self.sheet.scores.items()]
        return self.ask(
            "ability", "Ability", "With which ability or power?", choices or [Choice("Strength", "Strength")]
        )

    def _try(self) -> Steps[None]:
        yield from self._ability()
        named = {number: f"{name.capitalize()} ({number})" for name, number in DIFFICULTIES.items()}
        numbers = sorted([*named, *_UNNAMED_DIFFICULTIES])
        choices = [Choice(named.get(each, str(each)), str(each)) for each in numbers]
        yield from self.ask("difficulty", "Difficulty", "How hard does the Narrator say it is?", choices)

    def _attack(self) -> Steps[None]:
        yield from self.ask_whom("target", "Whom?")
        yield from self._ability()

    def _dodge(self) -> Steps[None]:
        yield from self.ask_whom("attacker", "Who attacks?")

    def _cast(self, schools: list[str]) -> Steps[None]:
        choices = [Choice(name, name, category=SCHOOLS[name][0].capitalize()) for name in schools]
        yield from self.ask("school", "School", "Of which school or sphere?", choices)
        yield from self.ask_for_a_number("cost", "Cost", "What does the spell cost?", HIGHEST_NUMBER)
        yield from self.ask_whom("target", "Who resists it?", nobody="Nobody")

    def _give_points(self, most: int) -> Steps[None]:
        yield from self.ask_whom("to", "Which magician?")
        yield from self.ask_for_a_number("amount", "Spell points", f"How many, of your {most}?", most)

    def _give_life(self, hand: list[str]) -> Steps[None]:
        yield from self.ask_whom("to", "Which magician?", [*self.others, self.sheet])
        text = "Each gives twice its value in spell points, and is not replaced."
        cards = yield from pick_several("Cards", text, [Choice(each, each) for each in hand], 1, len(hand))
        self.fields["cards"] = ", ".join(cards)
        self.lines.append(f"Cards: {self.fields['cards']}")

    def _against(self, field: str) -> Steps[None]:
        """What the other side uses. A hidden sheet's abilities can be named, though not read."""
        other = next((each for each in self.others if each.name == self.fields.get(field)), None)
        if other:
            names = other.scores or ABILITIES[self.table["deck"], other.kind]
            choices = [Choice(name, name) for name in names]
            yield from self.ask("against", "Against", f"What does {other.name} use?", choices)

    def _opponent(self) -> Steps[None]:
        yield from self.ask_whom("opponent", "Who resists?")
        yield from self._against("opponent")

    def extras(self) -> dict[str, menus.Extra]:
        skills = [Choice(name, name) for name in self.sheet.skills]
        aimed = {Dodge: "attacker", Cast: "target"}.get(self.deed, "")
        damage = self.ask_for_a_number("damage", "Damage", "How much, if it hits?", HIGHEST_NUMBER)
        bonus = self.ask_for_a_step("bonus", "Bonus", "What is added to the total?", MOST_BONUS_OFFERED)
        free = self.ask_for_a_number("free", "Free points", "From a site or a component?", HIGHEST_NUMBER)
        return {
            "skill": (skills, "A skill", self.ask("skill", "Skill", "Which applies?", skills)),
            "opponent": (self.deed is Act and self.others, "An opponent", self._opponent()),
            "against": (self.fields.get(aimed), "What they use", self._against(aimed)),
            "damage": (self.fields.get(aimed), "Damage", damage),
            "free": (True, "Free spell points", free),
            "bonus": (True, "A bonus or penalty", bonus),
        }


class ChooseAction(menus.ChooseRoll):
    STATE = SagaState
    BUILDER = ActionFromMenus

    def table(self, play: SagaPlay) -> Document:
        """With the spell points, and the cards, that each of the user's heroes could give a magician."""
        state = play.state
        lives = state.hands_held_by(play.user) if "life" in state.magic.values() else []
        to_give = {
            each.name: (each.spell_points, list(map(str, state.hand(each))) if each in lives else [])
            for each in state.playable_by(play.user)
            if not state.is_marvel
        }
        return {"deck": state.deck.name, "to give": to_give}
