"""check_packets.py DATASET SOURCE...: compares a dataset with what fastavro, pyarrow and astropy read in its sources."""

import io
import json
import sys
from pathlib import Path

import fastavro
import numpy as np
import pyarrow.parquet
from astropy import units as u
from astropy.coordinates import SkyCoord
from astropy.io import fits
from astropy.time import Time
from astropy.utils import iers
from astropy.wcs import WCS
from fastavro.schema import load_schema
from PIL import Image

iers.conf.auto_download = False
iers.conf.auto_max_age = None
PANEL_LEFT = {"cutoutScience": 8, "cutoutTemplate": 81, "cutoutDifference": 154}


def records(path, root):
    data = path.read_bytes()
    if data.startswith(b"Obj"):
        return fastavro.reader(io.BytesIO(data))
    if data.startswith(b"PAR1"):
        return pyarrow.parquet.read_table(path).to_pylist()
    major, minor = divmod(int.from_bytes(data[1:5], "big"), 100)
    schema = load_schema(str(root / "schemas" / f"lsst.v{major}_{minor}.alert.avsc"))
    return [fastavro.schemaless_reader(io.BytesIO(data[5:]), schema)]


def microjansky(magnitude):
    return (magnitude * u.ABmag).to_value(u.uJy)


def ztf(packet):
    source, curve = packet["candidate"], []
    for epoch in [*(packet["prv_candidates"] or []), source]:
        when = (epoch["jd"] - 2400000.5, " gri"[epoch["fid"]])
        if epoch["magpsf"] is None:
            if epoch["diffmaglim"] > 0:
                curve.append((*when, "limit", microjansky(epoch["diffmaglim"]), 0))
            continue
        size = microjansky(epoch["magpsf"])
        sign = 1 if epoch["isdiffpos"] in "t1" else -1
        curve.append((*when, "detection", sign * size, size * epoch["sigmapsf"] / 1.0857))
    for epoch in packet.get("fp_hists") or []:
        if epoch["procstatus"] == "0" and epoch["forcediffimflux"] not in (None, -99999):
            scale = microjansky(epoch["magzpsci"])
            fluxes = (epoch["forcediffimflux"] * scale, epoch["forcediffimfluxunc"] * scale)
            curve.append((epoch["jd"] - 2400000.5, " gri"[epoch["fid"]], "forced", *fluxes))
    times = {"mjd": source["jd"] - 2400000.5, "firstmjd": source["jdstarthist"] - 2400000.5}
    return source["candid"], {**source, **times, "deltajd": source["jd"] - source["jdstarthist"]}, curve


def rubin(packet):
    source = packet["diaSource"]
    epochs = [(epoch, "detection") for epoch in [*(packet["prvDiaSources"] or []), source]]
    epochs += [(epoch, "forced") for epoch in packet["prvDiaForcedSources"] or []]
    epochs = [(epoch, kind) for epoch, kind in epochs if np.isfinite(np.float64(epoch["psfFlux"]))]
    utc = Time([epoch["midpointMjdTai"] for epoch, _ in epochs], format="mjd", scale="tai").utc.mjd
    curve = [(mjd, e["band"], kind, e["psfFlux"] / 1000, e["psfFluxErr"] / 1000) for mjd, (e, kind) in zip(utc, epochs)]
    detected = [mjd for mjd, _, kind, *_ in curve if kind == "detection"]
    fields = {
        "mjd": detected[-1],
        "firstmjd": min(detected),
        "deltajd": detected[-1] - min(detected),
        "magpsf": (abs(source["psfFlux"]) * u.nJy).to_value(u.ABmag),
        "sigmapsf": 1.0857 * source["psfFluxErr"] / abs(source["psfFlux"]),
    }
    return packet.get("diaSourceId") or source["diaSourceId"], {**source, **fields}, curve


def north_up_panel(file, centre):
    """The panel's greys, found by asking astropy which pixel lies at each point of the sky. -1 is outside the stamp."""
    image = fits.open(io.BytesIO(file))[0]
    image.header.update(CTYPE1="RA---TAN", CTYPE2="DEC--TAN")
    wcs, pixels = WCS(image.header), image.data.astype(float)
    pixels[np.isnan(pixels)] = np.nanmedian(pixels)
    low, high = np.percentile(pixels, [1, 99])
    greys = np.floor(255 * np.clip((pixels - low) / (high - low), 0, 1))
    step = np.sqrt(wcs.proj_plane_pixel_area()) * len(pixels) / 63
    up, left = 31 - np.indices((63, 63))
    x, y = np.rint(wcs.world_to_pixel(centre.spherical_offsets_by(left * step, up * step))).astype(int)
    inside = (x >= 0) & (x < len(pixels)) & (y >= 0) & (y < len(pixels))
    return np.where(inside, greys[y * inside, x * inside], -1)


def main(dataset, *sources):
    def lines(name):
        return [json.loads(line) for line in (dataset / name).open()]

    alerts = {alert["candid"]: alert for alert in lines("alerts.jsonl")}
    curves = {details["id"]: details["lightCurve"] for details in lines("details.jsonl")}
    checked, points, same_pixels = set(), 0, []
    for root in sources:
        paths = [root] if root.is_file() else sorted([*root.rglob("*.avro"), *root.rglob("*.parquet")])
        for packet in (packet for path in paths for packet in records(path, root) if packet["cutoutScience"]):
            candid, fields, curve = (rubin if "diaSource" in packet else ztf)(packet)
            alert = alerts[str(candid)]
            ours = {**alert, **alert["metadata"]}
            # Times may be a second apart: test data from 2016 had one leap second fewer.
            tolerances = {"ra": 0, "dec": 0, "mjd": 2e-5, "firstmjd": 2e-5, "deltajd": 2e-5, "magpsf": 1e-4}
            for name, tolerance in {**tolerances, "sigmapsf": 1e-4}.items():
                assert abs(ours[name] - fields[name]) <= tolerance, (candid, name, ours[name], fields[name])

            expected = sorted(set(curve))
            found = sorted(
                (p["mjd"], p["band"], p["kind"], p.get("flux", p.get("limit")), p.get("error", 0))
                for p in curves[alert["id"]]
            )
            assert [point[1:3] for point in found] == [point[1:3] for point in expected], (candid, "epochs")
            np.testing.assert_allclose([p[0] for p in found], [p[0] for p in expected], rtol=0, atol=2e-5)
            np.testing.assert_allclose([p[3:] for p in found], [p[3:] for p in expected], rtol=1e-4)
            checked.add(str(candid))
            points += len(found)

            montage = np.asarray(Image.open(dataset / alert["montage"])).astype(int)
            for key, left in PANEL_LEFT.items() if "diaSource" in packet else []:
                panel = montage[40:103, left : left + 63]
                drawn = np.where(panel[..., 0] == panel[..., 2], panel[..., 0], -1)
                centre = SkyCoord(fields["ra"], fields["dec"], unit="deg")
                same_pixels.append(np.mean(drawn == north_up_panel(packet[key], centre)))
                assert same_pixels[-1] > 0.99, (candid, key, same_pixels[-1])

    assert checked == set(alerts), "The dataset has alerts that its sources lack."
    panels = f", {len(same_pixels)} panels with {np.mean(same_pixels):.3%} of pixels equal" if same_pixels else ""
    print(f"{len(checked)} alerts agree: {points} light-curve points{panels}")


main(*map(Path, sys.argv[1:]))
