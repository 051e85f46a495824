"""The names that other programs may rely on. docs/python-api.md describes them."""

from longbox_rules.core.dice import Dice, parse_dice
from longbox_rules.core.events import Event, plain_text
from longbox_rules.core.play import Answer, Command, Outcome, Play, Sender, apply
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.games import GAMES, new_campaign
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.dice.odds import odds
from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.heroes.roster import CreateHero
from longbox_rules.sentinel.model.sheet import Ability, Sheet
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.reader import Reading, read_ability
from longbox_rules.sentinel.scenes.start_and_end import EndScene, StartScene
from longbox_rules.sentinel.sheets.importing import ImportHero

__all__ = [
    "GAMES",
    "Ability",
    "AddFoe",
    "Answer",
    "BasicRoll",
    "CampaignState",
    "Command",
    "CreateHero",
    "Dice",
    "EndScene",
    "Event",
    "ImportHero",
    "Outcome",
    "Play",
    "Prompt",
    "React",
    "Reading",
    "Refusal",
    "Sender",
    "Sheet",
    "StartScene",
    "UseAbility",
    "apply",
    "new_campaign",
    "odds",
    "parse_dice",
    "plain_text",
    "read_ability",
]
