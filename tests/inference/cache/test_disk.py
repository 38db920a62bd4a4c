import time
from types import SimpleNamespace

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from inference.cache import disk as disk_module
from inference.cache.disk import GB, DiskCache
from inference.cache.scope import Claim, Scope, Section

STATE = torch.arange(5000).to(torch.bfloat16)  # 10 kB
THREE = 33_000


def path(disk, document, token, workspace="home"):
    return disk.path(Section(workspace, document, 1), [token])


def save(disk, document, token, wanted_at=None):
    return disk.save(path(disk, document, token), STATE, Claim(Scope(""), wanted_at=wanted_at or time.time()))


def free_space(monkeypatch, size):
    monkeypatch.setattr(disk_module.shutil, "disk_usage", lambda folder: SimpleNamespace(free=size, total=500 * GB))


def test_state_outlives_a_restart_but_not_a_change_of_model(tmp_path):
    (tmp_path / "not ours").mkdir()
    save(DiskCache(tmp_path, "one", THREE), "a", 1)
    again = DiskCache(tmp_path, "one", THREE)
    assert torch.equal(again.load(path(again, "a", 1)), STATE)
    assert again.load(path(again, "a", 1, workspace="away")) is None
    assert (again.counts("home"), again.counts("away")) == ({"a": 1}, {})
    assert DiskCache(tmp_path, "two", THREE).counts("home") == {}
    assert not list(tmp_path.rglob("*.safetensors"))
    assert (tmp_path / "not ours").exists()


@pytest.mark.parametrize("damage", [lambda data: data[:-100], lambda data: data[:-1] + b"?", lambda data: b""])
def test_a_damaged_file_is_a_miss(tmp_path, damage):
    disk = DiskCache(tmp_path, "one", THREE)
    save(disk, "a", 1)
    file = path(disk, "a", 1)
    file.write_bytes(damage(file.read_bytes()))
    assert disk.load(file) is None
    assert (file.exists(), disk.size) == (False, 0)


def test_a_document_evicts_others_least_used_sections_and_never_its_own(tmp_path):
    disk = DiskCache(tmp_path, "one", THREE)
    assert [save(disk, *entry) for entry in [("new", 1), ("old", 1), ("old", 2)]] == [True] * 3
    disk.load(path(disk, "old", 1))
    assert save(disk, "new", 2)
    assert [path(disk, "old", token).exists() for token in (1, 2)] == [True, False]
    assert [save(disk, "new", 3), save(disk, "new", 4)] == [True, False]
    assert disk.counts("home") == {"new": 3}


def test_a_document_wanted_long_ago_does_not_evict_a_newer_one(tmp_path):
    disk = DiskCache(tmp_path, "one", THREE)
    for token in range(3):
        save(disk, "new", token)
    assert not save(disk, "old", 1, wanted_at=1)


@pytest.mark.parametrize(("free", "budget"), [(500 * GB, 20 * GB), (50 * GB, 10 * GB)])
def test_the_default_budget(tmp_path, monkeypatch, free, budget):
    free_space(monkeypatch, free)
    assert DiskCache(tmp_path, "one").budget == budget


def test_two_gigabytes_are_left_free(tmp_path, monkeypatch):
    free_space(monkeypatch, 2 * GB + 5000)
    assert not save(DiskCache(tmp_path, "one"), "a", 1)


def test_a_write_that_ends_after_a_deletion_leaves_nothing(tmp_path):
    disk = DiskCache(tmp_path, "one", THREE)
    disk.forget("a")
    assert not save(disk, "a", 1)
    assert list(disk.folder.iterdir()) == []


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 4)), max_size=12), st.integers(0, 60_000))
def test_the_files_never_pass_the_budget(tmp_path_factory, entries, budget):
    disk = DiskCache(tmp_path_factory.mktemp("kv"), "one", budget)
    for document, token in entries:
        before = disk.counts("home")[document]
        save(disk, document, token)
        assert disk.counts("home")[document] >= before
        assert sum(file.stat().st_size for file in disk.folder.rglob("*.safetensors")) == disk.size <= budget
    assert DiskCache(disk.folder.parent, "one", budget // 2).size <= budget // 2


@pytest.mark.parametrize("use", [lambda disk: disk.want("old"), lambda disk: disk.load(path(disk, "old", 0))])
def test_a_document_opened_or_asked_since_an_upload_keeps_every_section(tmp_path, use):
    disk = DiskCache(tmp_path, "one", THREE)
    for token in range(3):
        save(disk, "old", token, wanted_at=1)
    use(disk)
    assert not save(DiskCache(tmp_path, "one", THREE), "new", 1, wanted_at=2)


def test_sections_rank_by_when_they_were_wanted_and_not_when_written(tmp_path):
    disk = DiskCache(tmp_path, "one", THREE)
    for document, wanted_at in [("c", 3), ("b", 2), ("a", 1), ("d", 4), ("d", 4)]:
        assert save(disk, document, 1, wanted_at)
    assert set(disk.counts("home")) == {"b", "c", "d"}


def test_the_folder_may_be_deleted_at_any_time(tmp_path):
    disk = DiskCache(tmp_path / "kv", "one", THREE)
    save(disk, "a", 1)
    disk_module.shutil.rmtree(tmp_path / "kv")
    assert disk.load(path(disk, "a", 1)) is None
    assert save(disk, "a", 1)
