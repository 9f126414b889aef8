import { byId, element } from "./dom.js";

/**
 * Back and Next buttons around a slider, to walk through a list.
 * @template Item
 */
export class Stepper {
  /** @type {Item[]} */
  items = [];
  #root;
  #onStep;
  #slider = element("input", { type: "range", min: "0", ariaLabel: "Step" });
  #back = element("button", { type: "button" }, "Back");
  #next = element("button", { type: "button" }, "Next");
  #counter = element("span", { className: "muted" });

  /** @param {string} id @param {(item: Item) => void} onStep */
  constructor(id, onStep) {
    this.#root = byId(id);
    this.#onStep = onStep;
    this.#root.append(this.#back, this.#slider, this.#counter, this.#next);
    this.#slider.addEventListener("input", () => this.go(this.index));
    this.#back.addEventListener("click", () => this.go(this.index - 1));
    this.#next.addEventListener("click", () => this.go(this.index + 1));
  }

  get index() {
    return this.#slider.valueAsNumber;
  }

  /** @param {Item[]} items At least one. */
  load(items, index = 0) {
    this.items = items;
    this.#slider.max = String(items.length - 1);
    this.#root.hidden = items.length < 2;
    this.go(index);
  }

  /** @param {number} index */
  go(index) {
    this.#slider.valueAsNumber = index; // The slider keeps it in range.
    // Not `disabled`, which would drop the keyboard's focus at either end.
    this.#back.ariaDisabled = String(this.index === 0);
    this.#next.ariaDisabled = String(this.index === this.items.length - 1);
    this.#counter.textContent = `${this.index + 1}/${this.items.length}`;
    this.#slider.ariaValueText = `${this.index + 1} of ${this.items.length}`;
    this.#onStep(this.items[this.index]);
  }
}
