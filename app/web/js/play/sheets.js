// On a narrow screen the hint and the result float over the page, so that the board stays where
// it is when they open or close.

/**
 * Shows a sheet at the bottom of the screen, or at the top if it would cover `keepClear` there.
 * @param {HTMLElement} sheet @param {Element | null} keepClear
 */
export function float(sheet, keepClear) {
  sheet.hidden = false;
  sheet.classList.remove("above");
  if (!keepClear) return;
  const covers = sheet.getBoundingClientRect().top < keepClear.getBoundingClientRect().bottom;
  sheet.classList.toggle("above", covers);
}
