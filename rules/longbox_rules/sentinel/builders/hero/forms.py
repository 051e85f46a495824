"""What four archetypes add: minion forms, forms, modes, and a civilian self (pp. 88-98)."""

from collections import Counter
from collections.abc import Sequence

from longbox_rules.core.building.questions import Choice, Steps, pick, pick_several
from longbox_rules.core.english import counted
from longbox_rules.sentinel.builders.hero.abilities import complete
from longbox_rules.sentinel.builders.hero.plan import CIVILIAN, FormPlan, HeroPlan, Taken
from longbox_rules.sentinel.builders.hero.traits import add_trait, own_choices, trait_choices
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.rows import FORMS, MINION_FORMS, MODES, Archetype, Mode
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, traits_in
from longbox_rules.sentinel.model.sheet import ZONES, Form, MinionForm, Zone
from longbox_rules.sentinel.sheets.text import form_limits

FORM_ZONES: tuple[Zone, ...] = ("green", "green", "yellow")
MODE_ZONES: tuple[Zone, ...] = ("green", "yellow", "yellow", "red")
MODULAR_POWERS = 4
SHARED = 2  # powers, and as many qualities, that a Split Form has on both sides

_CHANGES = {
    4: "to become a d12",
    2: "to go up two sizes",
    1: "to go up a size",
    0: "to keep the same size",
    -1: "to go down a size",
}


def choose_minion_forms(hero: HeroPlan) -> Steps[None]:
    text = "Which quality shapes your minions? You get as many forms as its die has sides."
    quality = yield from pick("Minion forms", text, own_choices(hero, hero.qualities))
    forms = [
        MinionForm(name=row.name, bonus=row.bonus, text=ABILITIES[f"{row.name} (minion)"].summary)
        for row in MINION_FORMS
    ]
    choices = [Choice(f"{each.name} (+{each.bonus})", each, each.text) for each in forms]
    text = f"Choose {hero.dice[quality]}. Spending a bonus of that size gives one to a new minion."
    hero.minion_forms = yield from pick_several("Minion forms", text, choices, hero.dice[quality])


def make_forms(hero: HeroPlan, archetype: Archetype) -> Steps[None]:
    # The abilities that change form work in every form, so their powers are never dropped.
    kept = {each.trait for each in hero.abilities if each.entry.key in _keys_of(archetype)}
    for zone in FORM_ZONES:
        held = [each.form.name for each in hero.forms]
        choices = [
            Choice(row.name, row.name, ABILITIES[row.name].summary)
            for row in FORMS
            if row.name not in held and ZONES.index(row.zone) <= ZONES.index(zone)
        ]
        name = yield from pick(f"{zone.title()} form", "Each form has an ability of its own.", choices)
        form = FormPlan(Form(name=name, zone=zone), {power: (power, 0) for power in hero.powers})
        hero.forms.append(form)
        yield from _rearrange(hero, form, traits_in(archetype.assign.powers), kept)
        if zone == "yellow":
            raisable = _form_choices(hero, form, below=12)
            count = min(2, len(raisable))
            for power in (yield from pick_several(name, "Which two dice go up a size?", raisable, count)):
                form.powers[power] = form.powers[power][0], 1
        yield from _take_form_ability(hero, form, name)


def _keys_of(archetype: Archetype) -> list[str]:
    return [key for grant in archetype.grants for key in grant.among]


def _form_choices(hero: HeroPlan, form: FormPlan, below: int = 13) -> list[Choice[str]]:
    return [Choice(f"{name} d{size}", name) for name, size in hero.dice_in(form).items() if size < below]


