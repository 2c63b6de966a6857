/** A fault that those who read packets treat apart from plain damage. Its message is a clause. */
export class PacketFault extends Error {
  readonly kind: "no-alert" | "no-cutouts" | "bad-cutouts";

  constructor(kind: PacketFault["kind"], clause: string) {
    super(clause);
    this.kind = kind;
  }
}
