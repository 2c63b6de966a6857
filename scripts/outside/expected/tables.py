"""FITS tables and VOTables, with the values that astropy reads from them."""

import gzip
import io

import astropy.units as u
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from astropy.coordinates import FK4, FK5, SkyCoord
from astropy.io import fits, votable
from astropy.table import MaskedColumn, Table
from saving import FOLDER, save

OUT = FOLDER / "tables"
OUT.mkdir(exist_ok=True)
GAP = [False, True, False]


def alerts():
    """Three rows that serve as a manifest, as labels and as a catalogue."""
    return Table(
        {
            "oid": ["ZTF23aaaaaaa", "ZTF23aaaaaab", "ZTF23c"],
            "candid": MaskedColumn([2663470700115015009, 0, 2**63 - 1], mask=GAP, fill_value=-(2**63) + 1),
            "ra": [19.806, 150.0, 359.123456789012] * u.deg,
            "dec": [-0.205, 31.5, -89.5] * u.deg,
            "label": ["SN", "AGN", ""],
            "magpsf": MaskedColumn([18.3, 0, 20.123457], mask=GAP, dtype="f4", unit="mag"),
            "fid": MaskedColumn([1, 0, 2], mask=GAP, dtype="i2", fill_value=-99),
            "note": ["a <b> & 'c'", "", 'd, "e"'],
        }
    )


def write(name, hdus):
    data = io.BytesIO()
    fits.HDUList(hdus).writeto(data)
    (OUT / name).write_bytes(gzip.compress(data.getvalue(), mtime=0) if name.endswith(".gz") else data.getvalue())


def write_fits():
    table = alerts()
    table["unsigned"] = np.array([0, 2**63 + 1, 2**64 - 1], dtype="u8")
    table["short"] = np.array([0, 40000, 65535], dtype="u2")
    table["byte"] = np.array([0, 128, 255], dtype="u1")
    table["vector"] = [[1.5, 2], [3, 4], [5, 6]]
    table["flag"] = [True, False, True]
    table["scaled"] = np.array([-3, 0, 70000], dtype="i4")
    binary = fits.table_to_hdu(table)
    other = fits.table_to_hdu(Table({"spectrum": np.array([np.ones(900), np.ones(2)], dtype=object)}))
    write("binary.fits", [fits.PrimaryHDU(np.ones((40, 40), "i2")), other, binary])
    # Set afterwards, so that the stored integers stay as they are.
    for key, value in (("TSCAL", 0.25), ("TZERO", 100.5)):
        fits.setval(OUT / "binary.fits", f"{key}{len(table.columns)}", value=value, ext=2)

    formats = ["A12", "I20", "D25.17", "F12.6", "A4", "E15.7", "I3", "A12"]
    columns = [
        fits.Column(column.name, form, str(column.unit or ""), array=np.ma.filled(column, 1))
        for column, form in zip(alerts().itercols(), formats, strict=True)
    ]
    write("ascii.fits.gz", [fits.PrimaryHDU(), fits.TableHDU.from_columns(columns)])


def write_votables():
    table = alerts()
    table["varying"] = np.array(["α Cen", "", "a longer name"], dtype=object)
    table["spectrum"] = np.array([np.ma.array(row, mask=False) for row in ([1.5], [1.0, 2, 3], [4.0, 5])], object)
    table["byte"] = np.array([0, 128, 255], dtype="u1")
    table["flag"] = [True, False, True]
    table["last"] = MaskedColumn([7, 0, -7], mask=GAP, dtype="i4")
    for form in ("tabledata", "binary", "binary2"):
        document = votable.from_table(table)
        fields = {field.name: field for field in document.get_first_table().fields}
        for name, datatype in (("flag", "boolean"), ("oid", "char"), ("label", "char")):
            fields[name].datatype = datatype
        if form == "binary":
            for name in ("candid", "fid", "last"):
                fields[name].values.null = -99
        for field in fields.values():
            field._setup({"version_1_3_or_later": True}, None)
        document.to_xml(str(OUT / f"{form}.vot"), tabledata_format=form)


def write_frames():
    for name, frame in (("fk4", FK4()), ("j1975", FK5(equinox="J1975")), ("j2000", FK5())):
        table = Table({"coord": SkyCoord([150], [31.5], unit="deg", frame=frame)})
        table.write(OUT / f"{name}.fits", overwrite=True)


def cell(value):
    """Integers as text, since JSON would round them."""
    if value is np.ma.masked:
        return None
    if isinstance(value, (np.integer, int)) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, np.float32):
        return float(str(value))
    return value.strip() or None if isinstance(value, str) else value


def read(name, **options):
    table = Table.read(OUT / name, **options)
    if name.endswith(("fits", "gz")):
        table.convert_bytestring_to_unicode()
    return {
        "file": name,
        "units": {column.name: str(column.unit) for column in table.itercols() if column.unit},
        "columns": {column.name: [cell(value) for value in column] for column in table.itercols()},
    }


write_fits()
write_votables()
write_frames()
columns = {column.name: column.tolist() for column in alerts().itercols()}
pq.write_table(pa.table(columns), OUT / "groups.parquet", row_group_size=2, compression="zstd")
save(
    "tables.json",
    ["astropy", "pyarrow"],
    tables=[
        read("binary.fits", hdu=2),
        read("ascii.fits.gz"),
        *(read(f"{form}.vot") for form in ("tabledata", "binary", "binary2")),
    ],
)
