export const flagFor = (key: string) => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** The libraries name an option in backticks, and a reader knows it as a flag. With `known`, any other name stays. */
export const namingFlags = (text: string, known?: ReadonlySet<string>) =>
  text.replace(/`([a-z][A-Za-z]+)`/g, (quoted, key) =>
    !known || known.has(flagFor(key)) ? flagFor(key) : quoted,
  );
