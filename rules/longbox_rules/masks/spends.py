"""Team and Influence, spent on a roll that is still open."""

from longbox_rules.core.english import possessive
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks import moves
from longbox_rules.masks.effects import add_team, lose_influence
from longbox_rules.masks.labels import has_room, read_shift, shift, unlocked_pairs
from longbox_rules.masks.moves import band_of
from longbox_rules.masks.results import HINDRANCE, change
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay, OpenRoll


def could_rise(play: MasksPlay, hero: Character, roll: OpenRoll) -> bool:
    """Whether all the Team and Influence at hand would lift the roll to a better result."""
    spenders = len(play.state.teammates(hero, play.channel)) + bool(roll.rules.label)
    swayed = [
        each for each in play.state.cast if hero.id in each.influenced_by and roll.target in (None, each.id)
    ]
    best = roll.total + min(play.state.team, spenders) + len(swayed)
    return roll.move != moves.BLOW.name and band_of(best) != roll.band


def offer_spends(play: MasksPlay, hero: Character, roll: OpenRoll) -> None:
    def offer(topic: str, spender: Character, spends: dict[str, MasksCommand]) -> None:
        options = [spend.option(label) for label, spend in spends.items()]
        spent = "Influence" if topic == "influence" else "Team"
        whose = "their" if spender is hero else possessive(hero.name)
        text = f"{spender.name} can spend {spent} on {whose} roll"
        if options:
            play.ask(
                topic, text, spender.owner, options, urgency="offer", character=spender.id, subject=roll.id
            )

    if roll.target and hero.id in play.state.someone(roll.target).influenced_by:
        offer("influence", hero, {"Spend Influence: +1": PressInfluence(actor=hero.id, over=roll.target)})
    if not play.state.team:
        return
    for mate in play.state.teammates(hero, play.channel):
        offer("help", mate, {f"{mate.name} helps: +1": Help(actor=mate.id, hero=hero.id)})
    pairs = [pair for pair in unlocked_pairs(hero) if pair[0] == roll.rules.label]
    shifts: dict[str, MasksCommand] = {
        f"Selfish: {down} → {up}": ActSelfishly(actor=hero.id, up=up, down=down)
        for up, down in pairs
        if has_room(hero, up, down)
    }
    offer("selfish", hero, shifts)


def _open_roll(play: MasksPlay, hero: Character) -> OpenRoll:
    roll = play.state.open_roll(hero)
    if roll is None:
        raise Refusal(f"{hero.name} has no open roll. One closes when its result is taken, or at their next.")
    if roll.move == moves.BLOW.name:
        raise Refusal("Nothing can be spent on a powerful blow: it counts conditions alone.")
    return roll


def _spend_team(play: MasksPlay, spender: Character, roll: OpenRoll) -> None:
    if spender.id in roll.spent_team:
        raise Refusal(f"{spender.name} has already spent Team on this roll.")
    if not play.state.team:
        raise Refusal("The Team pool is empty.")
    roll.spent_team.append(spender.id)
    play.close_prompts(
        lambda each: (
            each.topic in ("help", "selfish") and (each.subject, each.character) == (roll.id, spender.id)
        )
    )
    add_team(play, -1)


def _confirm_if_wasted(play: MasksPlay, roll: OpenRoll, step: int) -> None:
    limit, result = ("full", "full hit") if step > 0 else ("miss", "miss")
    if roll.band == limit:
        play.confirm(f"That roll is already a {result}, so {step:+} changes nothing.", "Spend it anyway")


class Help(MasksCommand):
    actor: Who = None
    hero: Who = None
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        helper = play.state.own_hero(play, self.actor)
        hero = self._in_need(play, helper) if self.hero is None else play.state.someone(self.hero)
        if hero is helper:
            raise Refusal("Help is for a teammate's roll. For your own, use /masks team selfish.")
        if helper.out_of == play.channel:
            raise Refusal(f"{helper.name} is out of the scene, and can't help.")
        roll = _open_roll(play, hero)
        _confirm_if_wasted(play, roll, 1)
        play.narrate(self.say, helper.name)
        play.title(f"{helper.name} helps {hero.name}", helper.id, hero.id)
        _spend_team(play, helper, roll)
        change(play, roll, late=[*roll.late, (helper.name, 1)])

    @staticmethod
    def _in_need(play: MasksPlay, helper: Character) -> Character:
        rolls = [each for each in play.state.rolls.values() if each.channel == play.channel]
        rollers = [each.hero for each in rolls if each.hero != helper.id]
        if len(rollers) != 1:
            how_many = "More than one teammate has" if rollers else "No teammate has"
            raise Refusal(f"{how_many} an open roll here. Name the hero that you help.")
        return play.state.someone(rollers[0])


class ActSelfishly(MasksCommand):
    actor: Who = None
    up: str
    down: str
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        up, down = read_shift(hero, self.up, self.down)
        roll = _open_roll(play, hero)
        play.narrate(self.say, hero.name)
        play.title(f"{hero.name} acts selfishly", hero.id)
        _spend_team(play, hero, roll)
        moved: dict[str, int] = {up: 1, down: -1} if has_room(hero, up, down) else {}
        shift(play, hero, up, down)
        change(play, roll, bonuses=[(name, value + moved.get(name, 0)) for name, value in roll.bonuses])


def spend_influence(play: MasksPlay, actor: Who, over: str | int) -> tuple[Character, Character]:
    holder, other = play.state.controlled(play, actor), play.state.someone(over)
    if holder.id not in other.influenced_by:
        raise Refusal(f"{holder.name} has no Influence over {other.name} to spend.")
    play.title(f"{holder.name} takes advantage of {other.name}", holder.id, other.id)
    lose_influence(play, holder, other)
    return holder, other


class PressInfluence(MasksCommand):
    """Give up Influence for a further +1 on one's own roll against that person."""

    actor: Who = None
    over: str | int

    def run(self, play: MasksPlay) -> None:
        hero, other = spend_influence(play, self.actor, self.over)
        roll = _open_roll(play, hero)
        if roll.target not in (None, other.id):
            raise Refusal(f"{hero.name}'s open roll is not aimed at {other.name}.")
        _confirm_if_wasted(play, roll, 1)
        play.close_prompts(lambda prompt: (prompt.topic, prompt.subject) == ("influence", roll.id))
        change(play, roll, late=[*roll.late, ("Influence spent", 1)])


class Undermine(MasksCommand):
    """Give up Influence to put -2 on that person's roll."""

    actor: Who = None
    over: str

    def run(self, play: MasksPlay) -> None:
        holder, other = spend_influence(play, self.actor, self.over)
        roll = _open_roll(play, other)
        _confirm_if_wasted(play, roll, HINDRANCE)
        change(play, roll, late=[*roll.late, (f"{holder.name}'s Influence", HINDRANCE)])
