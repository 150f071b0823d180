"""The secrets by which a person is known: their tokens, and the devices of their browsers.

A secret is the person's own, or it came by the host's word. Then it has an origin: the id under which that browser came
in. A secret that is got with another has the same origin, so the host's word never turns into a secret of one's own.
"""

from collections.abc import Sequence

from rummy_server.room.draft import Draft
from rummy_server.room.state import Former, Loss, Origin, Person, Room, hashed

_MOST_OF_ONE_ORIGIN = 6
_MOST_ORIGINS = 12
_MOST_FORMER = 30


def new(draft: Draft, id: int, origin: Origin, device: bytes | None = None) -> str:
    """Gives the person one more token, which is in the reply too."""
    token = draft.world.random(24).hex()
    draft.reply["token"] = token
    add(draft, id, origin, [hashed(token)], [device] if device else [])
    return token


def add(draft: Draft, id: int, origin: Origin, tokens: Sequence[bytes], devices: Sequence[bytes]) -> None:
    """A browser that is a member's already stays that member's."""
    person = draft.person(id)
    taken = [device for member in draft.room.members if not member.has_left for device in member.devices]
    devices = [device for device in devices if device not in taken and device not in person.devices]
    vouched = person.vouched if origin is None else person.vouched | dict.fromkeys([*tokens, *devices], origin)
    tokens, devices = [*person.tokens, *tokens], [*person.devices, *devices]
    _keep(draft, id, _newest(tokens, vouched), _newest(devices, vouched), vouched)


def end(draft: Draft, id: int, why: Loss, origin: Origin = None) -> None:
    """Ends the secrets that one of this origin may end, and remembers why."""
    person = draft.person(id)
    drop(draft, id, origin)
    left = draft.person(id).tokens
    ended = tuple(token for token in person.tokens if token not in left)
    vouched = {device: person.vouched[device] for device in person.devices if device in person.vouched}
    newest = Former(why, id, person.name, ended, person.devices, person.member, vouched, person.finished)
    former = [*draft.room.former, newest]
    if len(former) > _MOST_FORMER:
        former.remove(min(former, key=lambda each: each.why == "removed"))
    draft.set(former=tuple(former))
    _keep(draft, id, left, _spared(person, person.devices, origin), person.vouched)


def drop(draft: Draft, id: int, origin: Origin) -> None:
    """Ends the tokens alone, so that the browser is still known."""
    person = draft.person(id)
    _keep(draft, id, _spared(person, person.tokens, origin), person.devices, person.vouched)
    draft.update(id, move=None)
    if origin is None:
        draft.update(id, invitation=None, last_act=None, subscriptions=())


def member_using(room: Room, device: bytes | None) -> Person | None:
    """The member who uses that browser, or else one who did and has left."""
    users = [member for member in room.members if device in member.devices]
    return min(users, key=lambda member: member.has_left, default=None)


def _spared(person: Person, secrets: Sequence[bytes], origin: Origin) -> list[bytes]:
    """A person's own secret ends all others. One that came by the host's word ends only those of its origin."""
    return [] if origin is None else [secret for secret in secrets if person.origin_of(secret) != origin]


def _keep(draft: Draft, id: int, tokens: Sequence[bytes], devices: Sequence[bytes], vouched: dict[bytes, int]) -> None:
    vouched = {secret: origin for secret, origin in vouched.items() if secret in tokens or secret in devices}
    draft.update(id, tokens=tuple(tokens), devices=tuple(devices), vouched=vouched)


def _newest(secrets: list[bytes], vouched: dict[bytes, int]) -> list[bytes]:
    """No origin crowds out the person's own. The first is always kept too, since it may be in a personal link."""
    origins = list(dict.fromkeys(vouched[secret] for secret in secrets if secret in vouched))
    kept: list[bytes] = []
    for origin in (None, *origins[:1], *origins[1:][1 - _MOST_ORIGINS :]):
        alike = [secret for secret in secrets if vouched.get(secret) == origin]
        kept += alike[:1] + alike[1:][1 - _MOST_OF_ONE_ORIGIN :]
    return kept
