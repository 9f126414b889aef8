// Back and Next buttons around a slider, to walk through a list.

import { element } from "../dom.js";

export class Stepper {
  #root;
  #onStep;
  #items = [];
  #slider = element("input", { type: "range", min: 0, ariaLabel: "Step" });
  #back = element("button", { type: "button" }, "Back");
  #next = element("button", { type: "button" }, "Next");
  #counter = element("span", { className: "muted" });

  constructor(root, onStep) {
    this.#root = root;
    this.#onStep = onStep;
    root.append(this.#back, this.#slider, this.#counter, this.#next);
    this.#slider.addEventListener("input", () => this.go(this.index));
    this.#back.addEventListener("click", () => this.go(this.index - 1));
    this.#next.addEventListener("click", () => this.go(this.index + 1));
  }

  get index() {
    return this.#slider.valueAsNumber;
  }

  load(items) {
    this.#items = items;
    this.#slider.max = items.length - 1;
    this.#root.hidden = items.length < 2;
    this.go(0);
  }

  go(index) {
    this.#slider.value = index; // The slider keeps it in range.
    // Not `disabled`, which would drop the keyboard's focus at either end.
    this.#back.ariaDisabled = this.index === 0;
    this.#next.ariaDisabled = this.index === this.#items.length - 1;
    this.#counter.textContent = `${this.index + 1}/${this.#items.length}`;
    this.#slider.ariaValueText = `${this.index + 1} of ${this.#items.length}`;
    this.#onStep(this.#items[this.index]);
  }
}
