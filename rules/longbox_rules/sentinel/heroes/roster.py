"""Making, changing and retiring heroes."""

from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.ownership import Ownership
from longbox_rules.sentinel.characters.lookup import NO_HERO, hero_of, own_hero
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.turns.order import action_scene, join_round

MOST_HEROES = 40
UNCLAIMED = "unclaimed hero"

_RESERVED = ("all", "everyone", "me", "self", "myself", "all heroes", "all foes", "all allies", "all enemies")


def require_unreserved(name: str) -> None:
    if fold(name) in _RESERVED:
        raise Refusal(f"“{name}” already means something as a target. Choose another name.")


def claim_name(play: SentinelPlay, name: str, *, but: Character | None = None) -> Character | None:
    """Refuse a name that is taken. Returns whoever is tracked by that name alone, to be given the sheet."""
    require_unreserved(name)
    cast = (
        each for each in play.state.cast(play.channel) if each is not but and (play.is_gm or not each.hidden)
    )
    same = [each for each in cast if fold(each.name) == fold(name)]
    if taken := next((each for each in same if each.kind != "extra"), None):
        raise Refusal(f"There is already someone called {taken.name} here. Choose another name.")
    return same[0] if same else None


def put_in_play(play: SentinelPlay, sheet: Sheet) -> Character:
    """A character for this sheet. One who was tracked by name alone keeps their mods."""
    character = claim_name(play, sheet.name) or Character(id=play.state.new_id(), sheet=sheet)
    character.sheet, character.health, character.owner = sheet, sheet.health, None
    play.state.characters[character.id] = character
    return character


def add_hero(play: SentinelPlay, sheet: Sheet, owner: int | None) -> Character:
    """With no owner, the hero sits out until `give_hero`."""
    _require_room(play.state)
    hero = put_in_play(play, checked(sheet))
    hero.channel = None
    if owner is not None:
        give_hero(play, hero, owner)
    return hero


def _require_room(state: SentinelState) -> None:
    if len(state.heroes) >= MOST_HEROES:
        raise Refusal(f"A campaign can have {MOST_HEROES} heroes. Make room with /hero retire.")


def give_hero(play: SentinelPlay, hero: Character, owner: int) -> None:
    state, scene = play.state, play.state.scenes.get(play.channel)
    hero.owner, state.favourites[owner] = owner, hero.id
    play.close_prompts(lambda prompt: prompt.topic == UNCLAIMED and prompt.character == hero.id)
    if scene and scene.kind == "action" and hero.channel is None:
        hero.channel = play.channel
        join_round(state, hero)


def forget(play: SentinelPlay, character: Character) -> None:
    """Take away all that is on a character or waits on them."""
    state, key = play.state, character.id
    state.mods = {
        k: mod for k, mod in state.mods.items() if key not in (mod.holder[0], mod.limit and mod.limit[0])
    }
    state.defends = {
        k: each for k, each in state.defends.items() if key not in (each.holder[0], each.limit[0])
    }
    state.alterations = {k: each for k, each in state.alterations.items() if each.character != key}
    state.twists = {k: each for k, each in state.twists.items() if each.character != key}
    state.openings = {k: each for k, each in state.openings.items() if each.reactor.character != key}
    play.close_prompts(lambda prompt: prompt.character == key)


def leave_scene(state: SentinelState, hero: Character) -> None:
    for minion in state.others_in(hero.channel or 0):
        if minion.master == hero.id:
            minion.master = None
    hero.channel, hero.queued, hero.location = None, None, ""


class _Ownership(Ownership[Character]):
    def returning(self) -> None:
        _require_room(self.play.state)
        claim_name(self.play, self.character.name)

    def assigned(self, user: int) -> None:
        give_hero(self.play, self.character, user)

    def retiring(self) -> None:
        forget(self.play, self.character)
        leave_scene(self.play.state, self.character)


def chosen_hero(state: SentinelState, user: int, channel: int) -> Character:
    """Whose sheet a user means: the hero that they last made or chose, whoever has the turn."""
    chosen = (each for each in state.team if (each.id, each.owner) == (state.favourites.get(user), user))
    if hero := next(chosen, None) or hero_of(state, user, channel):
        return hero
    raise Refusal(NO_HERO)


def hero_to_change(play: SentinelPlay, typed: str | None) -> Character:
    return own_hero(play, typed) if typed else chosen_hero(play.state, play.user, play.channel)


def any_hero(state: SentinelState, typed: str) -> Character:
    """A hero by name, retired or not. One in play comes before a retired namesake."""
    heroes = (each for each in state.characters.values() if each.kind == "hero")
    return find(typed, sorted(heroes, key=lambda each: each.retired), "hero", lambda each: each.name)


class CreateHero(Move):
    name: str
    health: int | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = add_hero(play, Sheet(name=clean_name(self.name), health=self.health), play.user)
        play.title(f"{hero.name} joins the team", hero.id)
        play.fact(f"Played by {play.sender.name}." + (f" Health {hero.health}." if hero.health else ""))
        play.aside(
            "Roll with typed dice now. /hero import takes a whole pasted sheet, and /hero edit one part."
            " /hero build fills it in by the book, from menus."
        )


class UseHero(Move):
    """Choose which of one's heroes to roll as, take up one that nobody plays, or bring one back."""

    name: str

    def run(self, play: SentinelPlay) -> None:
        state = play.state
        hero = any_hero(state, self.name)
        if hero.owner not in (None, play.user):
            raise Refusal(
                f"{state.user_name(hero.owner)} plays {hero.name}. The GM can change that with /hero give."
            )
        _Ownership(play, hero).use(play.user)
        play.aside("/hero show has the sheet.")


class GiveHero(Move):
    name: str
    user: int
    user_name: str

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.name)
        hero.queued = None
        _Ownership(play, hero).give(self.user, self.user_name)


class RetireHero(Move):
    name: str | None = None

    def run(self, play: SentinelPlay) -> None:
        _Ownership(play, hero_to_change(play, self.name)).retire("/hero use")


class JoinScene(Move):
    """A hero takes turns in one running action scene at a time, so joining one leaves any other."""

    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        action_scene(play)
        hero = own_hero(play, self.hero)
        if hero.channel == play.channel or hero.owner is None:
            raise Refusal(
                f"{hero.name} is already in this scene." if hero.owner else f"Nobody plays {hero.name} yet."
            )
        play.title(f"{hero.name} joins the scene", hero.id)
        if left := play.state.scenes.get(hero.channel or 0):
            play.aside(
                f"That takes them out of {left.name}{', and drops their queued turn' * bool(hero.queued)}."
            )
        leave_scene(play.state, hero)
        hero.channel = play.channel
        join_round(play.state, hero)


class LeaveScene(Move):
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        if hero.channel != play.channel:
            raise Refusal(f"{hero.name} is not taking turns here.")
        leave_scene(play.state, hero)
        play.title(f"{hero.name} leaves the scene", hero.id)
