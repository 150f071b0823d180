"""The server's own error codes, beside the engine's, and its close codes."""

from enum import StrEnum, auto

SERVER_STOPPING = 1012
SEAT_RESUMED_ELSEWHERE = 4001
SEAT_GONE = 4003


class Error(StrEnum):
    ALREADY_IN_ROOM = auto()
    BAD_CODE = auto()
    BAD_MESSAGE = auto()
    BAD_NAME = auto()
    BAD_PASSWORD = auto()
    BAD_SEAT = auto()
    BAD_TEXT = auto()
    BAD_TOKEN = auto()
    FACE_TAKEN = auto()
    HINTS_OFF = auto()
    INTERNAL = auto()
    NEWER_FORMAT = auto()
    NO_SUCH_ASK = auto()
    NO_SUCH_MATCH = auto()
    NO_SUCH_PERSON = auto()
    NO_SUCH_ROOM = auto()
    NO_SUCH_ROUND = auto()
    NOT_HOST = auto()
    NOT_IN_ROOM = auto()
    NOT_SEATED = auto()
    NOT_WORKED_OUT = auto()
    RATE_LIMITED = auto()
    REMOVED = auto()
    ROOM_CLOSED = auto()
    ROOM_FULL = auto()
    SEAT_TAKEN = auto()
    SERVER_FULL = auto()
    STALE_HASH = auto()
    STALE_STEP = auto()
    TOO_FEW_PLAYERS = auto()
    UNAVAILABLE = auto()
    UNKNOWN_PUSH_SERVICE = auto()
    UNREADABLE_ROOM = auto()
    WRONG_STATUS = auto()


class CannotStart(Exception):
    """Why the server cannot start, in one line."""
