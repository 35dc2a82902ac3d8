// What the browser remembers. With storage switched off the game still plays, and forgets.

/** @param {() => Storage} area */
function shelf(area) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return area().getItem(`truco.${key}`);
      } catch {
        return null;
      }
    },
    /** @type {(key: string, value: string) => void} */
    set(key, value) {
      try {
        area().setItem(`truco.${key}`, value);
      } catch {
        // Blocked or full.
      }
    },
  };
}

/** For every tab, and for good. */
export const remembered = shelf(() => localStorage);
/** For this tab, across reloads. */
export const tabMemory = shelf(() => sessionStorage);
