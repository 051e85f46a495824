"""Actions that someone is given, or forced to take."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import Value
from longbox_rules.sentinel.effects.selectors import UNSTATED
from longbox_rules.sentinel.effects.turns.forced import Compel, TheirChoice, Trap
from longbox_rules.sentinel.effects.turns.granted import ActAgain, Borrow, Grant
from longbox_rules.sentinel.effects.values import MID, PoolDice
from longbox_rules.sentinel.writer.english import Unwritable, always, english
from longbox_rules.sentinel.writer.phrases.people import subject, verb

always(ActAgain, "act again")


@english.register
def _grant(node: Grant) -> str:
    if node.with_that_trait:
        return "take a basic action with that power"
    deeds = {None: "take the same action", "basic": "take a basic action"}
    words = [subject(node.who), verb(node.who, deeds.get(node.action) or str(node.action).title())]
    if node.target != UNSTATED:
        words.append("one of their own allies" if node.forced else english(node.target))
    if node.die:
        words.append(f"with their {node.die.strip('[]')} die")
    elif node.dice != MID.dice:
        words.append(f"with {english(PoolDice(node.dice)).replace('your', 'their')}")
    words += ["as a reaction"] * node.as_a_reaction
    return " ".join(words) + "; they reroll any 1s" * node.rerolls_ones


@english.register
def _compel(node: Compel) -> str:
    doing = node.action.title() + (f" {subject(node.target)}" if node.target else "")
    if node.only_if_next:
        return f"if {subject(node.who)} goes next, they must {doing}"
    return f"{subject(node.who)} has to {doing} on their next turn"


@english.register
def _borrow(node: Borrow) -> str:
    return (
        f"copy one {node.zone.title() + ' ' if node.zone else ''}action ability from {english(node.lender)}"
    )


@english.register
def _their_choice(node: TheirChoice) -> str:
    match node.options:
        case [[Act("hinder", amount=Value() as amount)], [Trap()]]:
            return (
                f"they must choose to be Hindered with {english(amount)},"
                " or be unable to act except to Overcome to break free"
            )
    raise Unwritable(repr(node))
