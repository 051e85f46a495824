"""The two charts of Pathways: nine stages of five boxes each."""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal

from longbox_rules.core.model import Model
from longbox_rules.smallville.sheets.sheet import VALUES

FINISHING, SEASON = "Finishing touches", "A season"  # the stages that are on neither chart
EARLY_STAGES = 5  # a Rookie stops after these

MapStep = Literal[
    "new extra",
    "new location",
    "new or existing",
    "existing",
    "from your own",
    "any arrow",
    "arrow back",
    "label the leads",
]


class Box(Model):
    name: str
    gets: list[str]
    suits: list[str] = []  # the Distinctions that the book recommends

    @property
    def summary(self) -> str:
        runs = ((step, len(list(run))) for step, run in groupby(self.gets))
        return "; ".join(_step_text(step) + f" ×{count}" * (count > 1) for step, count in runs)


class Stage(Model):
    name: str
    question: str
    map: list[MapStep]
    any_box: bool = False
    can_switch: bool = False  # a Relationship or Resource may be switched out or given up
    boxes: list[Box]


def terms_of(step: str) -> list[str]:
    return step.split(", ")


def is_value_step(step: str) -> bool:
    return terms_of(step)[0] in ("value", *VALUES)


def _step_text(step: str) -> str:
    """Short enough for a menu: what can be either added or stepped up is named once."""
    terms = terms_of(step)
    kept = [each for each in terms if each.removeprefix("new ") not in set(terms) - {each}]
    names = {"any": "any trait", "value": "any Value"}
    return "/".join(names.get(each) or each.title().replace("New ", "new ") for each in kept)


@cache
def stages() -> dict[str, Stage]:
    tables = tomllib.loads((files(__package__) / "chart.toml").read_text(encoding="utf-8"))["stages"]
    return {each["name"]: Stage.model_validate(each) for each in tables}


def plan_for(*, veterans: bool) -> list[str]:
    return [*list(stages())[: None if veterans else EARLY_STAGES], FINISHING]


def boxes_after(last: str, stage: Stage) -> list[Box]:
    """The box under the last one and its two neighbours. The chart's edges meet."""
    columns = {box.name: place for each in stages().values() for place, box in enumerate(each.boxes)}
    if stage.any_box or last not in columns:
        return stage.boxes
    return [stage.boxes[(columns[last] + shift) % len(stage.boxes)] for shift in (-1, 0, 1)]
