// State in the address's fragment, where it survives a reload and can be linked to. An empty value is left out.

type State = Record<string, string>;

/** Only the keys of `defaults` are read. */
export function inAddress<Kept extends State>(defaults: Kept): Kept {
  const given = [...new URLSearchParams(location.hash.slice(1))];
  return { ...defaults, ...Object.fromEntries(given.filter(([key]) => Object.hasOwn(defaults, key))) };
}

export function hrefOf(state: State): string {
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

export function keepInAddress(state: State): void {
  try {
    history.replaceState(null, "", hrefOf(state));
  } catch {
    // Browsers limit how often the address may change. A later change catches up.
  }
}
