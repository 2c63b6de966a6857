export { AppendLog, mendLog, readLog } from "./append-log.ts";
export { kindOfFile } from "./file-kinds.ts";
export {
  decodeText,
  errorCode,
  explainUnreadable,
  explainUnwritable,
  filesUnder,
  readBytes,
  readJson,
  readPart,
  readText,
  readVersioned,
  sha256,
  writeJson,
  writeJsonLines,
  writeWhole,
} from "./files.ts";
export { type LogEnd, linesIn, type RowPlace, readJsonLines, readJsonLog } from "./json-log.ts";
export { type FolderLock, LOCK_FOLDER, lockFolder, whileLocked } from "./lock.ts";
export {
  contentsOf,
  FileKept,
  makeFolder,
  type Output,
  removeIfEmpty,
  saveFile,
  saveFolder,
  saveOutputs,
  writingTo,
} from "./save.ts";
