// The few shapes of which the faces are drawn.

import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** A colour is a value such as "#fff", or the name of a class that gives one. @param {string} colour */
const paint = (colour) => ({ [colour.startsWith("#") ? "fill" : "class"]: colour });

/** @param {string} colour @param {string} d */
export const shape = (colour, d) => h("path", { ...paint(colour), d });

/** @param {string} colour @param {number} cx @param {number} cy @param {number} rx @param {number} [ry] */
export const oval = (colour, cx, cy, rx, ry = rx) => h("ellipse", { ...paint(colour), cx, cy, rx, ry });

/** @param {string} colour @param {number} x @param {number} y @param {number} width @param {number} height @param {number} rx */
export const box = (colour, x, y, width, height, rx) => h("rect", { ...paint(colour), x, y, width, height, rx });

/** @param {string} stroke @param {string} d @param {number} [width] */
export const line = (stroke, d, width = 1.8) =>
  h("path", {
    d,
    stroke,
    fill: "none",
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** The parts, and a copy of them under a transform. @param {string} transform @param {Child[]} parts */
export const twice = (transform, parts) => h("g", {}, ...parts, h("g", { transform }, ...parts));
