"""Twilight, airmass, the Moon, Galactic latitude and separations from astropy, with no refraction."""

import astropy.units as u
import numpy as np
from astropy.coordinates import AltAz, EarthLocation, SkyCoord, angular_separation, get_body
from astropy.time import Time
from astropy.utils import data, iers
from saving import save
from scipy.interpolate import CubicSpline

# The tables that astropy installs cover these dates.
iers.conf.auto_download = False
iers.conf.auto_max_age = None
data.conf.allow_internet = False

NIGHTS = [
    ("Palomar in spring", 33.3563, -116.865, 1712, "2025-03-13"),
    ("Cerro Pachon in winter", -30.2446, -70.7494, 2663, "2024-06-28"),
    ("Siding Spring at the new year", -31.2733, 149.0644, 1165, "2023-12-31"),
    ("the date line on a leap day", 0.5, 179.5, 0, "2020-02-29"),
    ("a summer with only nautical twilight", 52.2, 0.1, 20, "2022-06-21"),
    ("a summer with only civil twilight", 58.3, 26.5, 70, "2021-06-25"),
    ("an Arctic winter", 78.2, 15.6, 500, "2019-12-20"),
]
rng = np.random.default_rng(1)


def anywhere(n):
    return np.column_stack([rng.uniform(0, 360, n), np.degrees(np.arcsin(rng.uniform(-1, 1, n)))]).round(5)


def night(name, latitude, longitude, height, date):
    site = EarthLocation.from_geodetic(longitude, latitude, height)
    noon = Time(date) + (12 - longitude / 15) * u.hour

    def frame(hours):
        return AltAz(obstime=noon + hours * u.hour, location=site)

    def body(which, hours):
        return get_body(which, noon + hours * u.hour, site).transform_to(frame(hours))

    def iso(hours):
        return (noon + hours * u.hour).isot + "Z"

    day = np.linspace(0, 24, 145)
    sun = body("sun", day).alt.deg
    twilight = next(altitude for altitude in [-18, -12, -6] if sun.min() < altitude)
    start, end = CubicSpline(day, sun).solve(twilight, extrapolate=False)
    middle, steps = (start + end) / 2, np.linspace(start, end, 25)
    seconds = np.arange(start, end, 1 / 3600)
    moon = body("moon", middle)

    def target(ra, dec):
        place = SkyCoord(ra, dec, unit="deg")
        # The sine is smooth even through the zenith, which the altitude is not.
        sines = CubicSpline(day, np.sin(place.transform_to(frame(day)).alt).value)(seconds)
        best = seconds[sines.argmax()]
        highest = place.transform_to(frame(best))
        return {
            "ra": ra,
            "dec": dec,
            "bestAirmass": highest.secz.value if highest.alt > 0 else None,
            "bestTime": iso(best),
            "hoursUp": np.sum(sines >= 1 / 2) / 3600,
            "moonDistance": place.transform_to(frame(middle)).separation(moon).deg,
            "altitudes": place.transform_to(frame(steps)).alt.deg.round(3),
        }

    moon_at, sun_at = (get_body(which, noon + middle * u.hour).cartesian for which in ("moon", "sun"))
    phase_cosine = (moon_at - sun_at).dot(moon_at) / (moon_at - sun_at).norm() / moon_at.norm()
    return {
        "name": name,
        "site": {"latitude": latitude, "longitude": longitude, "height": height},
        "date": date,
        "twilight": twilight,
        "start": iso(start),
        "end": iso(end),
        "moonIllumination": (1 + phase_cosine.value) / 2,
        "moonAltitudes": body("moon", steps).alt.deg.round(3),
        "targets": [target(*place) for place in [*anywhere(5), (359.9, latitude), (40, 88)]],
    }


def separations():
    pairs = [(*a, *b) for a, b in zip(anywhere(6), anywhere(6))]
    for (ra, dec), arcsec in zip(anywhere(4), [0.001, 0.5, 2, 60]):
        near = SkyCoord(ra, dec, unit="deg").directional_offset_by(rng.uniform(0, 360) * u.deg, arcsec * u.arcsec)
        pairs.append((ra, dec, near.ra.deg, near.dec.deg))
    pairs += [(10, 20, 10, 20), (359.9999, 5, 0.0001, 5), (0, 89.9999, 180, 89.9999), (10, 20, 190, -19.99)]
    for pair in pairs:
        yield {"pair": pair, "arcsec": angular_separation(*(pair * u.deg)).to_value(u.arcsec)}


save(
    "sky.json",
    ["astropy", "astropy-iers-data", "numpy", "pyerfa", "scipy"],
    nights=[night(*row) for row in NIGHTS],
    galactic=[
        {"ra": ra, "dec": dec, "latitude": SkyCoord(ra, dec, unit="deg").galactic.b.deg}
        for ra, dec in [*anywhere(16), (0, 90), (0, -90), (266.405, -28.936), (192.85948, 27.12825)]
    ],
    separations=separations(),
)
