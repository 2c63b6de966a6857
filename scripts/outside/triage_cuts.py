"""aab's default cuts for ZTF, and the reading of a survivor's stamps, as an astronomer's script would have them."""

import gzip
import io

from astropy.io import fits


def cut_of(candidate):
    def size(name):
        value = candidate.get(name)
        return value if value is not None and value >= 0 else float("nan")

    if candidate["isdiffpos"] in ("f", "0"):
        return "negative"
    if size("drb") < 0.5 or (not size("drb") >= 0 and size("rb") < 0.3):
        return "real-bogus"
    if size("ssdistnr") < 5:
        return "asteroid"
    if size("sgscore1") > 0.76 and size("distpsnr1") < 1.5:
        return "star"
    if size("neargaia") < 0.35 and size("maggaia") < 17 and candidate["jd"] - size("jdstarthist") > 30:
        return "old-gaia-source"
    return None


def decide(packet):
    cut = cut_of(packet["candidate"])
    if cut is None:
        for name in ("Science", "Template", "Difference"):
            stamp = gzip.decompress(packet[f"cutout{name}"]["stampData"])
            fits.open(io.BytesIO(stamp), ignore_missing_simple=True)[0].data.sum()
    return {"candid": str(packet["candid"]), "stage": "cut" if cut else "scored", "reason": cut}
