"""The map, and how far a group has come along Pathways."""

from typing import Literal

from longbox_rules.core.model import Model

JOINING, OPENING = "join", "first stage"  # the topics of the prompts that gather the group

ElementKind = Literal["lead", "feature", "extra", "location"]


class Element(Model):
    name: str
    kind: ElementKind
    added_by: str = ""  # a Lead's name
    proposed_by: str = ""  # a Lead who wants this Extra to be a Feature, until its owner is asked
    extra_of: list[str] = []  # the Leads who had this Feature as an Extra


class Arrow(Model):
    source: str
    target: str
    label: str = ""


class Map(Model):
    """What the Leads' sheets don't already say. Keys are folded names, so that undo takes back one entry."""

    channel: int | None = None  # where it is pinned, and where Pathways is played
    elements: dict[str, Element] = {}
    arrows: dict[str, Arrow] = {}


class Path(Model):
    """One Lead's way through Pathways."""

    boxes: list[str] = []  # one for each stage taken; empty for a stage that has none
    news: list[str] = []  # for the stage's card


class Pathways(Model):
    id: int
    plan: list[str]  # the names of its stages
    opened: int = 0  # how many of them; none while players are joining
    any_box: bool = False  # a box need not lie under the last one
    paths: dict[int, Path] = {}  # by Lead
