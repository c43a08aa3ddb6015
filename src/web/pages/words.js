// Values and sides as people read them.

/** @import { Side, Verdict } from "./api.js" */
import { element } from "./dom.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Side} side */
export const otherSide = (side) => (side === "light" ? "dark" : "light");

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/** @param {number} depth */
export const plies = (depth) => `${depth} ${depth === 1 ? "ply" : "plies"}`;

/**
 * "Light wins in 9 plies", "Draw" or "Not solved".
 * @param {Verdict} verdict
 */
export function verdictWords({ value, winner, depth }) {
  if (!winner) return value ? "Draw with best play" : "Not solved";
  return `${capital(winner)} ${depth ? `wins in ${plies(depth)}` : "has won"}`;
}

/** @param {Verdict["value"]} value */
export const pill = (value) =>
  element("span", { class: `pill ${value ?? "unsolved"}` }, value ?? "?");

/**
 * The server's errors are clauses in lower case. One that opens with a point keeps its case.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${/^[a-z]\d/.test(text) ? text : capital(text)}.`;
}

/** @param {string} text with a line for each */
export const paragraphs = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => element("p", {}, line));
