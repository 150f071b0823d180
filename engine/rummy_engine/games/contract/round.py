"""A round of Contract Rummy, and what its contract asks of an opening."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from rummy_engine.core.cards import RANK
from rummy_engine.core.meld import Meld
from rummy_engine.core.refusal import Refusal
from rummy_engine.games.contract.rules import ContractRules, in_words
from rummy_engine.parts.claims import ClaimsRound

CONTRACT_NOT_MET = "contract_not_met"
ALREADY_OPENED = "already_opened"

Span = tuple[str, int, int]
"""A run's suit, the place of its first card, and the place above its last. The ace has the places 1 and 14."""


class ContractRound(ClaimsRound, frozen=True, tag="contract"):
    rules: ContractRules
    contract: str = "SS"
    whole_hand: bool = False  # the opening must take every card


def objection(round: ContractRound, seat: int, melds: Sequence[Meld]) -> Refusal | None:
    """Why the seat may not open with these melds, if it may not."""
    if round.opened[seat]:
        return Refusal(ALREADY_OPENED, "You have laid down your contract. From now on you can only lay off.")
    runs = [meld for meld in melds if meld.kind == "run"]
    sets = len(melds) - len(runs)
    if (sets, len(runs)) != (round.contract.count("S"), round.contract.count("R")):
        message = f"Lay down exactly {in_words(round.contract)}, all at once."
        return Refusal(CONTRACT_NOT_MET, message, {"why": "melds", "sets": sets, "runs": len(runs)})
    if follow_on(map(_span, runs)):
        message = "Two runs of one suit need a gap or an overlap between them."
        return Refusal(CONTRACT_NOT_MET, message, {"why": "runs_follow_on"})
    if round.whole_hand and (left := len(round.hands[seat]) - sum(len(meld.cards) for meld in melds)):
        message = f"The last contract must take your whole hand, and this leaves {left}."
        return Refusal(CONTRACT_NOT_MET, message, {"why": "whole_hand", "left": left})
    return None


def follow_on(runs: Iterable[Span]) -> bool:
    """Whether one of these runs starts just above the top of another."""
    return any((low[0], low[2]) == high[:2] for low, high in permutations(runs, 2))


def _span(run: Meld) -> Span:
    first = run.faces[0]
    return first[1], RANK[first], RANK[first] + len(run.cards)
