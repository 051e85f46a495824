"""The questions of a stage that draw on the map."""

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.map.builder import element_choices, write_label
from longbox_rules.smallville.map.setting import KIND_NAMES, arrow_key
from longbox_rules.smallville.pathways.chart import MapStep
from longbox_rules.smallville.pathways.draft import Draft
from longbox_rules.smallville.pathways.edits import Draw, Link
from longbox_rules.smallville.sheets.ratings import SMALLEST
from longbox_rules.smallville.stored.pathways import Element, ElementKind

# No name holds a comma, so these are never taken for one.
_NEW: dict[ElementKind, str] = {
    "extra": "Someone new, an Extra",
    "feature": "Someone new, a Feature",
    "location": "Somewhere new, a Location",
}


def follow(draft: Draft, step: MapStep) -> Steps[None]:
    """A Feature draws nothing, and may take a Relationship wherever a Lead would take an Extra."""
    people: list[ElementKind] = ["extra"] if draft.is_lead else ["extra", "feature"]
    match step:
        case "new extra":
            yield from link(draft, people, existing=False)
        case "new location":
            yield from link(draft, ["location"], existing=False)
        case "new or existing":
            yield from link(draft, [*people, "location"])
        case "existing":
            yield from link(draft, [])
        case "label the leads" if draft.is_lead:
            yield from _label_the_leads(draft)
        case "arrow back" if draft.is_lead:
            yield from _arrow_back(draft)
        case "from your own" | "any arrow" if draft.is_lead:
            yield from _arrow(draft, own=step == "from your own")


def link(draft: Draft, new: list[ElementKind], *, existing: bool = True, die: int = SMALLEST) -> Steps[None]:
    """An arrow from the Lead, which is a new Relationship or Resource."""
    sheet = draft.sheet
    known = [
        each
        for each in draft.setting.elements().values()
        if existing and each.kind != "lead" and not (sheet.trait_called(each.name) or each.name == sheet.name)
    ]
    choices: list[Choice[Element | ElementKind]] = [
        *(Choice(_NEW[kind], kind, category="New", weight=1 + len(known) / 4) for kind in new),
        *element_choices(known),
    ]
    if not choices:
        draft.notes.append(f"{sheet.name} already has an arrow to everything on the map.")
        return
    chosen = yield from pick("Your arrow", f"Who or what comes into {sheet.name}'s life?", choices)
    if isinstance(chosen, Element):
        yield from _link_to(draft, chosen, die)
    else:
        yield from _link_to_new(draft, chosen, die)


def _link_to(draft: Draft, element: Element, die: int) -> Steps[None]:
    edit = Link(name=element.name, kind=element.kind, die=die)
    owners = draft.setting.owners_of(element.name)
    resources = (each for sheet in owners for each in sheet.resources)
    edit.specialties = next((each.specialties for each in resources if each.name == element.name), "")
    if draft.is_lead:
        if owners and element.kind == "extra":
            choices = [
                Choice(
                    "Make them a Feature", True, f"A Relationship for you both, if {owners[0].name} agrees"
                ),
                Choice("Share the Extra", False, "A Resource for you both"),
            ]
            edit.as_feature = yield from pick(
                "Feature", f"{element.name} is {owners[0].name}'s Extra.", choices
            )
        edit.label = yield from _label(draft, draft.sheet.name, element.name)
    draft.make(edit)


def _link_to_new(draft: Draft, kind: ElementKind, die: int) -> Steps[None]:
    lead, sample, label = draft.sheet.name, draft.sample_name(kind), draft.sample_label("lead", kind)
    blanks = {"name": Blank("Name", hint=f"If you leave it blank: {sample}")}
    if draft.is_lead:
        blanks["label"] = _label_blank("Your arrow's label", label)
        blanks["back"] = Blank("An arrow back, if you want one", hint="Like: worries about")
    if kind != "feature":
        blanks["specialties"] = Blank("Two specialties", hint="What it helps with, like: Medicine, Gossip")
    what = "place" if kind == "location" else "person"
    texts = yield from write(
        f"A new {KIND_NAMES[kind]}", f"Name a {what} in {lead}'s life.", [*blanks.values()]
    )
    typed = dict(zip(blanks, texts, strict=True))
    name, back = typed.pop("name") or sample, typed.pop("back", "")
    if draft.sheet.trait_called(name) or fold(name) == fold(lead):
        raise Refusal(f"{lead}'s sheet already has that name. Choose another.")
    label = typed.pop("label", "") or label
    draft.make(Link.model_validate({"name": name, "kind": kind, "die": die, "label": label, **typed}))
    if back:
        draft.make(Draw(source=name, target=lead, label=back))


def _arrow(draft: Draft, *, own: bool) -> Steps[None]:
    elements, arrows = list(draft.setting.elements().values()), draft.setting.arrows()
    others = [each for each in elements if each.kind != "lead"]
    ends = {
        source.name: [
            each
            for each in (others if own else elements)
            if each is not source and arrow_key(source.name, each.name) not in arrows
        ]
        for source in others
        if not own or source.added_by == draft.sheet.name
    }
    if sources := [each for each in others if ends.get(each.name)]:
        text = "Connect two things on the map. Where does the arrow start?"
        source = yield from pick("An arrow", text, element_choices(sources))
        target = yield from pick("Its end", f"{source.name} → ?", element_choices(ends[source.name]))
        yield from _draw(draft, source.name, target.name)


def _arrow_back(draft: Draft) -> Steps[None]:
    """One that returns a Lead's arrow; or, where all are returned, any to this Lead."""
    setting, lead = draft.setting, draft.sheet.name
    arrows = setting.arrows()
    others = [each.name for each in setting.elements().values() if each.kind != "lead"]
    leads = sorted((each.name for each in setting.leads), key=lambda name: name != lead)
    undrawn = [(one, to) for to in leads for one in others if arrow_key(one, to) not in arrows]
    pairs = [(one, to) for one, to in undrawn if arrow_key(to, one) in arrows]
    if pairs := pairs or [(one, to) for one, to in undrawn if to == lead]:
        choices = [
            Choice(f"{one}, back to {to}", (one, to), category=f"To {to}", weight=1 if to == lead else 0.1)
            for one, to in pairs
        ]
        source, target = yield from pick("An arrow back", "Draw an arrow back to a Lead.", choices)
        yield from _draw(draft, source, target)


def _label_blank(title: str, sample: str) -> Blank:
    return Blank(title, hint=f"A word or three. If you leave it blank: {sample}")


def _label(draft: Draft, source: str, target: str) -> Steps[str]:
    sample = draft.sample_label(draft.setting.element(source).kind, draft.setting.element(target).kind)
    return (yield from write_label(source, target, _label_blank("Label", sample))) or sample


def _draw(draft: Draft, source: str, target: str) -> Steps[None]:
    label = yield from _label(draft, source, target)
    draft.make(Draw(source=source, target=target, label=label))


def _label_the_leads(draft: Draft) -> Steps[None]:
    sheet = draft.sheet
    others = [
        each.name for each in draft.setting.leads if each is not sheet and sheet.relationship_with(each.name)
    ]
    blanks = [Blank(name, hint="A word or three, like: trusts") for name in others]
    labels = yield from write("The other Leads", f"Label {sheet.name}'s arrow to each.", blanks)
    for name, label in zip(others, labels, strict=True):
        if label:
            draft.make(Draw(source=sheet.name, target=name, label=label))
