import { sha256 } from "@aab/files";
import { existingRun, hasBegun, type Run } from "@aab/runner";
import { type Folder, folderOf } from "../run/execute.ts";
import { checkHost, type Host, hostOf, isOtherHost } from "../run/host.ts";
import { editsSince } from "../run/provider-code.ts";
import type { Study } from "../run/study.ts";

interface Naming extends Folder {
  name: string;
  sameModel?: boolean | undefined;
  /** Where the run would be asked. */
  host(): Promise<Host>;
}

/** A name is any text. Only its plain letters reach a path, and its hash tells like names apart. */
function suffixFor(name: string): string {
  const words =
    name
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z0-9]+/g) ?? [];
  return [...words, sha256(name).slice(0, 6)].join("-");
}

/** A named run's folder: its own, or that of the unnamed run with the same host and provider, which then takes the name. */
export async function namedFolder(
  study: Study,
  { name, out, runsDir, sameModel, host }: Naming,
): Promise<string> {
  const runIn = (dir: string): Run | null => (hasBegun(dir) ? existingRun(dir, study.description) : null);
  if (out !== undefined) {
    const info = runIn(out)?.info;
    if (info?.named && info.named.as !== name)
      throw new Error(
        `${out} holds the run named ${info.named.as}. Give that \`name\` to resume it, or choose another folder with \`out\`.`,
      );
    // A finished run is asked nothing, so nothing else would keep it from taking another server's name.
    if (info && !info.named && !sameModel) checkHost(out, hostOf(info), await host());
    return out;
  }
  const plain = folderOf(study, { runsDir });
  const own = `${plain}-${suffixFor(name)}`;
  const info = hasBegun(own) ? undefined : runIn(plain)?.info;
  if (!info) return own;
  if (info.named) return info.named.as === name ? plain : own;
  const isEdited = !sameModel && editsSince(info, study.description).length > 0;
  return isEdited || isOtherHost(hostOf(info), await host()) ? own : plain;
}
