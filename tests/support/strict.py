"""The simulator's REST API, with the rules of the real Discord that it leaves out."""

import fnmatch
import io
from dataclasses import dataclass, field
from unittest import mock

import discord
from simcord.backend import errors
from simcord.backend.errors import BackendError
from simcord.backend.serializers import thread_payload
from simcord.http.router import dispatch as simulate

from tests.support import limits

NONCE_SECONDS = 120  # Discord says only "a few minutes"
MOST_PINS = 250
MOST_WEBHOOKS = 15
MALFORMED = {50006, 50035}
NOT_SIMULATED = 501


@dataclass
class Call:
    """One REST call. `status` and `code` are Discord's answer."""

    method: str
    path: str
    body: object = field(repr=False)
    status: int = 200
    code: int = 0


@dataclass
class Fault:
    method: str
    path: str
    error: BackendError
    times: float
    after_effect: bool


class StrictDiscord:
    """Answers as Discord would, and notes in `breaches` each request that only a bug could have sent."""

    def __init__(self, backend):
        self.backend = backend
        self.calls = []
        self.breaches = []
        self.notified = []  # (user id, role id or "everyone"; the message)
        self.closed_dms = set()
        self._faults = []
        self._nonces = {}
        backend.subscribers.append(self._join_when_mentioned)

    def add_bot(self, thread_id):
        thread = self.backend.get_channel(thread_id)
        if self._is_shut_out(thread):
            thread.thread_members[self.backend.bot_user.id] = self.backend.now_iso()
            self.backend.get_guild(thread.guild_id).thread_ids.append(thread.id)
            self.backend.emit(
                "THREAD_CREATE", thread_payload(self.backend, thread) | {"newly_created": False}
            )

    def _join_when_mentioned(self, event, payload):
        if event == "MESSAGE_CREATE" and f"<@{self.backend.bot_user.id}>" in payload.get("content", ""):
            self.add_bot(int(payload["channel_id"]))

    def _is_shut_out(self, channel):
        is_private = channel.type == discord.ChannelType.private_thread.value
        return is_private and self.backend.bot_user.id not in channel.thread_members

    def fail(self, method, path, *, status=500, code=0, times=1, after_effect=False):
        """Fail calls that match the pattern. With `after_effect`, the call works but its answer is lost."""
        error = BackendError(status, code, "Injected by the test")
        self._faults.append(Fault(method, path, error, times or float("inf"), after_effect))

    def heal(self):
        self._faults.clear()

    def dispatch(self, backend, method, path, **request):
        call = Call(method, path, request.get("json"))
        self.calls.append(call)
        fault = None
        try:
            _reject(limits.in_request(method, path, call.body, request.get("files") or []))
            fault = self._fault_for(call)
            answer = self._answer(call, request) if fault is None or fault.after_effect else None
            if fault:
                raise fault.error
        except BackendError as error:
            call.status, call.code = error.status, error.code
            if not fault and (error.code in MALFORMED or error.status == NOT_SIMULATED):
                self.breaches.append(f"{method} {path}: {error.message} {error.errors or ''}".strip())
            raise
        return answer

    def _fault_for(self, call):
        for fault in self._faults:
            if fault.times and fault.method in (call.method, "*") and fnmatch.fnmatch(call.path, fault.path):
                fault.times -= 1
                return fault
        return None

    def _answer(self, call, request):
        body, files = call.body or {}, request.get("files") or []

        def forward():
            return simulate(self.backend, call.method, call.path, **request)

        if any(_size(file) > limits.FILE_SIZE_LIMIT for file in files):
            raise BackendError(413, 40005, "Request entity too large")
        segments = call.path.strip("/").split("/")
        if segments[0] == "channels" and self._is_shut_out(self.backend.get_channel(int(segments[1]))):
            raise BackendError(403, 50001, "Missing Access")
        match [call.method, *segments]:
            case ["POST", "interactions", interaction_id, _, "callback"]:
                return self._callback(int(interaction_id), body, files, forward)
            case ["POST", "channels", channel_id, "messages"]:
                return self._send(self.backend.get_channel(int(channel_id)), body, files, forward)
            case ["PATCH", "channels", channel_id, "messages", _]:
                channel = self.backend.get_channel(int(channel_id))
                self._require_open(channel)
                self._require_rich_content(channel, body, files)
            case ["PUT" | "DELETE", "channels", channel_id, "messages", "pins", message_id]:
                return self._pin(self.backend.get_channel(int(channel_id)), int(message_id), call.method)
            case ["PATCH", "channels", channel_id]:
                self._require_unlocked(self.backend.get_channel(int(channel_id)))
            case ["POST", "channels", channel_id, "webhooks"]:
                hooks = [
                    hook for hook in self.backend.webhooks.values() if hook.channel_id == int(channel_id)
                ]
                if len(hooks) >= MOST_WEBHOOKS:
                    raise BackendError(400, 30007, "Maximum number of webhooks reached")
            case ["POST", "webhooks", _, token] if token in self.backend.interaction_tokens:
                interaction = self.backend.interaction_by_token(token)
                if not interaction.responded:
                    raise errors.unknown_webhook()
                if not interaction.loading:  # filling in a deferred answer is an edit, and pings nobody
                    return self._post(self.backend.get_channel(interaction.channel_id), body, files, forward)
            case ["PATCH", "webhooks", _, token, "messages", _] if token in self.backend.interaction_tokens:
                self._require_open(
                    self.backend.get_channel(self.backend.interaction_by_token(token).channel_id)
                )
            case [_, "webhooks", _, token, *_] if token in self.backend.webhook_tokens:
                return self._webhook(call, token, request, forward)
        return forward()

    def _callback(self, interaction_id, body, files, forward):
        data = body.get("data") or {}
        channel = self.backend.get_channel(self.backend.interactions[interaction_id].channel_id)
        if body["type"] == limits.UPDATE_MESSAGE:
            self._require_open(channel)
        elif body["type"] == limits.NEW_MESSAGE:
            return self._post(channel, data, files, forward)
        return forward()

    def _send(self, channel, body, files, forward):
        if self.closed_dms.intersection(channel.recipient_ids):
            raise BackendError(403, 50007, "Cannot send messages to this user")
        self._require_rich_content(channel, body, files)
        nonce, now = str(body.get("nonce")), self.backend.clock.elapsed
        if body.get("enforce_nonce") and nonce in self._nonces:
            sent_at, first = self._nonces[nonce]
            if now - sent_at < NONCE_SECONDS:
                return first
        answer = self._post(channel, body, files, forward)
        if "nonce" in body:
            self._nonces[nonce] = now, answer
        return answer

    def _post(self, channel, body, files, forward):
        """Every new message comes through here, and only new messages notify."""
        private = discord.MessageFlags._from_value(body.get("flags") or 0).ephemeral
        if not private:
            self._require_unlocked(channel)
        answer = forward()
        if not private:
            message = self.backend.get_message(channel.id, channel.last_message_id)
            everyone = ["everyone"] if message.mention_everyone else []
            self.notified += [
                (who, message) for who in message.ping_user_ids + message.ping_role_ids + everyone
            ]
            if channel.is_thread and channel.thread_metadata.archived:
                self.backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
        return answer

    def _pin(self, channel, message_id, method):
        self._require(channel, "pin_messages")
        self._require_open(channel)
        pins = sum(message.pinned for message in self.backend.messages[channel.id].values())
        if method == "PUT" and pins >= MOST_PINS:
            raise BackendError(400, 30003, "Maximum number of pins reached")
        self.backend.set_pinned(channel.id, message_id, method == "PUT")

    def _webhook(self, call, token, request, forward):
        webhook = self.backend.webhooks[self.backend.webhook_tokens[token]]
        channel = self.backend.get_channel(
            int((request.get("params") or {}).get("thread_id", webhook.channel_id))
        )
        if channel.permission_channel_id() != webhook.channel_id:
            raise errors.unknown_channel()
        if channel.type == discord.ChannelType.forum.value:
            raise BackendError(400, 220001, "Webhooks posted to forum channels must have a thread_id")
        if call.method == "PATCH":
            self._require_open(channel)
        with mock.patch.object(webhook, "channel_id", channel.id):
            if call.method != "POST":
                return forward()
            return self._post(channel, call.body, request.get("files") or [], forward)

    def _require(self, channel, *permissions):
        self.backend.require_permissions(channel.guild_id, self.backend.bot_user.id, channel.id, *permissions)

    def _require_rich_content(self, channel, body, files):
        if body.get("embeds"):
            self._require(channel, "embed_links")
        if files:
            self._require(channel, "attach_files")
        if body.get("message_reference"):
            self._require(channel, "read_message_history")

    def _require_unlocked(self, channel):
        if channel.is_thread and channel.thread_metadata.locked:
            granted = self.backend.compute_permissions(channel.guild_id, self.backend.bot_user.id, channel.id)
            if not discord.Permissions(granted).manage_threads:
                raise BackendError(403, 160005, "Thread is locked")

    def _require_open(self, channel):
        self._require_unlocked(channel)
        if channel.is_thread and channel.thread_metadata.archived:
            raise BackendError(400, 50083, "Thread is archived")


def _reject(breaches):
    if found := list(breaches):
        raise errors.invalid_form_body("; ".join(found))


def _size(file):
    start = file.fp.tell()
    size = file.fp.seek(0, io.SEEK_END) - start
    file.fp.seek(start)
    return size
