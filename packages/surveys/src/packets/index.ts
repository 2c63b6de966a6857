export { glanceAtRecord, glancesInMessage, type Message, messagesInFile } from "./messages.ts";
export {
  type FoundAlert,
  glancesInFile,
  isPacketFile,
  packetsIn,
  packetsInFile,
} from "./packet-files.ts";
export { optionsFor, RegistryOutage, type SchemaSource, schemasAt } from "./schemas.ts";
