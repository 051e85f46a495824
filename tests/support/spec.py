"""Discord's OpenAPI spec, as a check on requests.

The environment variable DISCORD_SPEC names the file: `specs/openapi.json` of discord/discord-api-spec,
gzipped. Without it, nothing is checked here.
"""

import gzip
import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match

PATH = os.environ.get("DISCORD_SPEC")

_URI = re.compile(r"attachment://[\w.-]+|https?://([\w-]+\.)+[\w-]+(:\d+)?([/?#]\S*)?")
_GUILD_MEDIA = 16


def breaches(method, path, body):
    return _loaded().breaches(method, path, body) if PATH else ()


@cache
def _loaded():
    return Spec(_corrected(json.loads(gzip.decompress(Path(PATH).read_bytes()))))


def _corrected(document):
    schemas = document["components"]["schemas"]
    schemas["SnowflakeType"]["type"] = ["string", "integer"]  # discord.py sends some ids as numbers
    schemas["ChannelTypes"]["oneOf"].append({"const": _GUILD_MEDIA})  # in the docs, but not in the spec
    # A follow-up may fit either of two schemas, and the looser one would hide errors in the other.
    follow_up = document["paths"]["/webhooks/{webhook_id}/{webhook_token}"]["post"]["requestBody"]
    follow_up["content"]["application/json"]["schema"] = {
        "$ref": "#/components/schemas/IncomingWebhookRequestPartial"
    }
    return document


class Spec:
    def __init__(self, document):
        self._schemas = document["components"]["schemas"]
        keywords = {"oneOf": self._union, "anyOf": self._union, "$ref": self._reference, "format": _format}
        self._validator = validators.extend(Draft202012Validator, keywords)({})
        # Those with fewer blanks come first, so that /messages/pins is not taken for /messages/{id}.
        self._routes = [
            (re.compile(re.sub(r"\{\w+\}", "[^/]+", route)), operations)
            for route, operations in sorted(document["paths"].items(), key=lambda pair: pair[0].count("{"))
        ]
        self._faults = cache(self._faults_in)  # every test sends the same commands

    def breaches(self, method, path, body):
        for number, (pattern, operations) in enumerate(self._routes):
            if method.lower() in operations and pattern.fullmatch(path):
                return () if body is None else self._faults(number, method.lower(), json.dumps(body))
        return ("Discord has no such operation",)

    def _faults_in(self, route, method, body):
        content = self._routes[route][1][method].get("requestBody", {}).get("content", {})
        schema = content.get("application/json", {}).get("schema", {})
        errors = (best_match([error]) for error in self._validator.descend(json.loads(body), schema))
        return tuple(f"{error.json_path}: {error.message[-160:]}" for error in errors)

    def _named(self, reference):
        return self._schemas[reference.rpartition("/")[2]]

    def _reference(self, validator, reference, instance, schema):
        yield from validator.descend(instance, self._named(reference))

    def _union(self, validator, branches, instance, schema):
        """Picks the branch by `type`: that is quicker, and the error then names the field at fault."""
        if isinstance(instance, dict):
            named = [each for each in branches if each != {"type": "null"}]
            tagged = [each for each in named if instance.get("type") in self._tags(each)]
            if len(chosen := tagged or named) == 1:
                yield from validator.descend(instance, chosen[0])
                return
        yield from Draft202012Validator.VALIDATORS["anyOf"](validator, branches, instance, schema)

    def _tags(self, branch):
        schema = self._named(branch["$ref"]) if "$ref" in branch else branch
        return schema.get("properties", {}).get("type", {}).get("enum", ())


def _format(validator, name, instance, schema):
    if name == "uri" and isinstance(instance, str) and not _URI.fullmatch(instance):
        yield ValidationError(f"{instance!r} is not a URI")
