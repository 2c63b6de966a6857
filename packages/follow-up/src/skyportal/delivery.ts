// Brings one object on the portal up to date. Each step looks at what is there, and adds only the rest.
import { isDeepStrictEqual } from "node:util";
import type { SurveyName } from "@aab/core";
import { type SkyPortalClient, SkyPortalError } from "./client.ts";
import { type Held, heldOf, idOnPortal, originAt, pathOf, pointsOf, standingOf } from "./held.ts";
import type { Parcel } from "./parcel.ts";
import { pointsToSend, uploadsOf } from "./photometry.ts";
import { thumbnailsOf } from "./thumbnails.ts";

interface Destination {
  client: SkyPortalClient;
  /** The token's user, if the portal said. */
  user: number | undefined;
  groups: readonly number[];
  instruments: ReadonlyMap<SurveyName, number>;
}

type Annotation = Held["annotations"][number];
type Authored = Annotation | Held["comments"][number];

const MOST_ANNOTATORS = 50;

export class Delivery {
  readonly added = { points: 0, thumbnails: 0, comments: 0 };
  readonly savedTo = new Set<number>();
  /** The groups in which somebody has unsaved it. They are sent nothing. */
  unsavedFrom: number[] = [];
  /** The source's ID on the portal. */
  id: string;
  readonly #parcel: Parcel;
  readonly #to: Destination;

  constructor(parcel: Parcel, to: Destination) {
    [this.#parcel, this.#to, this.id] = [parcel, to, parcel.source.id];
  }

  get #path(): string {
    return pathOf(this.id);
  }

  /** Every request names them. Where they are left out, SkyPortal chooses. */
  get #groups(): number[] {
    return this.#to.groups.filter((id) => !this.unsavedFrom.includes(id));
  }

  /** It may be run again after any failure. */
  async run(): Promise<void> {
    const { client, groups } = this.#to;
    const { otherIds, listed, comments } = this.#parcel;
    this.id = await idOnPortal(client, this.#parcel.source.id, otherIds);
    const source = { ...this.#parcel.source, id: this.id };
    const { held: before, fresh, unsaved } = await standingOf(client, source.id, groups);
    this.unsavedFrom = unsaved;
    if (this.#groups.length === 0) return;
    if (fresh.length > 0) {
      await client.call("POST", "/sources", { ...source, group_ids: fresh });
      for (const id of fresh) this.savedTo.add(id);
    }
    const held = before ?? (await heldOf(client, source.id));
    // First, since it is the record of the save.
    await this.#annotate(held);
    for (const text of comments) await this.#comment(text, held);
    if (!listed) return;
    await this.#addPhotometry();
    for (const thumbnail of thumbnailsOf(listed.montage)) {
      if (held.thumbnails.some(({ type }) => type === thumbnail.ttype)) continue;
      await client.call("POST", "/thumbnail", { obj_id: source.id, ...thumbnail });
      this.added.thumbnails++;
    }
  }

  /** The groups that can see none of these. */
  #blindTo(rows: readonly Authored[]): number[] {
    return this.#groups.filter((id) => !rows.some(({ groups }) => groups.includes(id)));
  }

  /** Changes the user's own among `rows`, and shares it with `more` groups. False if none is the user's. */
  async #update<Row extends Authored>(
    kind: "annotations" | "comments",
    rows: readonly Row[],
    more: readonly number[],
    fieldsFor: (row: Row) => object,
  ): Promise<boolean> {
    const { client, user } = this.#to;
    // An administrator's token would be allowed to change a colleague's.
    for (const row of rows.filter(({ author_id }) => user === undefined || (author_id ?? user) === user)) {
      const group_ids = [...new Set([...row.groups, ...more])];
      try {
        await client.call("PUT", `${this.#path}/${kind}/${row.id}`, { ...fieldsFor(row), group_ids });
        return true;
      } catch (error) {
        if (!(error instanceof SkyPortalError && error.status === 403)) throw error;
      }
    }
    return false;
  }

  async #annotate({ annotations }: Held): Promise<void> {
    const { listed, annotation } = this.#parcel;
    const dataOver = ({ data, groups }: Annotation) => {
      // A disagreement may have been settled since.
      const { note: oldNote, disagreement: _, ...old } = Object(data);
      const { note, ...tonight } = annotation;
      // All of an annotation's groups read it, and a note is only for those that it was sent to.
      const mayShow = note === oldNote || groups.every((id) => this.#groups.includes(id));
      // Of a target that has left the list, an earlier annotation knows more.
      return { ...(!listed && old), ...tonight, ...(mayShow && note && { note }) };
    };
    const current = annotations.filter((old) => isDeepStrictEqual(old.data, dataOver(old)));
    const blind = this.#blindTo(current);
    if (blind.length === 0) return;
    const fieldsFor = (old: Annotation) => ({ origin: old.origin, data: dataOver(old) });
    if (await this.#update("annotations", annotations, blind, fieldsFor)) return;
    for (let place = 1; ; place++) {
      const origin = originAt(place);
      if (annotations.some((old) => old.origin === origin)) continue;
      try {
        const body = { origin, data: annotation, group_ids: blind };
        await this.#to.client.call("POST", `${this.#path}/annotations`, body);
        return;
      } catch (error) {
        // An annotation for groups that this user is not in takes its origin too.
        const isTaken = error instanceof SkyPortalError && error.kind === "duplicate";
        if (!isTaken || place >= MOST_ANNOTATORS) throw error;
      }
    }
  }

  async #comment(text: string, { comments }: Held): Promise<void> {
    const copies = comments.filter((old) => old.text === text);
    const blind = this.#blindTo(copies);
    if (blind.length === 0 || (await this.#update("comments", copies, blind, () => ({ text })))) return;
    await this.#to.client.call("POST", `${this.#path}/comments`, { text, group_ids: blind });
    this.added.comments++;
  }

  async #addPhotometry(): Promise<void> {
    const { client, instruments } = this.#to;
    const held = await pointsOf(client, this.id);
    for (const [survey, points] of this.#parcel.photometry) {
      if (!instruments.has(survey)) continue;
      const about = { obj_id: this.id, instrument_id: instruments.get(survey), group_ids: this.#groups };
      for (const upload of uploadsOf(survey, pointsToSend(survey, points, held, this.#groups))) {
        await client.call("PUT", "/photometry", { ...about, ...upload });
        this.added.points += upload.mjd.length;
      }
    }
  }
}
