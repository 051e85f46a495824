"""Uploaded portraits. Each belongs to a speaker's name, so it serves any game, foe or narrator."""

import io
from dataclasses import dataclass

from longbox_data.store.database import Database
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState

LARGEST_UPLOAD = 10 * 2**20  # bytes
MOST_MEGAPIXELS = 16
SIDE = 256  # pixels
LARGEST_IMAGE = 20 * 2**10  # bytes, as stored
MOST_PORTRAITS = 100  # in a campaign

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def as_portrait(upload: bytes) -> bytes:
    """A small square WebP, upright and without the upload's metadata."""
    from PIL import Image, ImageOps  # only a host that meets a picture pays for loading it

    too_large = Refusal(f"That picture has over {MOST_MEGAPIXELS} megapixels. Upload a smaller copy.")
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as picture:
            picture.draft("RGB", (2 * SIDE, 2 * SIDE))
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            ImageOps.exif_transpose(picture, in_place=True)
            # In a tall picture, the face is more often near the top.
            square = ImageOps.fit(picture.convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.15))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("I can't read that as a picture. Upload a PNG, JPEG, WebP or GIF.") from None
    for quality in 85, 60, 30, 0:
        image = io.BytesIO()
        square.save(image, "WEBP", quality=quality, alpha_quality=quality, exif=b"", icc_profile=b"")
        if image.tell() <= LARGEST_IMAGE:
            return image.getvalue()
    raise Refusal("That picture is too noisy to keep as a small portrait. Try another.")


@dataclass(frozen=True)
class Portrait:
    name: str
    user: int  # who uploaded it
    image: bytes
    # Discord shows a portrait only from a link, so one message holds it as an attachment.
    channel: int | None = None
    message: int | None = None
    link: str | None = None


class Portraits:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _select(self, where: str, *parameters: object) -> list[Portrait]:
        query = f"SELECT name, user, image, channel, message, link FROM portraits WHERE {where} ORDER BY key"
        return [Portrait(*row) for row in await self._database.fetch(query, *parameters)]

    async def of(self, campaign: int) -> list[Portrait]:
        return await self._select("campaign = ?", campaign)

    async def get(self, campaign: int, name: str) -> Portrait | None:
        return next(iter(await self._select("campaign = ? AND key = ?", campaign, fold(name))), None)

    async def put(self, campaign: int, portrait: Portrait) -> None:
        key = fold(portrait.name)
        async with self._database.turn():
            [(others,)] = await self._database.fetch(
                "SELECT count(*) FROM portraits WHERE campaign = ? AND key != ?", campaign, key
            )
            if others >= MOST_PORTRAITS:
                raise Refusal(
                    f"A campaign keeps {MOST_PORTRAITS} portraits. Remove one first, with /portrait."
                )
            await self._database.execute(
                "INSERT OR REPLACE INTO portraits (campaign, key, name, user, image)"
                " SELECT id, ?2, ?3, ?4, ?5 FROM campaigns WHERE id = ?1",
                *(campaign, key, portrait.name, portrait.user, portrait.image),
            )

    async def follow_renames(self, campaign: int, before: CampaignState, after: CampaignState) -> None:
        """The old name keeps its portrait too, for the posts that were made under it."""
        old_names = {each.id: each.name for each in before.personas()}
        for each in after.personas():
            if (old := old_names.get(each.id, each.name)) != each.name:
                await self._database.execute(
                    "INSERT OR IGNORE INTO portraits (campaign, key, name, user, image)"
                    " SELECT campaign, ?3, ?4, user, image FROM portraits WHERE campaign = ?1 AND key = ?2"
                    " AND (SELECT count(*) FROM portraits WHERE campaign = ?1) < ?5",
                    *(campaign, fold(old), fold(each.name), each.name, MOST_PORTRAITS),
                )

    async def note_link(self, campaign: int, portrait: Portrait) -> None:
        """Unless another picture has replaced it meanwhile."""
        await self._database.execute(
            "UPDATE portraits SET channel = ?, message = ?, link = ? WHERE campaign = ? AND image = ?",
            *(portrait.channel, portrait.message, portrait.link, campaign, portrait.image),
        )

    async def remove(self, campaign: int, name: str) -> None:
        await self._database.execute(
            "DELETE FROM portraits WHERE campaign = ? AND key = ?", campaign, fold(name)
        )
