"""Notes and photos of a paused table, and the rules that a group gets wrong."""

from datetime import timedelta
from io import BytesIO
from uuid import uuid4
from zipfile import ZipFile

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from tests.client import ok
from tests.history.keeper import Keeper, work
from tracker.groups.models import Player
from tracker.pauses.models import Note
from tracker.pauses.notes import MOST_NOTES
from tracker.tables.models import Table

PLAN = "Feint at Xyzzy, then run"


def write(seat, text=PLAN, note=None):
    return seat.post(f"/tables/{seat.table}/notes/{note or uuid4()}", {"text": text})


def photograph(caller, table, note, for_all=False, content=None):
    picture = BytesIO()
    Image.new("RGB", (2400, 1200), "teal").save(picture, "PNG")
    address = f"/api/v1/tables/{table}/notes/{note}/photo?for_all={str(for_all).lower()}"
    form = {"file": SimpleUploadedFile("board.png", content or picture.getvalue())}
    return caller.http.post(address, form, headers={"Authorization": f"Bearer {caller.token}"})


@pytest.fixture
def seats(group):
    return group.seated_table("rebellion", {"players": 4})


def test_a_sides_notes_and_photos_reach_only_that_side(group, seats):
    rebel, table, private, public = seats["rebel-admiral"], seats[None].table, uuid4(), uuid4()
    outsiders = [seats["empire-general"], seats[None], group]
    assert photograph(rebel, table, public, for_all=True).status_code == 204
    parts = ["", "/log", "/notes", f"/notes/{private}/photo", f"/notes/{public}/photo"]

    def received():
        return [each.get(f"/tables/{table}{part}").content for each in outsiders for part in parts]

    before = received()
    assert (write(rebel).status_code, photograph(rebel, table, private).status_code) == (204, 204)
    assert received() == before
    assert seats["empire-general"].request("DELETE", f"/tables/{table}/notes/{private}").status_code == 204

    mate = seats["rebel-general"]
    assert [(note["text"], note["for_all"]) for note in mate.fetch("/notes")] == [
        (None, False),
        (PLAN, False),
        (None, True),
    ]
    assert Image.open(BytesIO(mate.get(f"/tables/{table}/notes/{private}/photo").content)).size == (1600, 800)
    assert [note["id"] for note in seats[None].fetch("/notes")] == [str(public)]
    assert seats[None].get(f"/tables/{table}/notes/{public}/photo").status_code == 200


def test_neither_an_export_nor_the_admin_holds_them(group, seats, admin_client):
    rebel = seats["rebel-admiral"]
    write(rebel)
    photograph(rebel, rebel.table, uuid4())
    rebel.act("move-reputation", by=-13)
    for seat in ("rebel-admiral", "empire-admiral"):
        seats[seat].act("open-secrets")
    work()
    history = Keeper(group)
    with ZipFile(BytesIO(history.export())) as archive:
        texts = [archive.read(name) for name in archive.namelist()]
    assert any(b"move-reputation" in text for text in texts), "the export holds the table's log"
    texts += [history.export(format=kind) for kind in ("bgstats", "csv")]
    pages = [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist") for model in admin.site._registry
    ]
    texts += [admin_client.get(page).content for page in [*pages, f"/admin/tables/table/{rebel.table}/change/"]]
    jpeg = bytes(Note.objects.get(text="").jpeg)
    assert [text[:80] for text in texts if b"Xyzzy" in text or jpeg in text] == []
    assert not admin.site.is_registered(Note)


def test_only_a_seat_writes(group, seats):
    table, note = seats[None].table, uuid4()
    for caller in (seats[None], group, group.seated_table()["player-1"]):
        answers = [
            caller.post(f"/tables/{table}/notes/{note}", {"text": PLAN}),
            caller.request("DELETE", f"/tables/{table}/notes/{note}"),
            caller.post(f"/tables/{table}/slips", {"rule": "retreat"}),
            photograph(caller, table, note),
        ]
        assert [answer.status_code for answer in answers] == [403] * 4


def test_a_note_sent_twice_is_kept_once_and_bad_ones_are_refused_with_their_cause(seats):
    rebel, note = seats["rebel-admiral"], uuid4()
    assert [write(rebel, note=note).status_code for _ in range(2)] == [204, 204]
    assert [write(rebel, text).status_code for text in (" ", "a\0b", "x" * 2001)] == [400] * 3
    assert "JPEG" in photograph(rebel, rebel.table, uuid4(), content=b"no photo").content.decode()
    for _ in range(MOST_NOTES - 1):
        write(rebel)
    assert ok(write(rebel), 409)["rule"] == "too-many-notes"
    assert write(seats["empire-admiral"]).status_code == 204
    assert rebel.request("DELETE", f"/tables/{rebel.table}/notes/{note}").status_code == 204
    assert len(rebel.fetch("/notes")) == MOST_NOTES - 1


def test_erasing_a_person_reaches_the_notes(group, api):
    rebel = api.join(group.new_table("rebellion")["code"], "rebels", "Xanthos")
    write(rebel, "Xanthos has the plans")
    rebel.act("move-reputation", by=-13)
    work()
    assert Keeper(group).call("POST", f"players/{Player.objects.get(name='Xanthos').pk}/erase").status_code == 204
    assert Note.objects.get().text == "Anonymous has the plans"


def test_a_groups_slips_are_its_overrides_and_refusals_without_closed_secrets(group):
    def slips(answer):
        return [(slip["rule"], slip["tables"]) for slip in ok(answer)]

    earlier, running = group.seated_table("rebellion"), group.seated_table("rebellion")
    for seats in (earlier, running):
        seats["empire"].act("advance-time", to=5, override=True)
    assert earlier["empire"].post(f"/tables/{earlier[None].table}/slips", {"rule": "retreat"}).status_code == 204
    earlier["rebels"].act("move-reputation", by=-13)
    address = f"/tables/{running[None].table}/slips"
    running["rebels"].act("choose-base", system="coruscant", override=True)
    for _ in range(2):
        assert running["rebels"].post(address, {"rule": "secret-base"}).status_code == 204
    assert running["rebels"].post(address, {"rule": "made-up"}).status_code == 400

    assert slips(running["empire"].get(address)) == [("time-track", 2)]
    finished, now = Table.objects.filter(pk=earlier[None].table), timezone.now()
    public = [("time-track", 2), ("retreat", 1)]
    finished.update(updated_at=now - timedelta(hours=13))
    assert slips(running["empire"].get(address)) == public
    finished.update(updated_at=now)
    for side in ("rebels", "empire"):
        earlier[side].act("open-secrets")
    assert slips(group.get(f"/groups/{group.id}/slips/rebellion")) == slips(running["empire"].get(address)) == public
    assert slips(running["rebels"].get(address)) == [*public, ("secret-base", 1)]
