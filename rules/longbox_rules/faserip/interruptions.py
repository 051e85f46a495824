"""Catching and interposing. Each comes before an attack's level is named, and costs the next action."""

from longbox_rules.core.english import possessive
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.faserip.areas import are_together
from longbox_rules.faserip.contests import Outcome, contest
from longbox_rules.faserip.harm import begin_action, take_hit
from longbox_rules.faserip.holds import oppose
from longbox_rules.faserip.state import Character, FaseripPlay, Move, OpenAttack, tell_hidden_rank
from longbox_rules.faserip.turns import fight_of

OFFER = "interrupt"


def launch(play: FaseripPlay, attack: OpenAttack, determination: int = 0) -> None:
    """Contest an attack against whoever is now its target."""
    attacker, target = play.state.someone(attack.attacker), play.state.someone(attack.target)
    play.state.attacks[attack.id] = attack
    tell_hidden_rank(play, target, attack.defence)
    odds = f"{attack.offence} against {attack.defence} {target.rank_text(attack.defence)}"
    hit = Command.of(attack.hit)
    assert isinstance(hit, Outcome)
    oppose(play, attacker, target, "attack", odds, hit, determination)
    if determination:  # it still counts if someone interposes, and the attack is rolled again
        attack.offence += f" with {determination} Determination"


def offer_interruptions(play: FaseripPlay, attack: OpenAttack) -> None:
    """Buttons for the heroes who could. An NPC does it by command."""
    attacker, target = play.state.someone(attack.attacker), play.state.someone(attack.target)
    fight = fight_of(play, target)
    for hero in map(play.state.someone, fight.side_of(target.id) if fight else ()):
        is_able = hero.can_take_a_turn and not (hero.held and hero.held.full)
        if not (hero.is_hero and is_able and "Agility" in hero.sheet.abilities) or hero.id == attack.attacker:
            continue
        if hero is target and attack.is_ranged:
            option = Catch(actor=hero.id, attack=attack.id).option(f"{hero.name} catches")
        elif hero is not target and are_together(play, hero, target):
            option = Interpose(actor=hero.id, attack=attack.id).option(f"{hero.name} interposes")
        else:
            continue
        deed = "catch" if hero is target else f"shield {target.name} from"
        text = f"{hero.name} can give up their next action to {deed} {possessive(attacker.name)} attack"
        play.ask(OFFER, text, hero.owner, [option], urgency="offer", character=hero.id, subject=attack.id)


def require_uninterrupted(play: FaseripPlay, attack: OpenAttack) -> None:
    for prompt in play.state.prompts.values():
        if attack.interruption and prompt.subject == attack.interruption:
            raise Refusal(f"This comes first. {prompt.text}")


def close(play: FaseripPlay, attack: OpenAttack) -> None:
    del play.state.attacks[attack.id]
    play.close_prompts(lambda prompt: prompt.subject == attack.id)


def drop_stale_attacks(play: FaseripPlay) -> None:
    """Those whose contest has been dropped, as at the end of a scene."""
    contested = {each.subject for each in play.state.prompts.values() if each.topic != OFFER}
    for attack in [each for each in play.state.attacks.values() if each.id not in contested]:
        close(play, attack)


class Interruption(Move):
    attack: int | None = None
    shift: int = 0
    determination: int = 0
    actor: Who = None
    say: str | None = None

    def open_attacks(self, play: FaseripPlay) -> list[OpenAttack]:
        here = (each for each in play.state.attacks.values() if each.channel == play.channel)
        return [each for each in here if self.attack in (None, each.id)]

    def attempt(
        self, play: FaseripPlay, character: Character, deed: str, against: str, outcome: "Interrupted"
    ) -> None:
        if attack := play.state.attacks.get(outcome.attack or 0):
            require_uninterrupted(play, attack)
            attack.interruption = outcome.id
        shifts = [("", self.shift), *begin_action(character)]
        character.loses_action = True
        play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == (OFFER, character.id))
        odds = f"Agility {character.rank_text('Agility', shifts)} against {against}"
        play.fact(f"{odds}. It takes their next action.")
        tell_hidden_rank(play, character, "Agility", shifts)
        # A button has no way to offer Determination, so the contest asks.
        spent = None if isinstance(self.actor, int) else self.determination
        contest(play, character, f"{possessive(character.name)} {deed}", odds, outcome, spent)


