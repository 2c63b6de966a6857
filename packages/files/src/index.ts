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
  shareSchema,
  writeJson,
  writeJsonLines,
  writeWhole,
} from "./files.ts";
export { type LogEnd, linesIn, type RowPlace, readJsonLines, readJsonLog } from "./json-log.ts";
export { LOCK_FOLDER, lockFolder } from "./lock.ts";
export {
  contentsOf,
  FileKept,
  makeFolder,
  type Output,
  saveFile,
  saveFolder,
  saveOutputs,
  writingTo,
} from "./save.ts";
