/** Chrome 79 and Safari 15, as on smart TVs and older iPhones. A newer browser fetches none of what they need. */
const hasLanguage = () =>
  [
    Array.prototype.at,
    Array.prototype.findLast,
    Array.prototype.findLastIndex,
    Array.prototype.toReversed,
    Array.prototype.toSorted,
    Array.prototype.toSpliced,
    Array.prototype.with,
    Object.hasOwn,
    String.prototype.replaceAll,
  ].every(Boolean);

/** Container queries are the youngest part of the stylesheet that matters. */
const hasStyles = () => CSS.supports("container-type", "inline-size");

const hasDialogs = () => "showModal" in document.createElement("dialog");

export const fillGaps = () =>
  Promise.all([
    hasLanguage() || import("core-js/es"),
    hasStyles() || import("./layout").then(({ startOlderLayout }) => startOlderLayout()),
    hasDialogs() || import("./dialogs"),
  ]);
