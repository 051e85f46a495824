"""Rules that the scene itself sets off: its start, a new round, and the tracker."""

from longbox_rules.sentinel.effects.conditions import SceneIn
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import sentence, trigger
from longbox_rules.sentinel.reader.parser import Category
from longbox_rules.sentinel.reader.phrases.triggers import Triggers

period_start = Category[Triggers]("period_start")  # `at the start of each round`

_COST = 4  # in a twist the same words are an occasion, which is the better reading
_SCENE = "(each|every|a|an|the) [action] (scene|fight|battle)"
_ROUND = "(each|every|a|the) [new] round"
_SCENE_START, _ROUND_START = (Trigger("scene start", ME),), (Trigger("round start", ME),)

period_start.means(f"at the (start|beginning) of {_SCENE}", _SCENE_START)
period_start.means(f"at the (start|beginning|top) of {_ROUND}", _ROUND_START)
trigger.means(f"{_SCENE} (starts|begins)", _SCENE_START)
trigger.means(f"{_ROUND} (starts|begins)", _ROUND_START)
trigger.means(
    "the [scene] tracker (advances|is advanced|moves [forward]|ticks [forward])",
    (Trigger("tracker advance", ME),),
)
trigger.means(
    "the (scene [tracker]|tracker) (changes zones?|(enters|reaches|moves (to|into)) (a new|the next) zone)",
    (Trigger("scene zone change", ME),),
    cost=_COST,
)


@trigger.rule(
    "the (scene [tracker]|tracker) (enters|reaches|(moves|advances) (to|into)|turns) <zones>", cost=_COST
)
def _scene_enters(zones: tuple[Zone, ...]) -> Triggers:
    return (Trigger("scene zone change", ME, when=SceneIn(zones)),)


@sentence.rule("<period_start> [,] <steps>|<steps:run> <period_start>", cost=_COST)
def _at_the_start(period_start: Triggers, steps: Effects) -> Effects:
    return (Whenever(period_start, steps),)
