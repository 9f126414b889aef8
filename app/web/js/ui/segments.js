import { byId } from "./dom.js";

/**
 * A group of buttons of which at most one is pressed.
 * @template {string} Value
 */
export class Segments {
  #buttons;
  #value;

  /** @param {string} id @param {Value} value @param {(value: Value) => void} [onPress] */
  constructor(id, value, onPress) {
    this.#buttons = byId(id).querySelectorAll("button");
    this.#value = value;
    this.value = value;
    for (const button of this.#buttons) {
      button.addEventListener("click", () => {
        this.value = /** @type {Value} */ (button.value);
        onPress?.(this.value);
      });
    }
  }

  /** Gives the keyboard's focus to the pressed button. */
  focus() {
    [...this.#buttons].find((button) => button.value === this.#value)?.focus();
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === value);
  }
}
