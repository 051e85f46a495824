"""A roll, or any other action, chosen from menus."""

from longbox_rules.core.building.questions import Choice, Steps
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.core.roster import menus
from longbox_rules.core.state import Document
from longbox_rules.faserip.areas import Go
from longbox_rules.faserip.attacks import KINDS, Attack
from longbox_rules.faserip.contests import MOST_DETERMINATION_OFFERED, Contest
from longbox_rules.faserip.creation import ladder
from longbox_rules.faserip.d100 import CLASSIC_ATTACKS, RollChart
from longbox_rules.faserip.fights import HandOff, able_allies
from longbox_rules.faserip.harm import Pass, Stabilise
from longbox_rules.faserip.holds import Crush, Escape, Release
from longbox_rules.faserip.ranks import LADDER, Chart
from longbox_rules.faserip.sheet import FUDGE_ABILITIES, MOST_POINTS, Sheet
from longbox_rules.faserip.state import Character, FaseripPlay, FaseripState
from longbox_rules.faserip.turns import fight_of

MOST_SHIFT_OFFERED = 6


class Standing(Model):
    """What decides which actions someone is offered."""

    chart: Chart | None
    fudge: bool
    can_act: bool
    is_held: bool
    is_up: bool
    may_pass: bool
    holds: list[str]
    full_holds: list[str]
    dying: list[str]
    areas: list[str]  # that they could move to
    allies: list[str]  # who could take the turn


def _standing(play: FaseripPlay, character: Character) -> Standing:
    state, fight, ground = play.state, fight_of(play, character), play.state.grounds.get(play.channel)
    held = [(each.name, each.held.full) for each in state.cast if each.held and each.held.by == character.id]
    is_up = fight is not None and fight.up == character.id
    return Standing(
        chart=state.chart,
        fudge=state.uses_stamina(character),
        can_act=not (character.held and character.held.full),
        is_held=bool(character.held),
        is_up=is_up,
        may_pass=bool(fight) or character.loses_action or character.prone,
        holds=[name for name, _ in held],
        full_holds=[name for name, full in held if full],
        dying=[each.name for each in state.cast if each.dying and each is not character],
        areas=[each for each in ground.neighbours if each != ground.area_of(character.id)] if ground else [],
        allies=[each.name for each in able_allies(state, fight)] if fight and is_up else [],
    )


