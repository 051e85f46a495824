"""An Attack's damage type. The book leaves it to the story, so it is taken from the power used."""

from longbox_rules.core.names import fold
from longbox_rules.sentinel.model.record import Action

# The elemental and energy powers.
ENERGIES = ("cold", "cosmic", "electricity", "fire", "infernal", "nuclear", "radiant", "sonic", "weather")


def damage_types(action: Action | None) -> set[str]:
    """All that it counts as, such as `fire` and `energy`."""
    energies = {fold(die.name) for die in action.dice} & set(ENERGIES) if action else set()
    return {*energies, "energy"} if energies else {"physical"}
