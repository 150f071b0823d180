// A family's own contracts, put together by tapping: a row for each round, which opens to its numbers of sets and runs.

import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/words.js";
import { button, iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { cardsNeeded, contractsOf, countsOf, inWords } from "../contracts.js";
import all from "./en.js";

const words = all.list;
const SHORT_MATCH = "SS-SR-RR";
const MOST_CONTRACTS = 15;
const MOST_MELDS = 4;

/** @param {Parameters<typeof icon>[0]} sign @param {string} label @param {boolean} possible @param {() => void} press */
const stepButton = (sign, label, possible, press) =>
  iconButton(sign, label, () => possible && press(), { class: "round", "aria-disabled": !possible });

/** @param {string} contract @param {(contract: string) => void} change */
function steppers(contract, change) {
  const [sets, runs] = countsOf(contract);
  return /** @type {const} */ (["S", "R"]).map((letter) => {
    const n = letter === "S" ? sets : runs;
    const make = (/** @type {number} */ n) =>
      change("S".repeat(letter === "S" ? n : sets) + "R".repeat(letter === "R" ? n : runs));
    return h(
      "div",
      { class: "contract-stepper" },
      h("span", {}, words.kinds[letter]),
      stepButton("minus", words.fewer[letter], n > 0 && contract.length > 1, () => make(n - 1)),
      h("b", { "aria-live": "polite" }, n),
      stepButton("plus", words.more[letter], contract.length < MOST_MELDS, () => make(n + 1)),
    );
  });
}

/** @param {{value: string, set: (value: string) => void}} props */
export function ContractList({ value, set }) {
  const [opened, setOpened] = useState(-1);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const contracts = value.split("-");

  /** @param {string[]} next @param {number} open the row that is open afterwards */
  function change(next, open) {
    set(next.join("-"));
    setOpened(open);
  }

  /** The button that was pressed goes with its row, and the focus must not. @param {number} at */
  const focusRow = (at) => list.current?.children[at]?.querySelector("button")?.focus();

  /** @param {number} at @param {number} to */
  function swap(at, to) {
    change(Object.assign([...contracts], { [at]: contracts[to], [to]: contracts[at] }), to);
    focusRow(to);
  }

  /** @param {number} at */
  function remove(at) {
    change(
      contracts.filter((_, other) => other !== at),
      -1,
    );
    focusRow(Math.min(at, contracts.length - 2));
  }

  /** @param {number} at */
  const tools = (at) => [
    steppers(contracts[at], (contract) => change(Object.assign([...contracts], { [at]: contract }), at)),
    h(
      "div",
      { class: "contract-stepper" },
      stepButton("up", words.earlier, at > 0, () => swap(at, at - 1)),
      stepButton("down", words.later, at < contracts.length - 1, () => swap(at, at + 1)),
      contracts.length > 1 && button(words.remove, () => remove(at)),
    ),
  ];

  const rows = contracts.map((contract, at) => {
    const label = [
      h("b", {}, `${at + 1}. `),
      inWords(contract),
      " ",
      h("small", {}, t.cards(cardsNeeded(contract))),
      icon("down"),
    ];
    const head = button(label, () => setOpened(at === opened ? -1 : at), {
      class: "quiet",
      "aria-expanded": at === opened,
    });
    return h("li", {}, head, at === opened && tools(at));
  });
  const whole = contractsOf({ preset: "contract" }).join("-");
  const matches = Object.entries({ [words.whole]: whole, [words.short]: SHORT_MATCH }).map(([label, each]) =>
    button(label, () => change([each], -1), { "aria-pressed": value === each }),
  );
  const add = () => change([...contracts, ...contracts.slice(-1)], contracts.length);
  return [
    h("div", { class: "choices" }, matches),
    h("ol", { class: "contract-list", ref: list }, rows),
    contracts.length < MOST_CONTRACTS && button([icon("plus"), words.add], add),
  ];
}
