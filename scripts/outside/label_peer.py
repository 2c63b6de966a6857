"""The same cross-match as a short pandas and astropy script: label.py ALERTS.jsonl TABLE.csv"""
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
usage = resource.getrusage(resource.RUSAGE_SELF)
print(len(set(matched)), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
