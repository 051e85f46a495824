"""How long a table takes over one post."""

from itertools import pairwise
from statistics import fmean

from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Journal

LOOK_BACK = 200  # entries
FEWEST_GAPS = 10
A_BREAK = 7 * 24  # hours, after which a gap is a pause in the game and not its pace
USUAL_HOURS = 12.0


async def hours_a_post(journal: Journal, campaign: Campaign, channel: int) -> float:
    """From one person's post to the next person's, lately in this channel; or else half the set pace."""
    posts = [each for each in await journal.latest(campaign.id, channel, LOOK_BACK) if each.is_post]
    gaps = [
        (later.at - earlier.at) / 3600 for later, earlier in pairwise(posts) if later.user != earlier.user
    ]
    gaps = [each for each in gaps if each < A_BREAK]
    if len(gaps) >= FEWEST_GAPS:
        return fmean(gaps)
    minutes = campaign.state.pace.minutes
    return minutes / 120 if minutes else USUAL_HOURS
