"""The odds that the panel shows before a roll."""

from longbox_cogs.games.sentinel.odds import chart
from longbox_cogs.ui.text import bold, escape
from longbox_rules.sentinel.dice.odds import odds, totals
from longbox_rules.sentinel.dice.pool import effect_name
from longbox_rules.sentinel.model.record import Action


def forecast(action: Action | None) -> list[str]:
    """The chances of a rehearsed roll's first effect."""
    step = next((each for each in action.steps if each.effect or each.faces), None) if action else None
    if action is None or step is None:
        return []
    dice = action.dice if step.effect else [action.dice[step.faces[0]]]
    sizes, modifier = [die.size for die in dice], sum(addend.value for addend in step.addends)
    pool = ", ".join(f"{escape(die.name)} d{die.size}".strip() for die in dice)
    counts = " ".join(
        filter(None, (step.kind.title(), effect_name(step.effect), f"{modifier:+}" if modifier else ""))
    )
    heading = f"-# {pool}\n{bold(counts)}"
    if step.kind in ("overcome", "boost", "hinder"):
        return [
            heading,
            *chart(
                {band: each for band, each in odds(sizes, step.effect, modifier).items() if each}, step.kind
            ),
        ]
    ways = totals(sizes, step.effect)
    average = sum(total * count for total, count in ways.items()) / ways.total() + modifier
    return [f"{heading}: {max(min(ways) + modifier, 0)} to {max(ways) + modifier}, {average:.1f} on average"]
