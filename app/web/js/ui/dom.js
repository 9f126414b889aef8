// Small builders. Strings become text nodes, never markup, so a player's name cannot inject any.

/** @type {<T extends HTMLElement>(type: new () => T) => (id: string) => T} */
export const finderOf = (type) => (id) => {
  const node = document.getElementById(id);
  if (node instanceof type) return node;
  throw new TypeError(`index.html has no ${type.name} #${id}`);
};

export const byId = finderOf(HTMLElement);
export const field = finderOf(HTMLInputElement);
export const textBox = finderOf(HTMLTextAreaElement);
export const choice = finderOf(HTMLSelectElement);
export const dialog = finderOf(HTMLDialogElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/**
 * For text that is set at every click: writing the same again would still lay out the page.
 * @param {string} id @param {string} text
 */
export function showText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * <bdi> keeps a right-to-left name from reordering the text around it.
 * @param {Api.Player} player
 */
export const nameOf = (player) => element("bdi", {}, player.name);

/** @param {(Node | string)[]} cells */
export function tableRow(...cells) {
  return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
}

/**
 * Fills a <dl>.
 * @param {string} id @param {Record<string, string | number>} figures
 */
export function showFigures(id, figures) {
  byId(id).replaceChildren(
    ...Object.entries(figures).map(([label, value]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, String(value))),
    ),
  );
}

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
