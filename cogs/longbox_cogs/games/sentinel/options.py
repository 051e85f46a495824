"""Options that many commands share, described once."""

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.interactions.options import Options

# Descriptions are short, because all of /roll together may have only 8,000 characters.
options = Options(
    power=("A power on the sheet", suggestions.powers),
    quality=("A quality on the sheet", suggestions.qualities),
    dice="In place of a sheet: d10 d8 d6",
    effect=("Which die counts: mid, max, max+min…", suggestions.effects),
    modifier="Added to the total",
    bonuses=("Bonuses to spend, or: all, none, no Name", suggestions.bonuses),
    choice=("Answers to what its text leaves open", suggestions.answers),
    risky="Do more, for a minor twist",
    say="Your narration",
    as_=("Who acts, if not your hero", suggestions.actors),
    next_=("Who gets the next turn", suggestions.next_up),
    persistent="Lasts the scene",
    exclusive="Only one exclusive mod counts on a roll",
)
