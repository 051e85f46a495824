"""`longbox playtest SCENE HERO...`: play a scene many times, and say how it went."""

import argparse
import json
from pathlib import Path

from longbox.subcommands.sheet import read_path
from longbox_data.playtests.job import USUAL_FIGHTS, Job
from longbox_data.playtests.table_pace import USUAL_HOURS
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.scenes.difficulty import rate
from longbox_rules.sentinel.tactics.report import Report

MOST_FIGHTS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scene", type=Path, help="a scene in Longbox TOML")
    parser.add_argument("heroes", type=Path, nargs="+", metavar="hero", help="a hero's file")
    parser.add_argument("--fights", type=int, default=USUAL_FIGHTS, help="how many times to play it")
    parser.add_argument("--seed", type=int, help="the same seed gives the same fights")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def main(arguments: argparse.Namespace) -> None:
    fights = require_range("The number of fights", arguments.fights, 1, MOST_FIGHTS)
    plan = read_path(arguments.scene).scene
    if plan is None:
        raise Refusal(f'{arguments.scene} is not a scene. Give first a file that has kind = "scene".')
    job = Job(plan=plan, party=list(map(_hero, arguments.heroes)), fights=fights, seed=arguments.seed)
    report, rating = Report(plan, job.party, list(job.play()), USUAL_HOURS), rate(plan, len(job.party))
    if arguments.json:
        print(json.dumps({"scene": plan.name, "difficulty": rating.difficulty, **report.as_json()}, indent=2))
        return
    print(plan.name, rating.describe(), *map(" ".join, report.lines()), sep="\n")


def _hero(path: Path) -> Sheet:
    heroes = [each for each in read_path(path).sheets if each.kind == "hero"]
    if not heroes:
        raise Refusal(f"{path} is not a hero. After the scene, give one file for each hero.")
    return heroes[0]
