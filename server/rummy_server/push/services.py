"""Where a notification may be posted. A subscription comes from a player, and could name any address at all."""

import re
from collections.abc import Collection

from rummy_engine.core.refusal import Refusal
from rummy_server.protocol.errors import Error

# Those of Chrome and its kin, Chromium and the early versions of Chrome, Firefox, Safari and Edge.
_KNOWN = re.compile(
    r"fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com"
)
# So narrow that no two parsers of URLs could find different hosts in it.
HOST = r"[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"https://({HOST})/[!-\[\]-~]*")


def service_of(endpoint: str, named: Collection[str]) -> str:
    """Its host, with any port, if that is a known push service's or one that the operator has named."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found and (_KNOWN.fullmatch(found[1]) or found[1] in named):
        return found[1]
    message = "Notifications go only over https, to the browsers' known push services or to a --push-host."
    raise Refusal(Error.UNKNOWN_PUSH_SERVICE, message)
