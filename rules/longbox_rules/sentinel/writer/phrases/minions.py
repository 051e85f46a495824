"""Making minions, and what is done with them."""

from longbox_rules.core.english import counted
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.foes.saves import KeepSize
from longbox_rules.sentinel.effects.groups.control import TakeControl
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.values import Number, PoolDice, SizeByChart
from longbox_rules.sentinel.writer.english import Unwritable, a, always, english


@english.register
def _make(node: MakeMinions) -> str:
    size, count = node.size, node.count
    if isinstance(size, SizeByChart) and node.more_sizes:
        first, second = (english(each.find(PoolDice)[0]) for each in (size, *node.more_sizes))
        making = f"make a minion with {first} and another with {second}"
    elif isinstance(size, SizeByChart):
        making = f"make a minion with {english(size.result)}"
    elif isinstance(size, Number):
        what = f"d{size.number} {node.kind}"
        making = (
            f"summon {a(what)}"
            if count == Number(1)
            else f"summon a number of {what}s equal to {english(count)}"
        )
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
    steps = abs(node.steps)
    return f"{'raise' if node.steps > 0 else 'lower'} {english(node.who)} by {counted(steps, 'die size')}"


always(KeepSize, "your die is not reduced")
