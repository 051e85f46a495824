"""Making and finding posts."""

import io

from PIL import Image

WEBHOOK_POSTS = "POST", "/webhooks/*/simcord_webhook_*"


def posts(table, channel=None):
    """The character posts in a channel, as (speaker, text)."""
    return [(each.speaker, each.text) for each in table.messages(channel) if each.speaker]


async def post(table, person, text, **options):
    """The message that /say ends with."""
    await person.run("say", text=text, **options)
    return table.messages(options.get("channel"))[-1]


async def edit(person, message, text):
    return await person.submit(await person.use("Edit post", message), {"The post": text})


async def story(table, person=None):
    """The Markdown transcript."""
    return (await (person or table.gm).run("issue export")).files["issue-1.md"].decode()


def picture(colour="teal", size=(300, 500), kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, kind)
    return f"face.{kind.lower()}", data.getvalue()
