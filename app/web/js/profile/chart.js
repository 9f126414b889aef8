// A line chart of one figure over the days on which it was measured.

import { calendarDay } from "../format.js";
import { byId, element } from "../ui/dom.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/**
 * Where each number lies between the least and the greatest, in percent.
 * @param {number[]} numbers
 */
function spread(numbers) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return numbers.map((number) => (least === most ? 50 : (100 * (number - least)) / (most - least)));
}

/**
 * @param {string} id
 * @param {{ date: string, value: number }[]} points At least one, earliest first.
 * @param {(value: number) => string} format
 */
export function drawChart(id, points, format) {
  const values = points.map(({ value }) => value);
  const xs = spread(points.map(({ date }) => Date.parse(date))).map((x) => `${x}%`);
  const ys = spread(values).map((y) => `${100 - y}%`);
  const labels = points.map(({ date, value }) => `${calendarDay(date)}: ${format(value)}`);

  const plot = shape("svg", {});
  for (const [index, label] of labels.entries()) {
    const [x, y] = [xs[index], ys[index]];
    if (index) plot.append(shape("line", { x1: xs[index - 1], y1: ys[index - 1], x2: x, y2: y }));
    const dot = plot.appendChild(shape("circle", { cx: x, cy: y, r: "4" }));
    dot.appendChild(shape("title", {})).append(label);
  }

  const axis = (/** @type {string} */ className, /** @type {string[]} */ ends) =>
    element("div", { className }, ...[...new Set(ends)].map((end) => element("span", {}, end)));
  const days = [points[0], points[points.length - 1]].map(({ date }) => calendarDay(date));
  const range = [Math.max(...values), Math.min(...values)].map(format);
  byId(id).replaceChildren(axis("values", range), plot, axis("days", days));
  byId(id).ariaLabel = `From ${labels[0]} to ${labels.at(-1)}`;
}
