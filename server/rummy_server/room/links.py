"""One-time codes that make a browser a member: a person's own move code, and the host's invitation."""

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol import text
from rummy_server.protocol.errors import Error
from rummy_server.room import people, tokens
from rummy_server.room.draft import Draft
from rummy_server.room.state import Code, Origin, Person, hashed

MOVE_SECONDS = 300
INVITATION_SECONDS = 7 * 24 * 60 * 60
_MOVE_LENGTH = 8  # it may be typed
_INVITATION_LENGTH = 20


def offer_move(draft: Draft, me: Person) -> None:
    draft.update(me.id, move=_new_code(draft, _MOVE_LENGTH, MOVE_SECONDS, me.came_as))


def invite(draft: Draft, id: int) -> None:
    person = draft.person(id)
    if not person.member or person.has_left:
        raise Refusal(Error.NO_SUCH_PERSON, "Only a member can be given a link of their own.")
    if id == draft.room.host:
        raise Refusal(Error.BAD_SEAT, "For yourself, take your personal link.")
    draft.update(id, invitation=_new_code(draft, _INVITATION_LENGTH, INVITATION_SECONDS, people.new_id(draft)))


def redeem(draft: Draft, typed: str, device: bytes | None) -> tuple[int, str]:
    """Whose code it is, and their new token."""
    code = hashed(text.plain_code(typed))
    for member in draft.room.members:
        move, invitation = member.move, member.invitation
        if move and _opens(move, code, draft.now):
            tokens.end(draft, member.id, "moved", move.origin)
            draft.notice("moved", member.id)
            return member.id, tokens.new(draft, member.id, move.origin, device)
        if invitation and _opens(invitation, code, draft.now) and member.id != draft.room.host:
            draft.update(member.id, invitation=None)
            draft.notice("recognised", member.id)
            return member.id, tokens.new(draft, member.id, invitation.origin, device)
    raise Refusal(Error.BAD_CODE, "That code is wrong, used or too old. Ask for a new one where it came from.")


def _new_code(draft: Draft, length: int, seconds: int, origin: Origin) -> Code:
    code = text.code_from(draft.world.random(16), length)
    draft.reply |= {"code": code, "seconds": seconds}
    return Code(hashed(code), draft.now + seconds * 1000, origin)


def _opens(stored: Code, code: bytes, now: int) -> bool:
    return stored.hash == code and now <= stored.until
