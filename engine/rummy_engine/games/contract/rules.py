"""Contract Rummy's switches, its preset, and the contracts as people type them."""

import re
from typing import ClassVar, Self

from msgspec.structs import replace

from rummy_engine.core.cards import DECK, JOKER, Cards
from rummy_engine.core.rules import YES_NO, Choices, Text
from rummy_engine.parts.claims import ClaimsRules

SET, RUN = 3, 4
"""The fewest cards of each."""
MOST_CONTRACTS = 15
_CONTRACT = "[SR]{1,4}"
_USUAL = "SS-SR-RR-SSS-SSR-SRR-RRR"


class ContractRules(ClaimsRules, frozen=True, tag="contract"):
    """`jokers` counts those of each deck."""

    game: ClassVar[str] = "contract"
    shortest_run: ClassVar[int] = RUN
    suits_repeat: ClassVar[bool] = True

    contracts: str = _USUAL
    lay_off_at_once: bool = False
    last_whole_hand: bool = True

    @property
    def pack(self) -> Cards:
        return DECK * self.decks + (JOKER,) * (self.jokers * self.decks)

    @property
    def each_contract(self) -> list[str]:
        return self.contracts.split("-")

    def seated(self, seats: int) -> Self:
        return replace(self, decks=3 if seats >= 5 else 2, match_rounds=len(self.each_contract))

    def cards_dealt(self, seats: int) -> int:
        return max(map(self.hand_for, self.each_contract))

    def hand_for(self, contract: str) -> int:
        if isinstance(self.hand_size, int):
            return self.hand_size
        return 10 if cards_needed(contract) <= 8 else 12

    def may_lay_off(self, opened: bool, laid_earlier: bool) -> bool:
        return opened and (laid_earlier or self.lay_off_at_once)


def cards_needed(contract: str) -> int:
    return SET * contract.count("S") + RUN * contract.count("R")


def in_words(contract: str) -> str:
    """`SSR` is "two sets and a run"."""
    counts = ((contract.count("S"), "set"), (contract.count("R"), "run"))
    return " and ".join(f"{('a', 'two', 'three', 'four')[n - 1]} {kind}{'s' * (n > 1)}" for n, kind in counts if n)


def read_contracts(typed: str) -> str:
    contracts = re.findall(r"[^\s,;/\-–—]+", typed)
    for contract in contracts:
        if not re.fullmatch(_CONTRACT, contract, re.IGNORECASE | re.ASCII):
            raise ValueError(f"{contract[:20]!r} is no contract: write 1 to 4 letters, S for a set and R for a run.")
    if not 1 <= len(contracts) <= MOST_CONTRACTS:
        raise ValueError(f"A match has 1 to {MOST_CONTRACTS} contracts, such as SS-SR-RR, not {len(contracts)}.")
    return "-".join(contracts).upper()


_PATTERN = f"{_CONTRACT}(-{_CONTRACT}){{0,{MOST_CONTRACTS - 1}}}"
SWITCHES: dict[str, Choices] = {
    "contracts": (Text(read_contracts, _PATTERN, examples=(_USUAL, "SS-SR-RR", "R-SSSS-SSRR", "SSR")),),
    "hand_size": (range(10, 14), "by_contract"),
    "jokers": (range(4),),
    "claims": (range(4),),
    "lay_off_at_once": YES_NO,
    "last_whole_hand": YES_NO,
    "ace_penalty": (range(1, 26),),
    "joker_penalty": (range(1, 51),),
}

CONTRACT = ContractRules(
    preset="contract",
    hand_size="by_contract",
    opening=0,
    ace_penalty=15,
    joker_penalty=15,
    jokers_in_meld="any",
    doubling="none",
    match_points=None,
    match_rounds=7,
    claims=3,
)
