"""Hero points, and the bonuses that they become (pp. 31 and 34)."""

import re
from collections.abc import Iterator

from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.actions.mods import give_mod
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.characters.targets import targets
from longbox_rules.sentinel.model.character import Character, ModTerms, Ref
from longbox_rules.sentinel.model.state import Move, SentinelPlay

MOST_POINTS = 5
LARGEST_BONUS = 4
CONVERSION = "conversion"


def award_points(play: SentinelPlay, amount: int = 1) -> None:
    team, scene = play.state.team, play.state.scenes.get(play.channel)
    if scene and scene.kind == "social":
        if scene.point_earned:
            play.aside("No hero point: a social scene gives only one.")
            return
        scene.point_earned = True
    capped = [hero.name for hero in team if hero.hero_points + amount > MOST_POINTS]
    for hero in team:
        hero.hero_points = min(hero.hero_points + amount, MOST_POINTS)
    totals = {hero.hero_points for hero in team}
    each = listed((f"{hero.name} {hero.hero_points}" for hero in team), most=40)
    now = f"{max(totals)} each" if len(totals) == 1 and len(team) > 1 else each
    if len(capped) < len(team) or amount > 1:
        play.fact(f"Every hero gains {counted(amount, 'hero point')}: now {now}.")
    if capped:
        play.aside(
            f"{MOST_POINTS} hero points is the most in one issue, and {listed(capped)} can gain no more."
        )


class AwardPoints(Move):
    amount: int = 1
    heroes: str | None = None  # who drove the social scene

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("award hero points")
        require_range("The number of hero points", self.amount, -99, 99)
        state, scene = play.state, play.state.scenes.get(play.channel)
        if not state.team:
            raise Refusal("There are no heroes to award points to. Make one with /hero create.")
        if not self.amount:
            raise Refusal("Give the number of points to award, or a negative one to take them away.")
        if self.amount < 0:
            self._take_away(play)
            return
        if scene and scene.kind == "social" and (scene.point_earned or self.amount > 1):
            raise Refusal("A social scene gives one hero point at most (p. 34).")
        if cast := sorted({body.character for body in targets(play, self.heroes, only_known=True)}):
            if cast in state.social_casts:
                raise Refusal("These same heroes have already earned a point from a social scene this issue.")
            state.social_casts.append(cast)
        play.title("Hero points")
        award_points(play, self.amount)

    def _take_away(self, play: SentinelPlay) -> None:
        """From every hero, as they were given. The social scene can then earn its point again."""
        state = play.state
        if not any(hero.hero_points for hero in state.team):
            raise Refusal("Nobody has a hero point to take away. /mod remove takes a bonus made from one.")
        cast = sorted({body.character for body in targets(play, self.heroes, only_known=True)})
        if cast and cast not in state.social_casts:
            raise Refusal(
                "Those heroes have earned no point from a social scene. Leave heroes out to take from "
                "everyone, or give one hero's points with /set character."
            )
        state.social_casts = [each for each in state.social_casts if each != cast]
        if scene := state.scenes.get(play.channel):
            scene.point_earned = False
        for hero in state.team:
            hero.hero_points = max(hero.hero_points + self.amount, 0)
        now = listed((f"{hero.name} {hero.hero_points}" for hero in state.team), most=40)
        play.title("Hero points")
        play.fact(f"Every hero loses {counted(-self.amount, 'hero point')}: now {now}.")


def splits(points: int, largest: int = LARGEST_BONUS) -> Iterator[list[int]]:
    if not points:
        yield []
    for first in range(min(points, largest), 0, -1):
        yield from ([first, *rest] for rest in splits(points - first, first))


def ask_to_convert(play: SentinelPlay, hero: Character) -> None:
    ways = list(splits(hero.points_to_convert))
    options = [
        ConvertPoints(hero=hero.name, split=" ".join(map(str, way))).option(
            " ".join(f"+{each}" for each in way)
        )
        for way in ways
    ]
    text = f"{hero.name} has {counted(hero.points_to_convert, 'hero point')}: which bonuses?"
    usual = next((option for way, option in zip(ways, options, strict=True) if way[0] <= 3), options[0])
    play.ask(CONVERSION, text, hero.owner, options, default=usual, character=hero.id)


class ConvertPoints(Move):
    split: str
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        points = hero.points_to_convert
        if not points:
            later = " This issue's are converted once the GM runs /issue end." * bool(hero.hero_points)
            raise Refusal(f"{hero.name} has no hero points to convert.{later}")
        words = [word for word in re.split(r"[\s,+/&]+", self.split[:100].lower()) if word not in ("", "and")]
        example = " ".join(map(str, next(splits(points))))
        if not all(word in map(str, range(1, LARGEST_BONUS + 1)) for word in words):
            raise Refusal(
                f"I can't use {quoted(self.split)}: each bonus is +1 to +{LARGEST_BONUS}. Try {example}."
            )
        if (total := sum(map(int, words))) != points:
            raise Refusal(f"That adds up to {total}, and {hero.name} has {points} to convert. Try {example}.")
        hero.points_to_convert = 0
        play.close_prompts(lambda prompt: prompt.topic == CONVERSION and prompt.character == hero.id)
        terms = ModTerms(name="Hero point", exclusive=True, lifetime="issue", origin="hero points")
        for word in words:
            give_mod(play, Ref(hero.id), int(word), terms)
        play.title(f"{hero.name} converts {counted(points, 'hero point')}", hero.id)
        play.fact(f"Exclusive bonuses for this issue: {listed(f'+{word}' for word in words)}.")
        play.aside(f"To use one, put +{words[0]} in the bonuses of a roll.")
