"""Contract Rummy as a `Game`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.core.cards import Cards
from rummy_engine.core.meld import Meld
from rummy_engine.core.moves import Move
from rummy_engine.core.refusal import Code, Refusal
from rummy_engine.core.round import deal
from rummy_engine.games.contract import preview, solver
from rummy_engine.games.contract.preview import KINDS, SIZES, ContractPreview, Kind
from rummy_engine.games.contract.round import ALREADY_OPENED, CONTRACT_NOT_MET, ContractRound, objection
from rummy_engine.games.contract.rules import CONTRACT, SWITCHES, ContractRules, cards_needed, in_words
from rummy_engine.parts.claims import Claims, claims_view


class Outline(Struct, frozen=True):
    """One meld of the contract, and its fewest cards."""

    kind: Kind
    size: int


class ContractTable(Struct, frozen=True):
    """`claims_left` is empty at a table without claims."""

    contract: str
    outlines: tuple[Outline, ...]
    whole_hand: bool
    claims_left: tuple[int, ...]
    open: bool


class Contract(Claims[ContractRound]):
    name = ContractRules.game
    title = "Contract Rummy"
    presets = (CONTRACT,)
    switches = SWITCHES
    refusals = (*Claims.refusals, CONTRACT_NOT_MET, ALREADY_OPENED)
    public_type = ContractTable
    round_type = ContractRound

    def check(self, rules: ContractRules) -> None:
        for contract in rules.each_contract:
            needed, hand = cards_needed(contract), rules.hand_for(contract) + 1
            if needed > hand:
                message = f"The contract {contract} needs {needed} cards, but a hand has only {hand} after its draw."
                details: dict[str, str | int] = {"contract": contract, "cards": needed, "hand": hand}
                raise Refusal(Code.BAD_RULES, message, {"why": "contract_too_long", **details})

    def deal(
        self, rules: ContractRules, seed: bytes, dealer: int, number: int, scores: tuple[int, ...]
    ) -> ContractRound:
        size = rules.hand_for(_contract(rules, number))
        return _numbered(deal(ContractRound, rules, len(scores), seed, dealer, size), number)

    def check_melds(self, round: ContractRound, melds: Sequence[Meld]) -> None:
        if refusal := objection(round, round.turn, melds):
            raise refusal

    def public(self, round: ContractRound) -> ContractTable:
        outlines = tuple(Outline(KINDS[letter], SIZES[KINDS[letter]]) for letter in round.contract)
        claims = claims_view(round)
        left = claims.claims_left if round.rules.claims else ()
        return ContractTable(round.contract, outlines, round.whole_hand, left, claims.open)

    def restored(self, round: ContractRound, public: ContractTable, waiting: tuple[int, ...]) -> ContractRound:
        round = replace(round, contract=public.contract, whole_hand=public.whole_hand)
        return super().restored(round, public, waiting)

    def staged(self, round: ContractRound, position: Any) -> ContractRound:
        return super().staged(_numbered(round, position.round), position)

    def best_turn(self, round: ContractRound) -> tuple[Move, ...]:
        return solver.best_turn(round)

    def summed_up(self, after: ContractRound, seat: int, actions: Sequence[Move]) -> Iterator[str]:
        lines = list(super().summed_up(after, seat, actions))
        if not after.opened[seat]:
            whole = ", with the whole hand" if after.whole_hand else ""
            lines[0] = f"Nothing can be laid: the opening takes {in_words(after.contract)}{whole}."
        return iter(lines)

    def preview(self, round: ContractRound, seat: int, cards: Cards) -> ContractPreview:
        return preview.preview(round, seat, cards)


def _contract(rules: ContractRules, number: int) -> str:
    """The last is played again for as long as the lowest total is shared."""
    return rules.each_contract[:number][-1]


def _numbered(round: ContractRound, number: int) -> ContractRound:
    rules = round.rules
    last = number >= len(rules.each_contract)
    return replace(round, contract=_contract(rules, number), whole_hand=last and rules.last_whole_hand)
