"""The keys of everything in the bucket, and the headers that it is served with. Pure."""

from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index.model import Location
from wheel_operator.policy.series import Series

WHEEL_TYPE = "application/octet-stream"
METADATA_TYPE = "text/plain; charset=utf-8"
HTML_TYPE = "text/html; charset=utf-8"
JSON_PAGE_TYPE = "application/vnd.pypi.simple.v1+json"
RECORD_TYPE = "application/json"
LOCK_TYPE = "text/plain; charset=utf-8"

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "no-cache"

MAX_PAGE_SIZE = 64 * 1024**2
HTML_PAGE = "index.html"
JSON_PAGE = "index.json"

# No project or family starts with a dot or an underscore, so these collide with neither.
PROVENANCE = "_provenance"
LOCKS = "_locks"
# No run starts with an underscore either.
HISTORY = "_history"
_RECORDS = ".records"
_NO_FOLDER = "_"


def file_key(location: Location, filename: str, *, nested: bool = False) -> str:
    """Return the key of a file: in its project's folder if it is `nested`, and otherwise beside that folder."""
    parsed = project_and_version(filename) if nested else None
    return page_folder(location, parsed[0] if parsed else None) + filename


def page_folder(location: Location, project: str | None = None) -> str:
    """Return the folder of a project's page, or of the root page, with its trailing slash."""
    return f"{location.path}/{project}/" if project else f"{location.path}/"


def statement_key(location: Location, set_id: str) -> str:
    return f"{location.path}/{PROVENANCE}/{set_id}.intoto.json"


def envelope_key(location: Location, set_id: str) -> str:
    return f"{location.path}/{PROVENANCE}/{set_id}.dsse.json"


def provenance_lookup_key(location: Location, filename: str) -> str:
    """Return the key of the record that lists the sets whose provenance names a file."""
    return f"{location.path}/{PROVENANCE}/{filename}.json"


def lock_key(location: Location, set_id: str, target: str | None = None) -> str:
    """Return the key of a set's lock, or of its part for one gfx target. Installers go by the file's name."""
    return f"{location.path}/{LOCKS}/{set_id}/pylock{f'.{target}' if target else ''}.toml"


def indexes_folder(prefix: str) -> str:
    """Return the folder that holds one folder of records for each location in the prefix."""
    return f"{prefix.strip('/')}/{_RECORDS}/indexes/"


def location_named(prefix: str, records_folder_name: str) -> Location:
    return Location(prefix, None if records_folder_name == _NO_FOLDER else records_folder_name)


def project_records_folder(location: Location) -> str:
    return records_folder(location, "projects")


def records_folder(location: Location, kind: str) -> str:
    """Return the folder of a location's records of one kind, such as `sets`."""
    return f"{_records(location)}{kind}/"


def record_key(location: Location, name: str) -> str:
    """Return the key of one of a location's records, such as `root` or `sets/<id>`."""
    return f"{_records(location)}{name}.json"


def claims_folder(prefix: str) -> str:
    return f"{prefix.strip('/')}/{_RECORDS}/claims/"


def copies_folder(prefix: str) -> str:
    return f"{prefix.strip('/')}/{_RECORDS}/copies/"


def series_folder(series: Series) -> str:
    """Return the folder of a series' runs, below the builds prefix."""
    return f"{HISTORY}/{series.index_name}/{series.namespace}/{series.id}/"


def history_records_folder(prefix: str) -> str:
    return f"{prefix.strip('/')}/{_RECORDS}/history/"


def series_key(prefix: str, series: Series) -> str:
    return f"{history_records_folder(prefix)}{series.index_name}/{series.namespace}/{series.id}.json"


def probe_key(prefix: str) -> str:
    return f"{prefix.strip('/')}/{_RECORDS}/probe"


def _records(location: Location) -> str:
    return f"{indexes_folder(location.prefix)}{location.folder or _NO_FOLDER}/"
