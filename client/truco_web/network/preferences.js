// What the browser remembers. With storage switched off the game still works.

/** A big screen has its own name and token, even in a browser that has a seat. */
export const IS_BIG_SCREEN = new URLSearchParams(location.search).has("screen");
const PREFIX = IS_BIG_SCREEN ? "truco.screen." : "truco.";

/** @param {() => Storage} area */
function safeStorage(area) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return area().getItem(PREFIX + key);
      } catch {
        return null;
      }
    },
    /** @type {(key: string, value: string) => void} */
    set(key, value) {
      try {
        area().setItem(PREFIX + key, value);
      } catch {
        // Blocked or full.
      }
    },
  };
}

/** For every tab, and for good. */
export const remembered = safeStorage(() => localStorage);
/** For this tab, across reloads. */
export const tabMemory = safeStorage(() => sessionStorage);
