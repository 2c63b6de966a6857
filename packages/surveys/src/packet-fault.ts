export const OVER_LIMIT = "it holds a packet over the limit of 64 MiB";

/** A fault that callers tell apart from plain damage. Its message is a clause. */
export class PacketFault extends Error {
  readonly kind: "no-alert" | "no-cutouts" | "bad-cutouts";

  constructor(kind: PacketFault["kind"], clause: string) {
    super(clause);
    this.kind = kind;
  }
}