def _rearrange(hero: HeroPlan, form: FormPlan, addable: Sequence[str], kept: set[str]) -> Steps[None]:
    name, powers = form.form.name, form.powers
    while True:
        done = Choice("No more changes", "", weight=len(powers))
        text = "Give one of this form's dice to another power?"
        power = yield from pick(name, text, [done, *_form_choices(hero, form)])
        if not power:
            return
        swaps = [
            Choice(each.label, each.value, "The two swap dice", "Your powers")
            for each in _form_choices(hero, form)
            if each.value != power
        ]
        new = trait_choices(each for each in addable if each not in powers and power not in kept)
        other = yield from pick(name, f"Which power takes the die of {power}?", swaps + new)
        if other in powers:
            powers[power], powers[other] = powers[other], powers[power]
        else:
            powers[other] = powers.pop(power)


def _take_form_ability(hero: HeroPlan, form: FormPlan, key: str) -> Steps[None]:
    taken = Taken(ABILITIES[key], form.form.zone, form=form.form.name)
    hero.abilities.append((yield from complete(taken, hero.dice_in(form))))


def fill_out_powers(hero: HeroPlan) -> Steps[None]:
    while len(hero.powers) < MODULAR_POWERS:
        yield from add_trait(hero, "Four powers", 6, ALL_POWERS, ["A Modular hero has at least four."])


def make_modes(hero: HeroPlan) -> Steps[None]:
    for zone in MODE_ZONES:
        held = [each.form.name for each in hero.forms]
        modes = [row for row in MODES if row.zone == zone and _title(row) not in held]
        choices = [Choice(_title(row), row, _limits(row)) for row in modes]
        notes = [f"• {row.name}: {ABILITIES[row.name].summary}" for row in modes]
        mode = yield from pick(f"{zone.title()} mode", "Each mode has an ability of its own.", choices, notes)
        form = FormPlan(_form_of(mode), {})
        hero.forms.append(form)
        for steps, count in Counter(mode.steps).items():
            left = own_choices(hero, (name for name in hero.powers if name not in form.powers))
            text = f"Choose {counted(count, 'power')} {_CHANGES[steps]}."
            for power in (yield from pick_several(_title(mode), text, left, count)):
                form.powers[power] = power, steps
        yield from _take_form_ability(hero, form, mode.name)
    yield from _offer_powerless_mode(hero)


def _title(mode: Mode) -> str:
    return f"{mode.name} Mode"


def _form_of(mode: Mode) -> Form:
    return Form(name=_title(mode), zone=mode.zone, bans=mode.bans, immobile=mode.immobile)


def _limits(mode: Mode) -> str:
    return f"{counted(len(mode.steps), 'power')}; {form_limits(_form_of(mode))}"


def _offer_powerless_mode(hero: HeroPlan) -> Steps[None]:
    text = "Can your hero be parted from their power source? They then have two powers and their principles."
    if (yield from pick("Powerless Mode", text, [Choice("No", False), Choice("Yes", True)])):
        powers: dict[str, int] = {}
        for size in (10, 6):
            left = (Choice(name, name) for name in hero.powers if name not in powers)
            powers[(yield from pick("Powerless Mode", f"Which power is a d{size}?", left))] = size
        hero.forms.append(FormPlan(Form(name="Powerless Mode", powers=powers, principles_only=True), {}))


def divide(hero: HeroPlan) -> Steps[None]:
    """The sheet's own dice are the heroic self's."""
    hero.civilian = Form(name=CIVILIAN, civilian=True)
    if not hero.is_split:
        return
    for kind, names in (("powers", hero.powers), ("qualities", hero.qualities)):
        text = f"Which two {kind} do both of your selves have?"
        shared = yield from pick_several("Split Form", text, own_choices(hero, names), SHARED)
        for name in (each for each in names if each not in shared):
            yield from give_to_one_self(hero, name)


def give_to_one_self(hero: HeroPlan, trait: str) -> Steps[None]:
    sides = [Choice("Heroic", hero.only_heroic, weight=3)]
    # A Form-Changer's forms are all heroic, so a civilian could never use their abilities.
    if not any(each.form and each.trait == trait for each in hero.abilities):
        sides.append(Choice(CIVILIAN, hero.only_civilian))
    (yield from pick("Split Form", f"Which self has {hero.label(trait)}?", sides)).append(trait)
