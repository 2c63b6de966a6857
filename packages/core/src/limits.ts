export const MAX_PACKET_BYTES = 64 * 2 ** 20;
export const MAX_REPLY_BYTES = 16 * 2 ** 20;
export const MAX_JSON_DEPTH = 200;
/** Of a table, or a part of one, that is read whole. */
export const MAX_TABLE_BYTES = 256 * 2 ** 20;
