// Small builders. Strings become text nodes, never markup, so a player's name cannot inject any.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function tableRow(...cells) {
  return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
}

/** Fills a <dl> from an object of labels and values. */
export function showFigures(list, figures) {
  list.replaceChildren(
    ...Object.entries(figures).map(([label, value]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, value)),
    ),
  );
}

/** A group of buttons of which at most one is pressed. */
export class Segments {
  #buttons;
  #value;

  constructor(group, value, onPress) {
    this.#buttons = group.querySelectorAll("button");
    this.value = value;
    for (const button of this.#buttons) {
      button.addEventListener("click", () => {
        this.value = button.value;
        onPress?.(button.value);
      });
    }
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    for (const button of this.#buttons) button.ariaPressed = button.value === value;
  }
}

/** Whether a key press or a paste is for `page`, and not for a field or a dialog. */
export function isForPage(event, page) {
  if (page.hidden || document.querySelector("dialog[open]")) return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  return !event.target.matches("input:not([type=checkbox]), textarea");
}

/** Runs `action` on a click, but ignores further clicks until it has finished. */
export function onClickAlone(button, action) {
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = true;
    try {
      await action();
    } finally {
      button.ariaBusy = false;
    }
  });
}
