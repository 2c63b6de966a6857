import tarfile
from pathlib import Path


def files_in(source):
    """The bytes of each file in a folder or a .tar.gz."""
    if Path(source).is_dir():
        yield from (path.read_bytes() for path in Path(source).iterdir())
        return
    with tarfile.open(source, "r|gz") as tar:
        yield from (tar.extractfile(member).read() for member in tar if member.isfile())
