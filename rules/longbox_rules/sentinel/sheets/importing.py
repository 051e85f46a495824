"""Bringing in what was written elsewhere: a hero, foes, a prepared scene, a whole adventure."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import known
from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.foes.roster import add_foe, describe_foe, entrance
from longbox_rules.sentinel.heroes.roster import UNCLAIMED, UseHero, add_hero, give_hero
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.preparing.edits import confirm_reading
from longbox_rules.sentinel.preparing.overview import part_lines, rating_line
from longbox_rules.sentinel.preparing.plans import begin_preparing, key_of, store_plan
from longbox_rules.sentinel.scenes.prep_warnings import confirm_replacing_plan
from longbox_rules.sentinel.scenes.start_and_end import PREPARED, StartScene
from longbox_rules.sentinel.sheets.approval import held_for_approval
from longbox_rules.sentinel.sheets.changes import confirm_saving, replace_sheet, tell_changes, warn_of_traits
from longbox_rules.sentinel.sheets.checks import checked_plan
from longbox_rules.sentinel.sheets.pasted_forms import with_rules_of
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet
from longbox_rules.sentinel.sheets.text import contents, left_to_the_table
from longbox_rules.sentinel.stat_blocks.pasted_scene import read_scene


def _namesake(play: SentinelPlay, sheet: Sheet) -> Character | None:
    same = (each for each in known(play) if (fold(each.name), each.kind) == (fold(sheet.name), sheet.kind))
    return next(same, None)


def _filled_from(old: Sheet, sheet: Sheet) -> Sheet:
    """Keep what another tool's file may have no place for."""
    sheet = sheet.model_copy(deep=True)
    sheet.portrait = sheet.portrait or old.portrait
    sheet.back_issues = sheet.back_issues or old.back_issues
    sheet.collections = sheet.collections or old.collections
    sheet.minion_forms = sheet.minion_forms or old.minion_forms
    sheet.forms = with_rules_of(old.forms, sheet.forms)
    readings = {each.text: each.reading for each in old.abilities + old.upgrades}
    for ability in sheet.abilities + sheet.upgrades:
        ability.reading = ability.reading or readings.get(ability.text, "")
    return sheet


def _update(
    play: SentinelPlay, character: Character, sheet: Sheet, source: "ImportHero | ImportFoes"
) -> None:
    sheet = sheet if source.complete else _filled_from(character.sheet, sheet)
    if held_for_approval(play, character, sheet, source.doubts):
        return
    changes = replace_sheet(play, character, sheet, doubts=source.doubts, notes=source.unread)
    play.title(f"{character.name}'s sheet is updated", character.id)
    play.audience = play.audience if character.kind == "hero" else play.user
    tell_changes(play, changes)


def _report(play: SentinelPlay, sheet: Sheet) -> None:
    play.fact(f"{contents(sheet)}.", lead="Read:")
    if names := left_to_the_table(sheet):
        play.fact(f"{listed(names)}.", lead="Partly left to the table:")
    warn_of_traits(play, sheet)


def _report_unread(play: SentinelPlay, unread: list[str]) -> None:
    for line in unread:
        play.fact(line, lead="Note:")


class ImportHero(Move):
    sheet: Sheet
    unread: list[str] = []
    doubts: list[str] = []  # lines that could be read another way
    complete: bool = False  # the format has a place for everything, so what it lacks was deleted

    def run(self, play: SentinelPlay) -> None:
        hero = _namesake(play, self.sheet)
        if hero is None:
            hero = add_hero(play, self.sheet, play.user)
            confirm_saving(play, hero.sheet, self.doubts, self.unread)
            play.title(f"{hero.name} joins the team", hero.id)
        else:
            if hero.owner is None and not play.is_gm:
                give_hero(play, hero, play.user)
            play.require_control(hero.owner, hero.name)
            _update(play, hero, self.sheet, self)
            if hero.owner == play.user:
                play.state.favourites[play.user] = hero.id
        _report(play, hero.sheet)
        _report_unread(play, self.unread)
        play.aside("/hero show says how each ability was read.")


class PasteHero(Move):
    """A whole sheet as text, from a form or a file."""

    text: str
    doubts: list[str] = []  # from the form itself

    def run(self, play: SentinelPlay) -> None:
        doubts = [*self.doubts]
        sheet = read_sheet(self.text, doubts)
        if sheet.kind != "hero":
            raise Refusal("That is not a hero's sheet. Use /foe import.")
        ImportHero(sheet=sheet, doubts=doubts).run(play)


