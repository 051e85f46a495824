"""`longbox sheet FILE`: check a file, and print it as it was read."""

import argparse
from pathlib import Path

from longbox_data.sheets.files import LARGEST_FILE, read_file
from longbox_data.sheets.imported import Imported
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.sheets.text import sections


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="Text, Markdown, Longbox TOML, a Foundry VTT actor, or the form-fillable PDF"
    )


def read_path(path: Path) -> Imported:
    try:
        with path.open("rb") as file:
            return read_file(file.read(LARGEST_FILE + 1), path.name)
    except OSError as error:
        raise Refusal(f"I can't open {path}: {error.strerror}.") from None


def main(arguments: argparse.Namespace) -> None:
    imported = read_path(arguments.file)
    if imported.scene:
        _print_scene(imported.scene)
    for sheet in imported.sheets:
        _print_sheet(sheet)
    if imported.role_unknown:
        imported.unread.append("The file doesn't say whether these are minions or lieutenants.")
    _print_sections({"Left out or assumed": imported.unread + imported.doubts})


def _print_scene(plan: ScenePlan) -> None:
    print(f"{plan.name} (scene, tracker {plan.tracker})")
    challenges = [Challenge(id=0, channel=0, plan=each).describe() for each in plan.challenges]
    _print_sections({"": plan.intro.splitlines(), "Notes": plan.notes.splitlines(), "Challenges": challenges})
    for foe in plan.foes:
        print()
        _print_sheet(foe.sheet, hidden=foe.hidden)


def _print_sheet(sheet: Sheet, *, hidden: bool = False) -> None:
    print(f"{sheet.name} ({sheet.kind}{', hidden' * hidden})")
    _print_sections(sections(sheet))


def _print_sections(parts: dict[str, list[str]]) -> None:
    for heading, lines in parts.items():
        if lines and heading:
            print(f"\n{heading}")
        for line in lines:
            print(f"  {line}")
