// What makes a page hard to read. `faults` runs inside the page, so it uses nothing from outside itself.

/**
 * Each way in which what is shown now overflows, is too small, or is too faint.
 * @returns {string[]}
 */
export function faults() {
  const SMALLEST_TEXT = 12;
  const LEAST_CONTRAST = 4.5;

  /**
   * The relative luminance of a computed colour, as WCAG 2 defines it.
   * @param {string} colour
   */
  function luminance(colour) {
    const channels = (colour.match(/[\d.]+/g) ?? []).map((channel) => Number(channel) / 255);
    const [red = 0, green = 0, blue = 0] = channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /**
   * The colour behind an element.
   * @param {Element} element
   * @returns {string}
   */
  function ground(element) {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" && element.parentElement ? ground(element.parentElement) : colour;
  }

  /** @type {Set<string>} */
  const found = new Set();
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) found.add("the page scrolls sideways");

  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const style = getComputedStyle(element);
    const name = `<${element.localName} class="${element.className}">`;
    if (style.overflowX === "auto" && element.scrollWidth > element.clientWidth) found.add(`${name} scrolls sideways`);

    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!hasText) continue;
    const { left, right } = element.getBoundingClientRect();
    if (left < 0 || right > width) found.add(`${name} is cut off`);
    if (parseFloat(style.fontSize) < SMALLEST_TEXT) found.add(`${name} is ${style.fontSize} high`);
    if (!element.checkVisibility({ opacityProperty: true }) || style.opacity !== "1") found.add(`${name} is faded`);

    const [ink, paper] = [luminance(style.color) + 0.05, luminance(ground(element)) + 0.05];
    const contrast = Math.max(ink / paper, paper / ink);
    if (contrast < LEAST_CONTRAST) found.add(`${name} has a contrast of ${contrast.toFixed(1)}`);
  }
  return [...found];
}
