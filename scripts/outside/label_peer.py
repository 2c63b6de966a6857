"""The same cross-match as a short pandas and astropy script: label_peer.py ALERTS.jsonl TABLE.csv"""
import resource
import sys

import astropy.units as u
import pandas as pd
from astropy.coordinates import SkyCoord, search_around_sky

alerts = pd.read_json(sys.argv[1], lines=True)
table = pd.read_csv(sys.argv[2], usecols=["RAJ2000", "DEJ2000", "Type"])
matched, *_ = search_around_sky(
    SkyCoord(alerts.ra.values, alerts.dec.values, unit="deg"),
    SkyCoord(table.RAJ2000.values, table.DEJ2000.values, unit="deg"),
    2 * u.arcsec,
)
print(len(set(matched)), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
