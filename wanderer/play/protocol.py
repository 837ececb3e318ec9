"""`play --json`: one line in, one JSON object out."""

import json
import sys
from typing import Any

import msgspec

from wanderer.engine.questions import Question
from wanderer.play.conversation import Completions
from wanderer.play.session import Reply


class JsonDriver:
    def show(self, reply: Reply) -> None:
        # ASCII, so that no reader's encoding or idea of a line break can split an object.
        print(json.dumps(message(reply)), flush=True)

    def read(self, reply: Reply, completions: Completions) -> str:
        if line := sys.stdin.buffer.readline():
            return line.decode("utf-8-sig", "replace").rstrip("\r\n")
        raise EOFError


def message(reply: Reply) -> dict[str, Any]:
    """A Reply as the protocol's object, in JSON's own types and sharing nothing with the game."""
    body: dict[str, Any] = {
        # An event with no text is for the journal alone.
        "events": [{**e.data, "type": e.type, "text": e.text} for e in reply.events if e.text],
        "question": reply.question and _question(reply.question),
        "state": reply.state,
    }
    if reply.error:
        body["error"] = reply.error
    return msgspec.json.decode(msgspec.json.encode(body), type=dict[str, Any])


def _question(question: Question) -> dict[str, Any]:
    body: dict[str, Any] = {
        "key": question.key,
        "prompt": question.prompt,
        "options": [{"id": o.id, "label": o.label, "detail": o.detail} for o in question.options],
        "default": question.default,
    }
    if question.rows:
        body["rows"] = question.rows
    if question.hint:
        body["hint"] = question.hint
    return body
