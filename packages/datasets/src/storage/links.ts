import { lstatSync } from "node:fs";

export function linkError(path: string): Error {
  return new Error(`${path} is a link, which may lead outside the dataset. Replace it with a copy.`);
}

/** A dataset may come from someone else, and a link in it could send any of the user's files to a model. */
export function refuseLink(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) throw linkError(path);
}
