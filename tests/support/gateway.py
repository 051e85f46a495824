"""Discord's gateway, as much of it as a one-shard bot with the `guilds` intent needs."""

import asyncio
import json
import time
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.intents import required_intent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR = 4000


class Gateway:
    def __init__(self, backend):
        self.url = None
        self.connected = asyncio.Event()
        self.sent_at = {}  # by interaction id
        self.identifies = self.resumes = 0
        self._backend = backend
        self._session = []  # its events so far, kept for a resume
        self._resumable = False
        self._more = asyncio.Event()
        self._interactions = {}
        self._held = None
        self._socket = None
        backend.subscribers.append(self.send)

    def send(self, event, payload):
        if event == "INTERACTION_CREATE":
            self._interactions[int(payload["id"])] = payload
        if self._held is not None:
            self._held.append((event, payload))
        elif required_intent(event, payload) in (None, "guilds"):
            self._session.append((event, payload))
            self._more.set()

    @contextmanager
    def holding(self):
        """Keep events back, then send them all at once."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            for event, payload in held:
                self.send(event, payload)

    def interactions(self):
        """All that were ever sent, latest first."""
        return reversed(self._interactions.values())

    def repeat(self, interaction_id):
        self.send("INTERACTION_CREATE", self._interactions[interaction_id])

    async def drop(self, *, resumable=True, code=UNKNOWN_ERROR):
        self._resumable = resumable
        self.connected.clear()
        await self._socket.close(code=code)

    def as_json(self, payload):
        return json.dumps(payload).replace(CDN_BASE, self.url)

    async def serve(self, request):
        socket = self._socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        async with asyncio.TaskGroup() as tasks:
            writers = []
            with suppress(ConnectionError):
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
                async for frame in socket:
                    if (
                        frame.type == WSMsgType.TEXT
                        and (seen := await self._answer(frame.json())) is not None
                    ):
                        writers.append(tasks.create_task(self._write(socket, seen)))
            for writer in writers:
                writer.cancel()
        return socket

    async def _answer(self, frame):
        """Where the frame opens a session, gives the number of its events that the bot has already seen."""
        if frame["op"] == HEARTBEAT:
            await self._socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == IDENTIFY:
            self.identifies += 1
            self._start_session()
            return 0
        elif frame["op"] == RESUME and self._resumable:
            self.resumes += 1
            self.send("RESUMED", {})
            return frame["d"]["seq"]
        elif frame["op"] == RESUME:
            await self._socket.send_json({"op": INVALID_SESSION, "d": False})
        return None

    def _start_session(self):
        backend = self._backend
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": str(self.identifies),
            "resume_gateway_url": self.url.replace("http", "ws") + "/gateway",
            "shard": [0, 1],
        }
        self._session = [("READY", ready)]
        self._resumable = True
        for guild in backend.guilds.values():
            self.send("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    async def _write(self, socket, sequence):
        self.connected.set()
        with suppress(ConnectionError):
            while True:
                while sequence < len(self._session):
                    event, payload = self._session[sequence]
                    sequence += 1
                    frame = self.as_json({"op": DISPATCH, "t": event, "s": sequence, "d": payload})
                    if event == "INTERACTION_CREATE":
                        self.sent_at.setdefault(int(payload["id"]), time.perf_counter())
                    await socket.send_str(frame)
                self._more.clear()
                await self._more.wait()