class Interrupted(Outcome):
    id: int
    character: int
    attack: int | None = None

    def subject(self) -> int:
        return self.id


class Interpose(Interruption):
    target: str | None = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        shielded = play.state.someone(self.target).id if self.target else None
        attacks = [
            each
            for each in self.open_attacks(play)
            if character.id not in (each.attacker, each.target) and shielded in (None, each.target)
        ]
        if not attacks:
            raise Refusal(
                "You interpose in an attack on someone else, before its level is named. None is open."
            )
        if len({each.target for each in attacks}) > 1:
            raise Refusal("Several people are under attack. Name the one you shield as the target.")
        target = play.state.someone(attacks[0].target)
        if not are_together(play, character, target):
            raise Refusal(f"To interpose, {character.name} must be in the same area as {target.name}.")
        play.narrate(self.say, character.name)
        attacker = play.state.someone(attacks[0].attacker)
        title = f"{character.name} tries to shield {target.name} from {attacker.name}"
        play.title(title, character.id, target.id)
        outcome = Interposed(id=play.state.new_id(), character=character.id, attack=attacks[0].id)
        self.attempt(play, character, "interposing", "Average", outcome)


class Interposed(Interrupted):
    def run(self, play: FaseripPlay) -> None:
        character, attack = play.state.someone(self.character), play.state.attacks.get(self.attack or 0)
        play.title(f"{character.name} interposes: {self.level}", character.id)
        if attack is None:
            play.fact("That attack is over.")
        elif self.level == "Failure":
            play.fact(
                f"Too late. The attack on {play.state.someone(attack.target).name} goes ahead.", tone="bad"
            )
        else:
            close(play, attack)
            attack.target, attack.cannot_miss = character.id, self.level == "Moderate"
            play.fact(
                f"The attack is on {character.name}{', and is at least Moderate' * attack.cannot_miss}."
            )
            launch(play, attack)


class Catch(Interruption):
    """Of what is thrown or fired at them; or else, of something that falls."""

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        attack = next(
            (each for each in self.open_attacks(play) if each.target == character.id and each.is_ranged), None
        )
        if self.attack and attack is None:
            raise Refusal(f"That attack is no longer on {character.name}.")
        if attack is None:
            play.confirm(
                f"No ranged attack on {character.name} is open. "
                "Catching something else takes their next action.",
                "Catch something else",
            )
        what = f"the attack from {play.state.someone(attack.attacker).name}" if attack else "something"
        play.narrate(self.say, character.name)
        play.title(f"{character.name} tries to catch {what}", character.id)
        outcome = Caught(id=play.state.new_id(), character=character.id, attack=attack.id if attack else None)
        self.attempt(play, character, "catch", "its speed", outcome)


class Caught(Interrupted):
    def run(self, play: FaseripPlay) -> None:
        character, attack = play.state.someone(self.character), play.state.attacks.get(self.attack or 0)
        play.title(f"{possessive(character.name)} catch: {self.level}", character.id)
        if self.level == "Failure":
            play.fact(
                f"It is not caught{', and the attack is at least Moderate' * bool(attack)}.", tone="bad"
            )
            if attack:
                attack.cannot_miss = True
            return
        if attack:
            close(play, attack)
        if self.at_least_major:
            play.fact("A smooth catch, and no damage.", tone="good")
        elif attack is None:
            play.fact(f"An awkward catch. {character.name} chooses: they take the fall's damage, or it does.")
        else:
            play.fact("An awkward catch.", tone="mixed")
            spared = Absorb(character=character.id).option("The object")
            taken = Absorb(character=character.id, damage=attack.damage, edged=attack.edged)
            options, text = [spared, taken.option(character.name)], "Which takes the damage?"
            play.ask("catch", text, character.owner, options, default=spared, character=character.id)


class Absorb(Move):
    character: int
    damage: int | None = None  # None where the object takes it
    edged: bool = False

    def run(self, play: FaseripPlay) -> None:
        character = play.state.someone(self.character)
        if self.damage is None:
            play.fact(f"What {character.name} caught takes the damage.", character.id)
        else:
            take_hit(play, character, self.damage, edged=self.edged)
