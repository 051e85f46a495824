"""The questions of a stage that step traits up, and add Assets."""

from collections.abc import Sequence

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.smallville.catalogue import (
    Entry,
    abilities,
    connected_to,
    distinctions,
    effects_to_learn,
    entry_of,
    new_asset,
)
from longbox_rules.smallville.characters.text import terms_text
from longbox_rules.smallville.pathways.chart import is_value_step, terms_of
from longbox_rules.smallville.pathways.draft import Draft
from longbox_rules.smallville.pathways.edits import Gain, Learn, Step
from longbox_rules.smallville.sheets.ratings import LARGEST, SMALLEST
from longbox_rules.smallville.sheets.sheet import (
    Asset,
    AssetKind,
    Resource,
    Trait,
    Trigger,
    one_line,
    rated_text,
    trait_name,
)

OWN = "One of my own"
_KINDS: dict[str, AssetKind] = {
    "distinction": "distinction",
    "heritage": "distinction",
    "ability": "ability",
    "gear": "gear",
}


def terms_for(draft: Draft, trait: Trait) -> list[str]:
    """The chart's words that cover a trait, the most exact first."""
    if isinstance(trait, Asset):
        return [*["heritage"] * bool(connected_to(trait)), trait.kind, "asset", "any"]
    if isinstance(trait, Resource):
        return [trait.kind, "resource", "any"]
    if any(trait is each for each in draft.sheet.values):
        return ["value", trait.name]
    element = draft.setting.map.elements.get(fold(trait.name))
    was_extra = element is not None and draft.sheet.name in element.extra_of
    return ["relationship", "any", *["extra", "resource"] * was_extra]


def step_choices(draft: Draft, terms: Sequence[str]) -> list[Choice[Trait]]:
    covered = ((each, terms_for(draft, each)) for each in draft.sheet.traits if each.die < LARGEST)
    return [
        Choice(rated_text(trait, 1), trait, category=own[0].capitalize())
        for trait, own in covered
        if set(own) & set(terms)
    ]


def take_step(draft: Draft, step: str, suits: Sequence[str] = ()) -> Steps[None]:
    terms = terms_of(step)
    raised = step_choices(draft, terms)
    if not raised and is_value_step(step):
        raised, terms = step_choices(draft, ["value"]), ["value"]  # every Lead has nine steps in Values
    new = [each.removeprefix("new ") for each in terms if each.startswith("new ")]
    choices: list[Choice[Trait | str]] = [*raised, *map(new_choice, new)]
    names = ["Relationship", "Asset", "Resource"] if terms == ["any"] else [each.title() for each in terms]
    old = listed((each for each in names if not each.startswith("New ")), "or")
    if not choices:
        draft.notes.append(f"A step is lost, since no {old} can go up.")
        return
    deeds = [f"step up: {old}" * bool(raised), f"add: {listed(map(str.title, new), 'or')}" * bool(new)]
    text = ". Or ".join(filter(None, deeds))
    chosen = yield from pick("A step", f"{text[0].upper()}{text[1:]}.", choices)
    if isinstance(chosen, str):
        yield from add_asset(draft, chosen, suits)
    else:
        draft.make(Step(trait=chosen.name))


def new_choice(term: str) -> Choice[str]:
    return Choice(f"New {term.title()}", term, category="New", weight=1.5)


def _entries(term: str) -> list[Entry]:
    if _KINDS[term] == "distinction":
        return [each for each in distinctions() if bool(each.connected) == (term == "heritage")]
    return [each for each in abilities() if term == "gear" or each.kind == "ability"]


def _category(entry: Entry, suited: list[str]) -> str:
    if entry.name in suited:
        return "Suggested"
    return "A to G" if entry.name < "H" else "H to P" if entry.name < "Q" else "Q to Z"


def add_asset(
    draft: Draft, term: str, suits: Sequence[str] = (), only: Sequence[str] = (), die: int = SMALLEST
) -> Steps[None]:
    """From the catalogue, or from `only` those of its entries; or else one of the player's own."""
    sheet, kind = draft.sheet, _KINDS[term]
    owned = [entry.name for entry in map(entry_of, sheet.assets) if entry]
    suited = [*suits, *(name for each in sheet.assets for name in connected_to(each) if kind == "ability")]
    suited += [each.name for each in abilities() if each.kind == "gear"]
    entries = [
        each
        for each in _entries(term)
        if each.name not in owned and not sheet.trait_called(each.name) and (not only or each.name in only)
    ]
    choices = [
        Choice(each.name, each.name, each.summary, _category(each, suited), 10 if each.name in suited else 1)
        for each in sorted(entries, key=lambda each: (each.name not in suited, each.name))
    ]
    first = [each.label for each in choices if each.label in suited]
    notes = [f"A good fit: {listed(first, 'or')}."] if first else []
    name = yield from pick(
        f"New {term.title()}",
        f"It starts at d{die}.",
        [*choices, Choice(OWN, "", category="Your own", weight=0)],
        notes,
    )
    if not name:
        hint = "Or rename one of the book's, like: Heat Ray (Blast)"
        [name] = yield from write("Its name", "Name it.", [Blank("Name", hint=hint)], personal=True)
    asset = new_asset(trait_name(name), kind, die, sheet.assets)
    draft.make(Gain(asset=asset))
    if kind != "distinction" and not asset.triggers:
        yield from learn_effect(draft, asset)


def learn_effect(draft: Draft, asset: Asset) -> Steps[None]:
    known = [
        Choice[Trigger | None](each.text, each, terms_text(each) * (each.benefit != "story"))
        for each in effects_to_learn(asset)
    ]
    text = f"What can {asset.name} do for a Plot Point?"
    effect = yield from pick("Special Effect", text, [*known, Choice(OWN, None, weight=0)])
    if effect is None:
        [typed] = yield from write("Its Special Effect", text, [Blank("Special Effect", long=True)])
        effect = Trigger(text=one_line(typed)) if typed else None
    if effect:
        draft.make(Learn(asset=asset.name, effect=effect))
