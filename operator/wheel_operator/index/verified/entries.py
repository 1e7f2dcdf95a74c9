"""What a target's page shows of the release records. Pure."""

from datetime import datetime
from urllib.parse import quote

from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import Page, project_page
from wheel_operator.index.records.model import FileEntry, Membership, ProjectRecord, View, ViewedFile, ViewRecord


def view_of(record: ProjectRecord, location: Location, release_url: str, target: str) -> View:
    """A project's files, as if only the sets that count on this target had released them."""
    files = {}
    for filename, entry in record.files.items():
        counted = {set_id: since for set_id, member in entry.sets.items() if (since := _since(member, target))}
        if counted:
            sets = {set_id: entry.sets[set_id] for set_id in counted}
            narrowed = entry.but(sets=sets, foreign=None, requires_dist=())
            files[filename] = ViewedFile(entry=narrowed, since=min(counted.values()))
    url = f"{release_url}/{quote(location.folder)}" if location.folder else release_url
    return View(revision=record.revision, url=url, files=files)


def with_view(location: Location, view: View, record: ViewRecord) -> ViewRecord:
    """An empty view is kept too: its revision stops a slow writer from bringing files back."""
    present = record.views.get(location.path)
    if present and present.revision >= view.revision:
        return record
    return record.but(views={**record.views, location.path: view})


def with_narrowed_view(location: Location, view: View, record: ViewRecord) -> ViewRecord:
    """Update the sets that a target already shows, and add none. For a verified prefix that is no longer fed."""
    present = record.views[location.path]
    files = {}
    for filename in sorted(view.files.keys() & present.files.keys()):
        file, shown = view.files[filename], present.files[filename].entry.sets
        if sets := {set_id: member for set_id, member in file.entry.sets.items() if set_id in shown}:
            files[filename] = file.but(entry=file.entry.but(sets=sets))
    return with_view(location, present.but(revision=view.revision, files=files), record)


def view_page(project: str, record: ViewRecord) -> Page:
    """Where families offer one name, it goes to the first that passed, unless that one is yanked."""
    offers = sorted(
        (file.entry.yanked is not None, file.since, path, filename)
        for path, view in record.views.items()
        for filename, file in view.files.items()
    )
    files: dict[str, FileEntry] = {}
    folders: dict[str, str] = {}
    for *_, path, filename in offers:
        files.setdefault(filename, record.views[path].files[filename].entry)
        folders.setdefault(filename, record.views[path].url)
    return project_page(project, ProjectRecord(revision=record.revision, files=files), folders)


def _since(member: Membership, target: str) -> datetime | None:
    if not member.listed:
        return None
    return member.created if member.mirrored else member.vouch.targets.get(target)