class ImportFoes(Move):
    sheets: list[Sheet]
    unread: list[str] = []
    doubts: list[str] = []
    complete: bool = False
    role_unknown: bool = False
    hidden: bool = False
    ally: bool = False
    threat: bool = False
    location: str = ""

    def run(self, play: SentinelPlay) -> None:
        (play.require_appointed_gm if self.hidden else play.require_gm)("import a foe")
        if self.role_unknown:
            self._ask_their_role(play)
            return
        for sheet in self.sheets:
            play.audience = "all"
            if foe := _namesake(play, sheet):
                _update(play, foe, sheet, self)
            else:
                confirm_saving(play, sheet, self.doubts, self.unread)
                placing = self.model_dump(include={"hidden", "ally", "threat", "location"})
                foe = add_foe(play, FoePlan(sheet=sheet, **placing))
                play.title(entrance(foe), foe.id)
            play.fact(f"{capitalised(describe_foe(play.state, foe))}.", foe.id)
            play.audience = play.user
            _report(play, foe.sheet)
        _report_unread(play, self.unread)

    def as_kind(self, kind: str) -> "ImportFoes":
        sheets = [sheet.model_copy(update={"kind": kind}) for sheet in self.sheets]
        return self.model_copy(update={"sheets": sheets, "role_unknown": False})

    def _ask_their_role(self, play: SentinelPlay) -> None:
        play.audience = play.user
        play.close_prompts(lambda prompt: prompt.topic == "role" and prompt.owner == play.user)
        play.title(listed(sheet.name for sheet in self.sheets))
        play.fact("The file doesn't say whether they are minions or lieutenants.")
        options = [self.as_kind(kind).option(f"{kind.title()}s") for kind in ("minion", "lieutenant")]
        play.ask("role", "Which are they?", play.user, options, urgency="offer")


class PasteFoes(Move):
    """Stat blocks as text, straight into play."""

    text: str
    doubts: list[str] = []  # from the form itself
    hidden: bool = False
    ally: bool = False

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("import a foe")
        doubts = [*self.doubts]
        read = read_scene(self.text, doubts, only_foes=True)
        if not read.foes:
            raise Refusal("I found no stat block in that. Begin one like Thugs (d8 minions, 2H).")
        read = checked_plan(read.model_copy(update={"name": "Foes"}))
        confirm_reading(play, read, doubts)
        for foe in read.foes:
            marks = {"hidden": foe.hidden or self.hidden, "ally": foe.ally or self.ally, "threat": foe.threat}
            ImportFoes(sheets=[foe.sheet], location=foe.location, **marks).run(play)


def _prepare(play: SentinelPlay, plan: ScenePlan) -> ScenePlan:
    if key := key_of(play.state, plan.name):
        confirm_replacing_plan(play, play.state.prepared[key], plan)
    return store_plan(play, plan, key)


def _offer_to_start(play: SentinelPlay, plan: ScenePlan) -> None:
    play.close_prompts(lambda prompt: prompt.topic == PREPARED)
    start = StartScene(name=plan.name).option(f"Start {plan.name}")
    play.ask(PREPARED, f"{plan.name} is ready to start.", None, [start], urgency="offer")


class PrepareScene(Move):
    plan: ScenePlan
    unread: list[str] = []
    doubts: list[str] = []

    def run(self, play: SentinelPlay) -> None:
        begin_preparing(play)
        confirm_reading(play, self.plan, self.doubts)
        plan = _prepare(play, self.plan)
        play.title(f"{plan.name} is prepared")
        for line in part_lines(plan):
            play.fact(f"{line}.")
        if names := [name for foe in plan.foes for name in left_to_the_table(foe.sheet)]:
            play.fact(f"{listed(names)}.", lead="Partly left to the table:")
        _report_unread(play, self.unread)
        play.fact(rating_line(play.state, plan))
        play.aside("Only GMs can see it. /scene prepare changes or playtests it, and /scene start begins it.")
        _offer_to_start(play, plan)


class LoadAdventure(Move):
    """Heroes for players to pick up, and scenes for the GM to start."""

    title: str
    heroes: list[Sheet]
    scenes: list[ScenePlan]

    def run(self, play: SentinelPlay) -> None:
        play.title(self.title)
        play.claim_gm_seat()
        play.require_gm("load an adventure")
        taken = {fold(each.name) for each in play.state.characters.values()}
        for sheet in (each for each in self.heroes if fold(each.name) not in taken):
            hero = add_hero(play, sheet, None)
            play.fact(f"{sheet.archetype}. {sheet.personality}.", hero.id, lead=f"{hero.name}:")
            claim = UseHero(name=hero.name).option(f"Play {hero.name}")
            text = f"Nobody plays {hero.name} yet."
            play.ask(UNCLAIMED, text, None, [claim], urgency="offer", character=hero.id, open_to_all=True)
        play.aside("Players: pick a hero, or bring your own with /hero build or /hero import.")
        play.audience = "gms"
        for plan in self.scenes:
            _prepare(play, plan)
        play.fact(f"{listed(plan.name for plan in self.scenes)}.", lead="Your scenes:")
        play.aside("Start the first once the players have heroes. /scene show will have your notes.")
        _offer_to_start(play, self.scenes[0])
