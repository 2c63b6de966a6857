export const OID_HEADINGS = ["oid", "objectid", "object_id", "object"];
export const OBJECT_HEADINGS = [...OID_HEADINGS, "diaobjectid"];
export const CANDID_HEADINGS = ["candid", "diasourceid"];
// The authors' manifests have both `target_class` and `class`.
export const LABEL_HEADINGS = ["target_class", "label", "class"];
