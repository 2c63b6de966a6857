"""Seeded FITS files written by astropy, with the values that it reads back and the greys of each stretch."""

import base64
import gzip
import hashlib
import io
import shutil

import numpy as np
from astropy.io import fits
from astropy.modeling.models import Gaussian2D
from astropy.nddata import Cutout2D
from astropy.visualization import AsinhStretch, AsymmetricPercentileInterval, LinearStretch, ZScaleInterval
from astropy.wcs import WCS
from saving import FOLDER, save, versions

LIBRARIES = ["astropy", "numpy"]
PANEL = 63
STRETCHES = {
    "percentile": (AsymmetricPercentileInterval(1, 99), LinearStretch()),
    "zscale": (ZScaleInterval(), LinearStretch()),
    "asinh": (AsymmetricPercentileInterval(1, 99.9), AsinhStretch(0.1)),
}


def sky(seed, width=24, height=17, level=150, noise=8, peak=900):
    """Noise and two stars, placed so that a flip or a transposition shows."""
    y, x = np.mgrid[:height, :width]
    stars = Gaussian2D(peak, width // 2, height // 2, 1.4, 1.4) + Gaussian2D(peak / 3, 4, 3, 1, 2)
    return stars(x, y) + np.random.default_rng(seed).normal(level, noise, (height, width))


def with_holes(data, *marks):
    for index, mark in enumerate(marks):
        data[2 + 3 * index : 4 + 3 * index, 5:12] = mark
    return data


def image(data, **cards):
    hdu = fits.PrimaryHDU(data)
    hdu.header.update(cards)
    return hdu


def write(name, *hdus):
    """Writes a file, and gives the values that astropy reads from its last image."""
    hdus[0].header["COMMENT"] = ", ".join(f"{key} {number}" for key, number in versions(LIBRARIES).items())
    buffer = io.BytesIO()
    fits.HDUList(list(hdus)).writeto(buffer)
    path = FOLDER / "fits" / name
    path.write_bytes(gzip.compress(buffer.getvalue(), mtime=0) if name.endswith(".gz") else buffer.getvalue())
    return fits.getdata(path, len(hdus) - 1).squeeze().astype(float)


def greys(values, stretch="percentile"):
    missing = np.isnan(values) | (abs(values) >= 1e30)
    filled = np.where(missing, np.median(values[~missing]), values)
    interval, curve = STRETCHES[stretch]
    return (255 * curve(interval(filled))).astype(np.uint8)


def encoded(array):
    return base64.b64encode(np.asarray(array, np.uint8).tobytes()).decode()


def stamp(name, *hdus):
    values = write(name, *hdus)
    # NaN and zero each have more than one pattern of bits.
    canonical = np.where(np.isnan(values), np.nan, values + 0.0).astype("<f8")
    return {
        "file": name,
        "width": values.shape[1],
        "height": values.shape[0],
        "float64Sha256": hashlib.sha256(canonical.tobytes()).hexdigest(),
        "greys": {stretch: encoded(greys(values, stretch)) for stretch in STRETCHES},
    }


def stamps():
    yield stamp("uint8.fits", image(sky(1, level=40, peak=180).astype("u1")))
    yield stamp("int16-tied.fits", image(sky(2, level=0, noise=1.5).astype("i2")))
    yield stamp("uint16.fits", image(sky(3, level=32_760, peak=30_000).astype("u2")))
    # astropy scales 16 bits in single precision, so these factors are ones that it holds exactly.
    blanked = with_holes(sky(4).astype("i2"), -32768)
    yield stamp("int16-scaled-blank.fits", image(blanked, BSCALE=0.25, BZERO=-100.5, BLANK=-32768))
    blanked = with_holes(sky(5, noise=3e4, peak=2e9).astype("i4"), -1)
    yield stamp("int32-scaled-blank.fits", image(blanked, BSCALE=1.7e-5, BZERO=12.3, BLANK=-1))
    yield stamp("float32.fits.gz", image(sky(6, PANEL, PANEL).astype("f4")))
    holed = with_holes(sky(7, PANEL, PANEL, level=0, peak=-400).astype("f4"), np.nan, np.inf, -3.4e38)
    yield stamp("float32-missing.fits.gz", image(holed))
    yield stamp("float64-nan.fits", image(with_holes(sky(8) * 1e-9, np.nan)))
    yield stamp("float32-six-pixels.fits.gz", image(sky(9, 3, 2).astype("f4")))
    yield stamp("float32-one-plane.fits.gz", image(sky(10).astype("f4")[None]))
    table = fits.BinTableHDU.from_columns([fits.Column("x", "PJ()", array=[np.arange(900), np.arange(3)])])
    yield stamp("after-a-table.fits.gz", fits.PrimaryHDU(), table, fits.ImageHDU(sky(11, 30, 30).astype("f4")))


def panel(name, layout, position, pixels):
    return {
        "file": name,
        "layout": layout,
        "position": position,
        "greys": encoded(np.nan_to_num(pixels)),
        "empty": encoded(np.packbits(np.isnan(pixels))),
    }


def at_edge(name, seed, x, y):
    """A stamp that the detector's edge cuts. Its panel is the cutout that astropy pads instead."""
    detector = sky(seed, 100, 100).astype("f4")
    cut = Cutout2D(detector, (x, y), PANEL, mode="trim")
    shown = np.zeros(detector.shape)
    shown[cut.slices_original] = greys(write(name, image(cut.data)))
    padded = Cutout2D(shown, (x, y), PANEL, mode="partial").data
    return panel(name, "detector", {"xpos": x + 1, "ypos": y + 1}, padded)


def tangent_plane(centre, matrix):
    wcs = WCS(naxis=2)
    wcs.wcs.ctype, wcs.wcs.crval = ["RA---TAN", "DEC--TAN"], [150.1, -32.2]
    wcs.wcs.crpix, wcs.wcs.pc = centre, matrix
    return wcs


def turned(name, seed, degrees, parity):
    """The nearest pixel, by astropy's WCS, to each of a panel with north on top and east to the left."""
    size, scale, angle = 30, 0.2 / 3600, np.radians(degrees)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    wcs = tangent_plane([15.3, 16.1], scale * turn @ np.diag([parity, 1]))
    shown = greys(write(name, fits.PrimaryHDU(sky(seed, size, size).astype("f4"), wcs.to_header())))
    upright = tangent_plane([32, 32], -np.eye(2) * scale * size / PANEL)
    rows, columns = wcs.world_to_array_index(upright.array_index_to_world(*np.mgrid[:PANEL, :PANEL]))
    inside = (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < size)
    pixels = np.where(inside, shown[rows % size, columns % size], np.nan)
    return panel(name, "north-up", {"xpos": None, "ypos": None}, pixels)


shutil.rmtree(FOLDER / "fits", ignore_errors=True)
(FOLDER / "fits").mkdir(parents=True)
save(
    "pixels.json",
    LIBRARIES,
    stamps=stamps(),
    panels=[
        at_edge("edge-left.fits.gz", 12, 9.3, 50.2),
        at_edge("edge-corner.fits.gz", 13, 91.8, 4.6),
        turned("turned.fits.gz", 14, 47, -1),
        turned("turned-mirrored.fits.gz", 15, 200, 1),
    ],
)
