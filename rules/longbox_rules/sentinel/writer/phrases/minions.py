"""Making minions, and what is done with them."""

from longbox_rules.core.english import counted
from longbox_rules.sentinel.effects.foes.minion_saves import DropASize, RerollSaves, SplitInTwo
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize, Degraded
from longbox_rules.sentinel.effects.foes.saves import KeepSize
from longbox_rules.sentinel.effects.groups.control import Reinforce, TakeControl
from longbox_rules.sentinel.effects.groups.dice import DiceOf, RemoveMinions, RollTheirDice
from longbox_rules.sentinel.effects.kinds import Value
from longbox_rules.sentinel.effects.minions import MakeMinions, SizeOfDie, SizeOfStatus
from longbox_rules.sentinel.effects.standing.other_dice import LargestPower
from longbox_rules.sentinel.effects.values import Number, PoolDice, SizeByChart
from longbox_rules.sentinel.writer.english import Unwritable, a, always, english, spelt
from longbox_rules.sentinel.writer.phrases.people import possessive


def so_many(count: Value, what: str) -> str:
    if isinstance(count, Number):
        return a(what) if count.number == 1 else f"{spelt(count.number)} {what}s"
    return f"a number of {what}s equal to {english(count)}"


@english.register
def _size_of_die(node: SizeOfDie) -> str:
    return english(PoolDice((node.die,)))


@english.register
def _size_of_status(node: SizeOfStatus) -> str:
    smaller = "one die size smaller than " * (node.steps < 0)
    return f"{smaller}your status die{' (including the new minion)' * node.with_one_more}"


@english.register
def _make(node: MakeMinions) -> str:
    size, count = node.size, node.count
    if isinstance(size, SizeByChart) and node.more_sizes:
        first, second = (english(each.find(PoolDice)[0]) for each in (size, *node.more_sizes))
        making = f"make a minion with {first} and another with {second}"
    elif isinstance(size, SizeByChart):
        making = f"make a minion with {english(size.result)}"
    elif isinstance(size, Number):
        making = f"summon {so_many(count, f'd{size.number} {node.kind}')}"
    elif isinstance(size, SizeOfDie | SizeOfStatus):
        making = f"summon {so_many(count, node.kind)}, of a size equal to {english(size)}"
    elif isinstance(size, LargestPower):
        making = f"create a minion with {possessive(size.who)} largest power die"
    else:
        raise Unwritable(repr(node))
    they = "it" if count == Number(1) and not node.more_sizes else "they"
    more = {
        f"pick one basic action that {they} can take": node.action == "chosen",
        "it acts now": node.acts_now,
        "you can have only one such minion at a time": node.only_one,
    }
    return "; ".join([making, *(words for words, is_so in more.items() if is_so)])


@english.register
def _remove(node: RemoveMinions) -> str:
    return f"destroy {english(node.who)}"


@english.register
def _take_control(node: TakeControl) -> str:
    more = {
        "If you are Out, you lose control of it": node.ends_when_out,
        "You can release it at any time": node.can_release,
    }
    return ". ".join(
        [f"seize control of {english(node.who)}", *(words for words, is_so in more.items() if is_so)]
    )


@english.register
def _change_size(node: ChangeSize) -> str:
    if node.to:
        return f"raise {english(node.who)} to the size of {english(node.to)}"
    if not node.steps:
        return f"restore {english(node.who)} to their starting size"
    sizes = counted(abs(node.steps), "die size")
    if node.who.find(Degraded):
        return f"{english(node.who)} grows {sizes}"
    return f"{'raise' if node.steps > 0 else 'lower'} {english(node.who)} by {sizes}"


@english.register
def _roll_their_dice(node: RollTheirDice) -> str:
    return f"roll the dice of {english(node.find(DiceOf)[0].who)}"


@english.register
def _reinforce(node: Reinforce) -> str:
    if node.up_to:
        return f"refill your minions up to {english(node.count)}"
    more = {
        "The new minions are the same size as the largest die in that group": node.size == "highest",
        "If you have a bonus or penalty, adjust the number of minions"
        " by that amount and remove that mod": node.takes_mods,
    }
    adding = f"add a number of minions to an existing group equal to {english(node.count)}"
    return ". ".join([adding, *(words for words, is_so in more.items() if is_so)])


always(KeepSize, "your die is not reduced")
always(DropASize, "it only drops one die size")
always(SplitInTwo, "it splits in two")
always(RerollSaves, "reroll your minions' failed saves against that Attack")
