// Whose prompt made a run's answers. Any other word is a name that the user gave on import.
export const OUR_PROTOCOL = "ours";
export const AUTHORS_PROTOCOL = "authors";
export const UNKNOWN_PROTOCOL = "unknown";

interface Made {
  origin: "run" | "import";
  protocol?: string | undefined;
}

export const protocolIn = ({ origin, protocol }: Made): string =>
  protocol ?? (origin === "import" ? AUTHORS_PROTOCOL : OUR_PROTOCOL);

/** Whether we know what its model was shown. */
export const isKnownProtocol = (run: Made): boolean =>
  [OUR_PROTOCOL, AUTHORS_PROTOCOL].includes(protocolIn(run));

/** The words that a protocol adds to the title of its runs. */
export function protocolMarks(run: Made): string[] {
  const protocol = protocolIn(run);
  if (protocol === OUR_PROTOCOL) return [];
  if (protocol === AUTHORS_PROTOCOL) return ["imported", "authors' prompt"];
  return ["imported", protocol === UNKNOWN_PROTOCOL ? "unknown protocol" : `protocol “${protocol}”`];
}

/** Equal for runs that may be ranked together. An unknown protocol is like no other. */
export function protocolKey(run: Made & { identity: string }): string[] {
  const protocol = protocolIn(run);
  if (protocol === OUR_PROTOCOL) return [];
  if (protocol === AUTHORS_PROTOCOL) return ["imported"];
  return ["imported", protocol.toLowerCase(), ...(protocol === UNKNOWN_PROTOCOL ? [run.identity] : [])];
}
