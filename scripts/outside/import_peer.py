"""import_peer.py SOURCE OUT [--draw]: reads ZTF packets as an astronomer's script would, and prints what it used."""

import gzip
import io
import json
import resource
import sys
from pathlib import Path

import fastavro
import numpy as np
from astropy.io import fits
from packet_files import files_in
from PIL import Image

source, out = Path(sys.argv[1]), Path(sys.argv[2])
out.mkdir()


def panel(pixels):
    pixels = np.nan_to_num(pixels.astype(float), nan=np.nanmedian(pixels))
    low, high = np.percentile(pixels, [1, 99])
    return Image.fromarray((255 * np.clip((pixels - low) / (high - low), 0, 1)).astype(np.uint8))


with (out / "alerts.jsonl").open("w") as lines:
    for file in files_in(source):
        for packet in fastavro.reader(io.BytesIO(file)):
            stamps = [packet[f"cutout{name}"]["stampData"] for name in ("Science", "Template", "Difference")]
            images = [fits.open(io.BytesIO(gzip.decompress(stamp)), ignore_missing_simple=True)[0].data for stamp in stamps]
            if "--draw" not in sys.argv:
                continue
            montage = Image.new("RGB", (225, 111), (32, 32, 36))
            for index, (stamp, pixels) in enumerate(zip(stamps, images)):
                montage.paste(panel(pixels), (8 + 73 * index, 40))
                (out / f"{packet['objectId']}.{index}.fits.gz").write_bytes(stamp)
            montage.save(out / f"{packet['objectId']}.png", compress_level=1)
            curve = [[epoch[key] for key in ("jd", "fid", "magpsf", "sigmapsf")] for epoch in packet["prv_candidates"] or []]
            print(json.dumps([packet["objectId"], packet["candidate"], curve]), file=lines)

usage = resource.getrusage(resource.RUSAGE_SELF)
print(json.dumps({"cpuSeconds": usage.ru_utime + usage.ru_stime}))
