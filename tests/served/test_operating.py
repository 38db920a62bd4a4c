"""What an operator relies on, on a server that others are using."""

import stat
import subprocess
from zipfile import ZipFile

from ops.benchmarks.endurance import Crowd
from tests.pdfs import FACTS, make_pdf
from tests.served.running import BUILT, cached_share


def test_a_crowd_gets_its_own_answers_or_is_told_when_to_come_back(served, owner, guide):
    crowd = Crowd(served.url, [served.script().key], documents=4)
    crowd.ask(clients=64, questions=80)
    assert crowd.outcomes.pop("refused with 429, and sent again") and crowd.outcomes["left"]
    assert crowd.outcomes.total() == 80
    assert "1874" in owner.answer(BUILT, guide)["answer"]


def test_in_a_shared_workspace_only_the_documents_state_is_shared(served):
    first, second = served.script(), served.script()
    workspace = first.post("/api/v1/workspaces", json={"name": "Both"}).json()["id"]
    member = {"username": second.get("/api/v1/account").json()["username"], "role": "reader"}
    first.post(f"/api/v1/workspaces/{workspace}/members", json=member).raise_for_status()
    document = first.add(make_pdf(FACTS[:1]), workspace_id=workspace, cache="now")
    new, repeated, by_another = (user.answer(BUILT, document) for user in (first, first, second))
    assert 0.8 < cached_share(by_another) == cached_share(new) < cached_share(repeated)


def test_a_backup_needs_no_stop_and_holds_no_cache(served, guide, tmp_path):
    subprocess.check_call([*served.command, "backup", tmp_path / "backup.zip"], env=served.env)
    names = ZipFile(tmp_path / "backup.zip").namelist()
    assert f"documents/{guide}.pdf" in names
    assert {name.split("/")[0] for name in names} == {"manifest.json", "rows", "documents"}
    assert stat.S_IMODE((tmp_path / "backup.zip").stat().st_mode) == 0o600


def test_the_data_folder_is_its_owners_alone(served, guide):
    paths = [served.data, *served.kv_files(guide), *served.data.glob("*"), *served.data.glob("documents/*")]
    assert [path for path in paths if path.stat().st_mode & 0o077] == []
    assert len((served.data / "secret-key").read_text()) > 50
