"""The features for claims, other ways of scoring and a limit of rounds, as in bots/training/romme/outlook.h."""

from math import sqrt

from rummy_bots.network import Features
from rummy_engine import Card, View
from rummy_engine.core.round import Round
from rummy_engine.games.romme.rules import RommeRules


def extras(view: View, round: Round, discard: Card | None) -> Features:
    """For the seat's hand as it is in `round`, less the discard. Empty under rules that have none of these."""
    rules, seats = view.rules, len(view.seats)
    assert isinstance(rules, RommeRules)
    if not (rules.claims or rules.unopened_penalty or rules.winner_collects or rules.match_rounds):
        return ()
    rivals = [seat for number, seat in enumerate(view.seats) if number != view.you]
    claims = view.public.claims_left if rules.claims else (0,) * seats
    ahead = (view.you - view.turn) % seats
    flat = (rules.unopened_penalty or 0) / 100
    pays_flat = flat > 0 and not round.opened[view.you]
    hand = rules.penalties(round.hand) - (rules.penalty(discard) if discard else 0)
    # From 0 in a match without a limit of rounds to 1 in its last round.
    last = 1 / max(rules.match_rounds - view.round + 1, 1) if rules.match_rounds else 0
    lead = min(seat.score for seat in rivals) - view.seats[view.you].score
    return (
        rules.claims > 0,
        claims[view.you] / 3,
        (sum(claims) - claims[view.you]) / len(rivals) / 3,
        ahead / len(rivals),
        ahead > 0 and len(round.hand) > len(view.hand),  # claimed, with a penalty card to come
        pays_flat,
        pays_flat * flat,
        pays_flat * hand / 50,
        flat * sum(not seat.opened for seat in rivals) / len(rivals),
        rules.winner_collects,
        last,
        last == 1,
        max(-2, min(lead / 50 * sqrt(last), 2)),
    )
