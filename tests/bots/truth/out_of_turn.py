"""What the coach says of a claim out of turn, in every game that has them."""

from rummy_engine import Claim


def register(claims):
    @claims.says("Best to claim {card}.")
    def _(case, card):
        assert case.actions == (Claim(card),)

    @claims.says("Best not to claim {card}.")
    def _(case, card):
        assert case.actions == () and case.after([Claim(card)])
