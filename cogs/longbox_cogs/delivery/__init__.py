"""Sending what the outbox holds, as ordinary channel messages."""