class RollFromMenus(menus.RollBuilder[Sheet]):
    KEY, TITLE, FINISH = "faserip.roll", "An action", "Play it"
    SHEET = Sheet

    def questions(self) -> Steps[None]:
        self.standing = now = Standing.model_validate(self.table[self.sheet.name])
        self.ladder = ladder(now.chart or "faserip")
        d100, fudge = not now.fudge, now.fudge and now.can_act
        deeds: list[menus.Deed] = [
            ("Roll", RollChart, d100, self._rank()),
            ("Attack", RollChart, d100 and self.others, self._chart_attack()),
            ("Contest", Contest, fudge, self._contest()),
            ("Attack", Attack, fudge and self.others, self._attack()),
            ("Escape", Escape, now.is_held, self._one_of("using", "With which?", ["Combat", "Strength"])),
            ("Crush", Crush, now.full_holds, self._one_of("target", "Whom?", now.full_holds)),
            ("Let go", Release, now.holds, self._one_of("target", "Of whom?", now.holds)),
            ("Stop someone dying", Stabilise, now.dying, self._one_of("target", "Whom?", now.dying)),
            ("Move", Go, now.areas and not now.is_held, self._one_of("to", "Where to?", now.areas)),
            ("Hand off", HandOff, now.allies, self._one_of("to", "Who goes first?", now.allies)),
            ("Pass", Pass, now.may_pass, self._nothing()),
        ]
        yield from self.ask_which_deed(deeds)

    def _nothing(self) -> Steps[None]:
        yield from ()

    def _one_of(self, field: str, text: str, names: list[str]) -> Steps[None]:
        return self.ask(field, field.capitalize(), text, [Choice(each, each) for each in names])

    def _traits(self, sheet: Sheet) -> list[Choice[str]]:
        return [Choice(f"{name} {rank.on(self.standing.chart)}", name) for name, rank in sheet.ranks.items()]

    def _rank(self) -> Steps[None]:
        return self.ask(
            "rank", "Rank", "With which ability or power?", self._traits(self.sheet) or self.ladder
        )

    def _chart_attack(self) -> Steps[None]:
        yield from self.ask_whom("target", "Whom?")
        yield from self._rank()
        yield from self._one_of("attack", "Of what kind?", list(CLASSIC_ATTACKS))
        if self.fields["attack"] != "Grapple":
            values = {name: LADDER[rank.step].value for name, rank in self.sheet.ranks.items()}
            sources = [name for name in ("Strength", *self.sheet.powers) if values.get(name)]
            yield from self._damage([Choice(f"{name}: {values[name]}", values[name]) for name in sources])

    def _damage(self, choices: list[Choice[int | None]]) -> Steps[None]:
        yield from self.ask(
            "damage", "Damage", "How much, if it hits?", [*choices, Choice("A number", None, weight=0)]
        )
        if self.fields["damage"] is None:
            yield from self.ask_for_a_number("damage", "Damage", "How much, if it hits?", MOST_POINTS)

    def _contest(self) -> Steps[None]:
        yield from self._rank()
        other = yield from self.ask_whom("target", "Against whom?", nobody="A rank")
        # A hidden sheet's abilities can be named, though not read.
        traits = (
            self._traits(other) or [Choice(each, each) for each in FUDGE_ABILITIES] if other else self.ladder
        )
        yield from self.ask("against", "Against", "Against what?", traits)

    def _attack(self) -> Steps[None]:
        yield from self.ask_whom("target", "Whom?")
        yield from self._one_of("kind", "Of what kind?", list(KINDS))
        if KINDS[self.fields["kind"]].ability == "Agility":
            yield from self._source()

    def _source(self) -> Steps[None]:
        names = [each for each in ("Strength", *self.sheet.powers) if each in self.sheet.ranks]
        choices = [Choice(f"{name} {self.sheet.ranks[name]}", name) for name in names]
        return self.ask("damage", "Damage", "What deals the damage?", [*choices, *self.ladder[1:-1]])

    def _switch(self, field: str, line: str) -> Steps[None]:
        self.fields[field] = True
        self.lines.append(line)
        yield from ()

    def extras(self) -> dict[str, menus.Extra]:
        most = min(self.sheet.determination or 0, MOST_DETERMINATION_OFFERED)
        amounts = [Choice(str(each), each) for each in range(1, most + 1)]
        hurts = self.deed is Attack and self.fields["kind"] != "Grapple"
        return {
            "shift": (
                True,
                "Rank shifts",
                self.ask_for_a_step("shift", "Shift", "How many ranks?", MOST_SHIFT_OFFERED),
            ),
            "determination": (
                amounts,
                "Spend Determination",
                self.ask("determination", "Determination", "How much?", amounts),
            ),
            "damage": (hurts, "Damage other than Strength", self._source()),
            "trick": (hurts, "A trick shot", self._switch("trick", "A trick shot, which needs Major")),
            "sweep": (hurts, "A sweep", self._switch("sweep", "A sweep, at -3 RS")),
            "free": (
                self.standing.is_up and "attack" not in self.fields,
                "Keep my action",
                self._switch("free", "Not an action"),
            ),
        }

    def command(self) -> Command:
        fields = self.deed_fields()
        if self.deed is Attack and "damage" in fields:
            fields["damage"] = str(fields["damage"])
        return self.deed.model_validate(fields)


class ChooseRoll(menus.ChooseRoll):
    STATE = FaseripState
    BUILDER = RollFromMenus
    NPCS_ROLL = True

    def table(self, play: FaseripPlay) -> Document:
        return {each.name: _standing(play, each).model_dump() for each in play.state.playable_by(play.user)}
