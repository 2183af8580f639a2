"""What the command hands to Streamlit. tests/browser/test_serving.py runs a real server."""

import os

import pytest
from streamlit.web import cli as streamlit

from wmdviz import cli


@pytest.fixture
def flags(monkeypatch):
    given = []
    monkeypatch.setattr(streamlit, "main", lambda words, prog_name: given.extend(words[2:]))
    monkeypatch.setattr(os, "environ", {})
    return given


def test_by_default_the_shipped_settings_hold(flags):
    cli.main(["--port", "8600"])
    assert flags == ["--server.port", "8600"]


def test_a_host_opens_the_app_to_the_network_and_keeps_localhost(flags):
    cli.main(["--host", "Teacher.example"])
    assert {
        "--server.address=0.0.0.0",
        "--server.allowedHosts=teacher.example",
        "--server.allowedHosts=localhost",
        "--browser.serverAddress=teacher.example",
    } <= set(flags)


@pytest.mark.parametrize("host", ["http://teacher.example", "teacher:8501", "*", "0.0.0.0", ""])
def test_a_host_that_nobody_could_reach_is_refused(flags, capsys, host):
    with pytest.raises(SystemExit):
        cli.main(["--host", host])
    assert "that others will type" in capsys.readouterr().err
    assert flags == []


def test_examples_are_checked_before_the_app_starts(flags, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "class.toml"
    file.write_text('[Pets]\nsource = "A cat."\n')
    with pytest.raises(SystemExit):
        cli.main(["--examples", "class.toml", "--port", "8600"])
    assert "has no target" in capsys.readouterr().err
    assert flags == []
    file.write_text('[Pets]\nsource = "A cat."\ntarget = "A dog."\n')
    cli.main(["--examples", "class.toml"])
    assert os.environ["WMDVIZ_EXAMPLES"] == str(file)
