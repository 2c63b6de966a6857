import { createHash } from "node:crypto";
import { validateBody } from "@aab/core";
import type { Downloader } from "@aab/download";
import { sha256 } from "@aab/files";
import * as z from "zod";

const entrySchema = z.object({
  type: z.string(),
  path: z.string(),
  size: z.number().default(0),
  oid: z.string(),
  lfs: z.object({ oid: z.string(), size: z.number() }).nullish(),
});
export type HubFile = z.infer<typeof entrySchema>;
const revisionSchema = z.object({ sha: z.string().regex(/^\w+$/) });

/**
 * One dataset repository on the Hugging Face Hub, read anonymously. The Hub's own client probes each
 * file before it downloads it, which for 1,500 files would pass the anonymous limit.
 */
export class HubRepository {
  readonly #downloader: Downloader;
  readonly #hub: string;
  readonly #repo: string;

  constructor(downloader: Downloader, hubUrl: string, repo: string) {
    this.#downloader = downloader;
    this.#hub = hubUrl.replace(/\/+$/, "");
    this.#repo = repo;
  }

  /** Cached, so that a resumed pull stays on the commit it began with. */
  async commitOf(revision: string): Promise<string> {
    const url = `${this.#hub}/api/datasets/${this.#repo}/revision/${encodeURIComponent(revision)}`;
    return this.#downloader.cached(url, (body) => validateBody(revisionSchema, body.toString()).sha);
  }

  async files(commit: string): Promise<HubFile[]> {
    const files: HubFile[] = [];
    const pages = new Set([`${this.#hub}/api/datasets/${this.#repo}/tree/${commit}?recursive=true`]);
    for (const url of pages) {
      const { entries, link } = await this.#downloader.get(url, ({ body, headers }) => ({
        entries: validateBody(z.array(entrySchema), body.toString()),
        link: headers.link,
      }));
      files.push(...entries.filter(({ type }) => type === "file"));
      const next = /<([^>]+)>;\s*rel="next"/.exec(String(link))?.[1];
      // Only the cursor is taken from the link: a mirror's links name the Hub itself.
      if (next) pages.add(new URL(new URL(next, url).search, url).href);
    }
    return files;
  }

  /** A file's bytes, checked against its listed size and hash. */
  download(commit: string, file: HubFile): Promise<Buffer> {
    const path = file.path.split("/").map(encodeURIComponent).join("/");
    return this.#downloader.cached(
      `${this.#hub}/datasets/${this.#repo}/resolve/${commit}/${path}`,
      (body) => {
        const { size, oid } = file.lfs ?? file;
        if (body.length !== size) throw new Error(`it has ${body.length} bytes, not the listed ${size}`);
        // Large files are listed by their SHA-256, and the rest by their git object ID.
        const found = file.lfs
          ? sha256(body)
          : createHash("sha1").update(`blob ${size}\0`).update(body).digest("hex");
        if (found !== oid) throw new Error("it does not have the listed hash");
        return body;
      },
    );
  }
}
