"""Downloads, against a stand-in for the hub on a loopback port."""

import hashlib
import os
from types import SimpleNamespace

import huggingface_hub
import pytest
from huggingface_hub import constants
from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

from tests.vectors.stand_in_hub import serving
from wmdviz import InputError
from wmdviz.vectors.models import hub
from wmdviz.vectors.progress import meter

FILES = {"tokenizer.json": b"pieces  " * 25_000, "model.safetensors": b"weights " * 100_000}
WEIGHTS = FILES["model.safetensors"]
MODEL = hub.Model(
    "tiny",
    "some/model",
    "a" * 40,
    "[UNK]",
    *(hub.File(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in FILES.items()),
)


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(FILES) as server:
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(huggingface_hub.utils, "are_progress_bars_disabled", lambda: False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert huggingface_hub.hf_hub_url(MODEL.repository, "file").startswith(server.address)
        yield server


def fetched(progress=None):
    return [path.read_bytes() for path in hub.fetch(MODEL, progress)] == list(FILES.values())


def test_downloads_once_with_progress_and_then_needs_no_network(server):
    reports = []
    assert fetched(lambda *report: reports.append(report))
    task = "Downloading the tiny vectors (1 MB, once)"
    assert reports == [(task, 0), (task, 0.2), (task, 1)]
    server.requests.clear()
    assert fetched(lambda *report: pytest.fail("there is nothing to download"))
    assert server.requests == []


def test_a_stale_token_is_not_sent(server, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up-and-stale")
    assert fetched()


def test_the_terminal_shows_one_bar_and_is_left_clean(server, capsys):
    assert fetched()
    drawn = capsys.readouterr().err
    assert "Downloading the tiny vectors" in drawn
    assert "\n" not in drawn
    assert drawn.endswith(" \r")


def test_progress_bars_can_be_switched_off(server, monkeypatch, capsys):
    monkeypatch.setattr(huggingface_hub.utils, "are_progress_bars_disabled", lambda: True)
    assert fetched()
    assert capsys.readouterr().err == ""


def test_progress_never_runs_backwards_under_xet(capsys):
    shares = []
    with (
        meter("task", 100, lambda task, share: shares.append(share)) as show,
        XetDownloadProgressReporter(
            reconstruction_desc="", total=100, log_level=0, tqdm_class=hub._bar(show, 0)
        ) as reporter,
    ):
        for received, written in [(30, 0), (60, 20), (80, 50), (80, 100)]:
            report = SimpleNamespace(
                total_bytes=100,
                total_bytes_completed=written,
                total_bytes_completion_rate=1,
                total_transfer_bytes_completed=received,
                total_transfer_bytes_completion_rate=1,
            )
            reporter.update_progress(report)
    assert shares == [0, 0.3, 0.6, 0.8, 1]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("damage", [WEIGHTS[:100], WEIGHTS[:-1] + b"!"], ids=["cut", "changed"])
def test_a_damaged_file_heals(server, damage):
    hub.fetch(MODEL)[1].write_bytes(damage)
    assert fetched()


def test_a_checksum_is_worked_out_again_only_when_the_file_was_touched(server, monkeypatch):
    monkeypatch.setattr(hub, "SETTLED", -1)
    _, weights = hub.fetch(MODEL)
    with monkeypatch.context() as patch:
        patch.setattr(hashlib, "file_digest", lambda *given: pytest.fail("it was read again"))
        assert fetched()
    weights.write_bytes(WEIGHTS.upper())
    os.utime(weights, (1, 1))  # the clock may not have moved on yet
    assert fetched()


def test_a_cache_that_cannot_be_written_to_does_not_stop_a_load(server, monkeypatch, cache):
    monkeypatch.setattr(hub, "SETTLED", -1)
    cache.write_text("a file where the folder should be")
    assert fetched()


def test_a_download_that_is_always_damaged_says_so(server):
    server.files["model.safetensors"] = WEIGHTS.upper()
    with pytest.raises(InputError, match=r"model\.safetensors fails its checksum"):
        hub.fetch(MODEL)


def test_a_refused_download_says_what_happened_and_the_next_try_works(server):
    server.status = 403
    with pytest.raises(InputError, match=r"could not be downloaded.*403.*another network"):
        hub.fetch(MODEL)
    server.status = 200
    assert fetched()


def test_offline_mode_is_named_as_the_cause(server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="HF_HUB_OFFLINE is set"):
        hub.fetch(MODEL)


def test_a_folder_that_cannot_be_written_to_is_named_as_the_cause(server, tmp_path):
    (tmp_path / "hub").write_text("a file where the folder should be")
    with pytest.raises(InputError, match=r"could not be stored.*HF_HOME"):
        hub.fetch(MODEL)
