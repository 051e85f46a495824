"""The options that /smallville commands share."""

from longbox_cogs.games.smallville import suggestions
from longbox_cogs.interactions.options import Options

# Five commands share these, and all of /smallville may have only 8,000 characters.
options = Options(
    value=("A Value", suggestions.values),
    relationship=("A Relationship", suggestions.relationships),
    asset=("An Asset", suggestions.assets),
    dice="Typed dice: d10 d8",
    more=("More traits or own Stress, 1 PP each", suggestions.pool_traits),
    challenge=("A Drive to triple", suggestions.drives),
    stress=("The opponent's, free", suggestions.their_stress),
    detail=("Useful Detail, 1 PP if new", suggestions.details),
    limit=("The die that hits a Limit", suggestions.pool_trait),
    resource=("An Extra or Location", suggestions.resources),
    summon=("An absent Extra among them, 1 PP", suggestions.resources),
    spend="Most PP for extra dice",
    harm="Stress you mean to cause",
    say="Your narration",
    as_=("Who acts", suggestions.playable),
)
