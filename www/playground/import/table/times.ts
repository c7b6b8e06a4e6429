// A column of times, as numbers in some unit or as clock text, turned into seconds from 0.

import { quote, refuse } from "../path";
import { type Cell, refuseCell } from "./numbers";

const UNITS: [spelling: RegExp, name: string, seconds: number][] = [
  [/^(s|se[ck]s?|seconds?)$/, "seconds", 1],
  [/^(ms|msecs?|millis|milliseconds?)$/, "milliseconds", 1e-3],
  [/^([uµμ]s|usecs?|micros|microseconds?)$/, "microseconds", 1e-6],
  [/^(ns|nanos|nanoseconds?)$/, "nanoseconds", 1e-9],
  [/^(mins?|minutes?)$/, "minutes", 60],
  [/^(h|hrs?|hours?)$/, "hours", 3600],
  [/^(d|days?)$/, "days", 86_400],
];

const CLOCK =
  /^(?:(?<date>\d+[-/. ](?:\d+|[a-z]{3,9})[-/. ]\d+|[a-z]{3,9} \d+,? \d+)[T,\s]+)?(?<clock>\d+(?::[0-5]\d){1,2})(?:[.,](?<fraction>\d+))?\s*(?<half>[ap]m)?(?<zone>Z|[-+]\d\d:?\d\d)?$/i;

export const isClock = (text: string) => CLOCK.test(text);
export const isTimeUnit = (text: string) => UNITS.some(([spelling]) => spelling.test(text));

/** The value that exact decimal arithmetic gives, so that 10.1 − 10 is 0.1. */
function difference(value: number, start: number): number {
  if (start === 0) return value;
  const decimals = [value, start].map((number) => {
    const [digits = "", exponent] = number.toExponential().split("e");
    return (digits.split(".")[1]?.length ?? 0) - Number(exponent);
  });
  return Number((value - start).toFixed(Math.min(100, Math.max(0, ...decimals))));
}

function secondsFromZero(cells: Cell[], values: number[], unitSeconds: number, notes: string[]): number[] {
  const [start = 0] = values;
  const times = values.map((value) => {
    const time = difference(value, start);
    return unitSeconds === 1 ? time : Number((time * unitSeconds).toPrecision(15));
  });
  const stuck = times.findIndex((time, index) => time <= (times[index - 1] ?? -1));
  const [before, cell] = [cells[stuck - 1], cells[stuck]];
  if (before && cell) {
    refuse(
      `Line ${cell.line}: the time ${quote(cell.text)} is not later than ${quote(before.text)} on line ${before.line}. ` +
        "Sort the rows by time, and give each a time of its own.",
    );
  }
  notes.push(`It takes ${times.at(-1)} s.`);
  if (start !== 0) notes.push(`Times are shifted to start at 0, from ${cells[0]?.text}.`);
  return times;
}

export function numberTimes(cells: Cell[], values: number[], unit: string, notes: string[]): number[] {
  const [{ line, text }] = cells as [Cell];
  // As seconds since 1970, this would be thousands of years away.
  if (!unit && (values[0] ?? 0) > 1e11) {
    refuse(
      `Line ${line}: the time ${quote(text)} has no unit. Name one in a header, such as “t (ms), x, y”.`,
    );
  }
  // Spreadsheets count days from 1900, so a date that lost its format is near 45,000 and hardly moves.
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  if (!unit && first > 25_000 && first < 75_000 && Math.abs(last - first) < values.length / 100) {
    refuse(
      `Line ${line}: the time ${quote(text)} may be a spreadsheet’s date, in days. ` +
        "Call the column “t (days)” or “t (s)” in a first line.",
    );
  }
  const [, name, seconds] =
    UNITS.find(([spelling]) => spelling.test(unit || "s")) ??
    refuse(
      `Line ${line}: the time ${quote(text)} is in ${quote(unit)}. Give times in s, ms, µs, ns, min, h or days.`,
    );
  if (seconds !== 1) notes.push(`Times are converted from ${name}.`);
  return secondsFromZero(cells, values, seconds, notes);
}

export function clockTimes(cells: Cell[], unit: string, notes: string[]): number[] {
  const firstDate = CLOCK.exec(cells[0]?.text ?? "")?.groups?.date;
  let assumedMinutes: Cell | undefined;
  const values = cells.map((cell) => {
    const parts = CLOCK.exec(cell.text)?.groups ?? refuseCell(cell, "a clock time like the others");
    const { date, clock = "", fraction = "0", half, zone = "Z" } = parts;
    const fields = clock.split(":").map(Number);
    if (fields.length === 2 && !(date || half || unit.startsWith("h"))) {
      fields.unshift(0);
      assumedMinutes ??= cell;
    }
    const [hour = 0, minute = 0, second = 0] = fields;
    const hours = half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    // Day and month could be either way round in other dates, which matters only if the date changes.
    const isIso = /^\d{4}-\d\d-\d\d$/.test(date ?? "");
    const midnight = isIso ? Date.parse(`${date}T00:00${zone}`) / 1000 : date === firstDate ? 0 : Number.NaN;
    if (Number.isNaN(midnight)) refuseCell(cell, "dated as year-month-day");
    return Number(`${midnight + hours * 3600 + minute * 60 + second}.${fraction}`);
  });
  if (assumedMinutes) notes.push(`${quote(assumedMinutes.text)} is read as minutes and seconds.`);
  return secondsFromZero(cells, values, 1, notes);
}
