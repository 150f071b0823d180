"""The opponent against which the worth of claiming is measured; docs/bots.md has the command."""

from rummy_bots.levels import LEVELS


class NeverClaims:
    """`hard` without `off_turn`, as a bot of the first release is."""

    choose = LEVELS["hard"].choose
