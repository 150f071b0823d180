// The standings as an Excel workbook. Unlike a CSV file, it does not depend on a region's separator or decimal sign.

import { strToU8, zipSync } from "fflate";
import { download } from "../../ui/download.js";
import words from "./en.js";

/** @import {Total} from "./types.js" */

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "").replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A text is marked as one, so that no name is taken for a formula. @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return `<c><v>${value}</v></c>`;
  return value ? `<c t="inlineStr"><is><t>${escaped(value)}</t></is></c>` : "<c/>";
}

/** @param {string} type @param {string} target */
const relation = (type, target) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
  `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** The fewest parts that the format allows. @param {(string | number)[][]} rows */
function workbook(rows) {
  const cells = rows.map((row, at) => `<row r="${at + 1}">${row.map(cell).join("")}</row>`).join("");
  const parts = {
    "[Content_Types].xml":
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>` +
      `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml":
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">` +
      `<sheets><sheet name="${words.standings}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml":
      `<worksheet xmlns="${MAIN}"><cols><col min="1" max="${rows[0].length}" width="20" customWidth="1"/></cols>` +
      `<sheetData>${cells}</sheetData></worksheet>`,
  };
  const heading = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(heading + xml)])));
}

/** @param {Total[]} people @param {{heading: string, averaged: boolean, name: string[]}} file */
export function downloadWorkbook(people, { heading, averaged, name }) {
  const rivals = people.filter(({ against }) => against.length);
  const rows = people.map((total) => [
    ...[total.name, total.matches, total.wins, averaged ? total.average : ""],
    ...[total.rounds_won, total.feats, total.longest_streak],
    ...rivals.map((rival) => total.against.find(({ person }) => person === rival.person)?.ahead ?? ""),
  ]);
  const headings = [heading, ...words.columns, ...rivals.map((rival) => words.aheadOf(rival.name))];
  const stem = name.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  download(`${stem.join("-")}.xlsx`, `${TYPE}.sheet`, workbook([headings, ...rows]));
}
