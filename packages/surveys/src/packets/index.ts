export {
  type FoundAlert,
  glancesInFile,
  isPacketFile,
  type PacketOptions,
  packetsIn,
  packetsInFile,
} from "./packet-files.ts";
export { type SchemaSource, schemasAt, schemasIn } from "./schemas.ts";
