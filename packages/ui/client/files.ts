/** The values that `standalonePage` put in this file under a name. */
export function embedded<Value>(part: string): Value[] {
  const elements = [...document.querySelectorAll(`[data-part=${part}]`)];
  return elements.map(({ textContent }) => JSON.parse(textContent));
}

/** Hands the reader a file. It has no type of its own, so that no browser shows it or changes its name. */
export function saveAs(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
