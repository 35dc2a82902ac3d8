// People's names, and shortening them to fit so that no two read the same.

/**
 * The mark that is left in place of a name that the host has forgotten.
 * @param {string} name
 */
export const isForgotten = (name) => /^\?[0-9]+$/.test(name);

/** @type {(text: string, room: number) => string} */
function shorten(text, room) {
  const letters = [...text];
  return letters.length > room
    ? `${letters
        .slice(0, room - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

/**
 * Cuts each name's end. On a clash it cuts the shared start, and failing that adds a number.
 * @type {(names: string[], room: number) => string[]}
 */
export function toldApart(names, room) {
  /** @param {string} name */
  function fromTheDifference(name) {
    const letters = [...name];
    const shared = sharedLetters(letters, names);
    const start = letters.slice(0, shared).lastIndexOf(" ") + 1 || shared;
    const isCut = letters.length > room && start > 2;
    return shorten(isCut ? `${letters[0]}…${letters.slice(start).join("")}` : name, room);
  }
  const ways = [names.map((name) => shorten(name, room)), names.map(fromTheDifference)];
  return names.map((name, seat) => {
    const way = ways.find((all) =>
      all.every((each, at) => each !== all[seat] || names[at] === name),
    );
    return way?.[seat] ?? `${shorten(name, room - 1)}${seat + 1}`;
  });
}

/**
 * A name's start, if another begins the same way, and then the rest, which tells them apart.
 * @type {(names: string[], seat: number) => [shared: string, own: string]}
 */
export function splitWhereItDiffers(names, seat) {
  const letters = [...(names[seat] ?? "")];
  const shared = sharedLetters(letters, names);
  const word = letters.slice(0, shared).lastIndexOf(" ") + 1;
  const cut = shared < 3 ? 0 : shared - word < 2 ? word : shared;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** @type {(letters: string[], names: string[]) => number} */
function sharedLetters(letters, names) {
  const others = names.filter((each) => each !== letters.join("")).map((each) => [...each, ""]);
  return Math.max(0, ...others.map((other) => other.findIndex((each, at) => each !== letters[at])));
}
