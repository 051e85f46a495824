"""Queued turns and unplayed posts, as /waiting lists them."""

from longbox_data.store.campaigns import Campaign
from longbox_data.store.ledger import Ledger
from longbox_rules.core.english import possessive, quoted
from longbox_rules.sentinel.menus.side_draft import unplayed_side
from longbox_rules.sentinel.menus.turn_draft import Draft
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.turns.queued import summary_of, turn_in


async def unplayed_drafts(ledger: Ledger, campaign: int, view: SentinelState, user: int) -> dict[int, Draft]:
    """By character, including any that has been removed."""
    drafts = {}
    for key, stored in (await ledger.drafts.of(campaign, user)).items():
        draft = Draft.model_validate_json(stored)
        drafts[key] = (
            draft.unplayed(view.characters[key], user)
            if key in view.characters
            else unplayed_side(draft, view, key, user)
        )
    return drafts


async def prepared_turns(ledger: Ledger, campaign: Campaign, user: int) -> dict[int, str]:
    view = campaign.state.view_for(user)
    if not isinstance(view, SentinelState):
        return {}
    names = {key: each.name for key, each in view.characters.items()}
    names |= {scene.id: "Your side" for scene in view.scenes.values()}
    turns = {}
    for key, draft in (await unplayed_drafts(ledger, campaign.id, view, user)).items():
        if draft.say:
            turns[key] = (
                f"{possessive(names[key])} post is not played yet"
                if key in names
                else f"A post for a foe or scene that has gone: {quoted(draft.say)}"
            )
    turns |= {each.id: "Your side's turns are queued" for each in view.scenes.values() if each.queued_side}
    for hero in view.heroes:
        if hero.queued:
            turns[hero.id] = f"{hero.name} has queued: {summary_of(turn_in(hero.queued.order))}"
    return turns
