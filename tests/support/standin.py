"""Discord's REST API and gateway on a loopback port, backed by the strict simulator."""

import asyncio
import fnmatch
import io
import json
import time
from collections import deque
from dataclasses import dataclass, field

import discord
from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError

from tests.support.gateway import Gateway

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.for-the-stand-in"
RETRY_AFTER_SECONDS = 0.05
REQUESTS_A_SECOND = 50  # the global limit, from which answers to interactions are exempt


@dataclass
class Stall:
    """One call that gets no answer until it is released."""

    method: str
    path: str
    after_effect: bool
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)


class StandIn:
    def __init__(self, strict):
        self.gateway = Gateway(strict.backend)
        self.answered_at = {}  # by interaction id
        self.stalls = []
        self.token = TOKEN  # change it, and the bot gets 401s
        self.rate_limited = 0  # requests refused by the global limit
        self._recent = deque(maxlen=REQUESTS_A_SECOND)
        self._strict = strict
        self._watchers = {}
        app = web.Application(client_max_size=2**25)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/api/v10/gateway/bot", self._where_to_connect)
        app.router.add_get("/attachments/{file:.*}", self._attachment)
        app.router.add_route("*", "/api/v10{path:.*}", self._rest)
        # A call ends with its caller, so that a stalled one has no effect once the bot is killed.
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)

    @property
    def url(self):
        return self.gateway.url

    async def start(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.gateway.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        await self._runner.cleanup()

    async def next_call_for(self, interaction):
        await self._watchers.setdefault(interaction.token, asyncio.Event()).wait()

    async def _where_to_connect(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = self.url.replace("http", "ws") + "/gateway"
        return self._json({"url": url, "shards": 1, "session_start_limit": limit})

    async def _attachment(self, request):
        return web.Response(body=self._strict.backend.cdn.get(CDN_BASE + request.path))

    async def _rest(self, request):
        arrived, path = time.perf_counter(), request.match_info["path"]
        kind, *segments = path.strip("/").split("/")
        by_token = kind in ("interactions", "webhooks")
        if not by_token and request.headers.get("Authorization") != f"Bot {self.token}":
            return self._json({"code": 0, "message": "401: Unauthorized"}, 401)
        if not by_token and (wait := self._wait_for_global_limit(arrived)):
            self.rate_limited += 1
            return self._json(
                {"message": "You are being rate limited.", "retry_after": wait, "global": True}, 429
            )
        body, files = await _read(request)
        await self._stall(request.method, path, after_effect=False)
        response = self._respond(request.method, path, json=body, files=files, params=dict(request.query))
        if kind == "interactions" and response.status < 300:
            self.answered_at[int(segments[0])] = arrived
        if by_token and segments[1] in self._watchers:
            self._watchers.pop(segments[1]).set()
        await self._stall(request.method, path, after_effect=True)
        return response

    def _wait_for_global_limit(self, now):
        if len(self._recent) == REQUESTS_A_SECOND and (wait := self._recent[0] + 1 - now) > 0:
            return wait
        self._recent.append(now)
        return 0

    def _respond(self, method, path, **request):
        try:
            answer = self._strict.dispatch(self._strict.backend, method, path, **request)
        except BackendError as error:
            wait = {"retry_after": RETRY_AFTER_SECONDS, "global": False} if error.status == 429 else {}
            return self._json(error.to_json() | wait, error.status)
        return web.Response(status=204) if answer is None else self._json(answer)

    async def _stall(self, method, path, after_effect):
        for stall in self.stalls:
            if (stall.method, stall.after_effect) == (method, after_effect) and fnmatch.fnmatch(
                path, stall.path
            ):
                self.stalls.remove(stall)
                stall.reached.set()
                await stall.released.wait()
                return

    def _json(self, payload, status=200):
        # discord.py wants this exact content type, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        return web.Response(body=self.gateway.as_json(payload).encode(), status=status, headers=headers)


async def _read(request):
    if not request.can_read_body:
        return None, []
    if request.content_type == "application/json":
        return await request.json(), []
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    files = [discord.File(io.BytesIO(upload.file.read()), upload.filename) for upload in uploads]
    return json.loads(form["payload_json"]), files
