"""Masks at the shared table: what shows, what is secret, and what follows by itself."""

from typing import Self

from longbox_rules.core.english import counted, listed
from longbox_rules.core.events import Narration
from longbox_rules.core.refusal import Refusal
from longbox_rules.masks.conditions import offer_relief
from longbox_rules.masks.effects import GM_MOVE, gain_influence
from longbox_rules.masks.missions import count_votes
from longbox_rules.masks.results import close
from longbox_rules.masks.sheet import POTENTIAL_FOR_AN_ADVANCE, Sheet
from longbox_rules.masks.state import Character, MasksPlay, MasksState


class Masks(MasksState):
    def view_for(self, viewer: int | None) -> Self:
        clocks = {key: each for key, each in self.clocks.items() if self.is_gm(viewer) or not each.hidden}
        view = super().view_for(viewer).model_copy(update={"clocks": clocks})
        if self.mission and not self.is_gm(viewer):
            known = {key: each for key, each in self.mission.requirements.items() if not each.secret}
            view.mission = self.mission.model_copy(update={"requirements": known})
        return view

    def status(self, character: Character) -> str:
        sheet = character.sheet
        parts = [listed(sheet.marked) or "nothing marked"]
        if character.is_hero:
            parts.append(f"Potential {sheet.potential} of {POTENTIAL_FOR_AN_ADVANCE}")
        elif sheet.conditions and (character.unmarked or not character.hidden):
            parts.append(f"{counted(len(character.unmarked), 'condition')} left")
        for each in character.forward:
            foe = self.characters.get(each.against or 0)
            parts.append(f"{each.value:+} forward{f' against {foe.name}' if foe else ''}")
        extras = {
            f"{sheet.gang} of {sheet.boss}": sheet.gang,
            "lost": character.lost,
            f"{character.ongoing:+} ongoing": character.ongoing,
            f"{counted(sheet.unspent_advances, 'advance')} to take": sheet.unspent_advances,
            "out of the scene": character.out_of,
        }
        return " · ".join([*parts, *(text for text, holds in extras.items() if holds)])

    def sheet_sections(self, character: Character) -> dict[str, list[str]]:
        sheet = character.sheet
        labels = (
            f"{name} {value:+}{' (locked)' * (name in sheet.locked)}" for name, value in sheet.labels.items()
        )
        conditions = sheet.conditions and f"Conditions: {listed(sheet.conditions)}"
        over = [each.name for each in self.cast if character.id in each.influenced_by]
        under = [each.name for each in self.cast if each.id in character.influenced_by]
        head = (sheet.playbook, " · ".join(labels), conditions or "", self.status(character))
        return {
            "": list(filter(None, head)),
            "Has Influence over": over,
            "Under the Influence of": under,
            "Moves": [*sheet.moves, *(line for each in sheet.playbook_moves for line in each.lines())],
            "Advances": [*sheet.advances, *["Moment of Truth unlocked"] * sheet.moment_of_truth],
        }

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        rolls = [each for each in self.rolls.values() if each.channel == channel]
        return {
            "": [f"Team: {self.team}"],
            **super().board_sections(channel),
            "Open rolls": [f"{self.someone(each.hero).name}: {each.move}, {each.total}" for each in rolls],
            "Clocks": list(map(str, self.clocks.values())),
            "Mission": self.mission.lines() if self.mission else [],
        }

    def sheet_written(self, play: MasksPlay, character: Character, old: Sheet | None) -> None:
        self._tie_gangs(character, old)
        # Adults begin with Influence over every hero.
        if character.is_hero and old is None:
            pairs = [(adult, character) for adult in self.npcs if adult.sheet.adult]
        else:
            newly_adult = character.sheet.adult and not (old and old.adult)
            pairs = [(character, hero) for hero in self.heroes if newly_adult]
        for adult, hero in pairs:
            if adult.id not in hero.influenced_by:
                gain_influence(play, adult, hero)

    def _tie_gangs(self, character: Character, old: Sheet | None) -> None:
        sheet = character.sheet
        for gang in self.gangs_of(old.name) if old else ():
            gang.sheet.boss = sheet.name
        character.lost &= bool(sheet.gang)
        if sheet.gang and sheet.boss != (old and old.boss):
            boss = self.someone(sheet.boss)
            if boss.is_hero or boss.sheet.gang or self.gangs_of(sheet.name):
                raise Refusal("A gang's boss is a villain, and not a hero or a gang.")
            sheet.boss = boss.name

    def scene_started(self, play: MasksPlay) -> None:
        self._bring_back(play.channel)

    def scene_ending(self, play: MasksPlay) -> None:
        for roll in [each for each in self.rolls.values() if each.channel == play.channel]:
            close(play, roll)
        play.close_prompts(
            lambda prompt: prompt.channel == play.channel and prompt.topic in (GM_MOVE, "loss")
        )
        self._bring_back(play.channel)
        for hero in self.heroes:
            if hero.sheet.marked:
                offer_relief(play, hero)

    def _bring_back(self, channel: int) -> None:
        for character in self.characters.values():
            if character.out_of == channel:
                character.out_of = None

    def retiring(self, play: MasksPlay, character: Character) -> None:
        if roll := self.open_roll(character):
            close(play, roll)

    def settle(self, play: MasksPlay) -> None:
        # A GM whose post is narration alone, as /say is, has made the move that was owed.
        if self.is_gm(play.user) and isinstance(play.events[-1] if play.events else None, Narration):
            play.close_prompts(lambda prompt: (prompt.topic, prompt.channel) == (GM_MOVE, play.channel))
        count_votes(play)
