"""Reads a view as the engine's types, passing over whatever a later server has added."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from rummy_client.journal import Message
from rummy_client.stopped import Stopped
from rummy_engine import Action, Refusal, View
from rummy_engine.core.rules import Rules
from rummy_engine.games import GAMES
from rummy_engine.parts.game import AnyGame
from rummy_engine.switches import read_switch


def typed(view: Message) -> View:
    """A phase or an ending that this release does not know is handed on as it is written."""
    game = game_in(view)
    seen = msgspec.convert(view | {"rules": ("",), "legal": ()}, View)
    return replace(
        seen,
        rules=_rules(game, view["rules"]).seated(len(seen.seats)),
        legal=known_actions(view),
        public=_own(seen.public, game.public_type),
        private=_own(seen.private, game.private_type),
    )


def require_seat(view: Message) -> None:
    if view["you"] is None:
        raise Stopped("The bot no longer has a seat at the table.")


def is_waiting_for_seat(view: Message) -> bool:
    """For the host's answer, or after it for the next deal, which brings the seat or the hand."""
    promised = [other for other in view["others"] if other.get("next_seat") is not None]
    return view["you"] is None and _is_among(view, [*view["asks"], *promised, *filter(None, view["seats"])])


def has_finished_match(view: Message) -> bool:
    """Not so for a bot that was seated when the match was over."""
    return view["status"] == "match_over" and _is_among(view, view["players"])


def game_in(view: Message) -> AnyGame:
    name = view["game"]
    if name not in GAMES:
        raise Stopped(f"The table plays {name!r:.40}, which this release does not know. Please upgrade.")
    return GAMES[name]


def known_actions(view: Message) -> tuple[Action, ...]:
    known = []
    for written in view["legal"]:
        with suppress(msgspec.ValidationError):
            action = msgspec.convert(written, Action)
            # With a field that was dropped, it would be another move.
            if msgspec.to_builtins(action).keys() == written.keys():
                known.append(action)
    return tuple(known)


def _is_among(view: Message, people: list[Message]) -> bool:
    return any(each["person"] == view["me"] for each in people)


def _rules(game: AnyGame, written: Message) -> Rules:
    rules = next((preset for preset in game.presets if preset.preset == written["preset"]), game.presets[0])
    for name in written.keys() & game.switches.keys():
        with suppress(Refusal):
            rules = replace(rules, **{name: read_switch(game, name, written[name])})
    return rules


def _own(written: object, kind: type[msgspec.Struct] | None) -> object:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(written, kind or type(None))
    return None
