"""The end of a match. The room gives it once, as the draft's `ended`, and whoever stores the draft archives it."""

from rummy_server.room.draft import Draft, Ended
from rummy_server.room.log import Notice


def note_champion(draft: Draft) -> None:
    """After the last move, or with the first change to a finished match of format 1, which had no archive."""
    room = draft.room
    if room.status == "match_over" and room.archived < room.matches:
        draft.ended = Ended(room)
        draft.set(archived=room.matches, match_ended=draft.now)
        for person in room.people:
            draft.update(person.id, finished=person.finished + 1)


def abandon(draft: Draft, by: int) -> None:
    draft.notice("ended", by)
    draft.ended = Ended(draft.room, draft.person(by).name)
    draft.set(archived=draft.room.matches)


def overflow(draft: Draft) -> None:
    """The log has no more room, so the server ends the match in its own name."""
    draft.tell(Notice(what="overflowed", seat=None, name=None))
    if not draft.room.between_matches:
        draft.ended = Ended(draft.room, "Rummy Table")
        draft.set(archived=draft.room.matches)


def strike(draft: Draft, by: int, match: int, *, struck: bool) -> None:
    draft.struck = (match, struck)
    draft.notice("struck" if struck else "unstruck", by)
