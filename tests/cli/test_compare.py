import json
import subprocess
import sys

import pytest

from wmdviz.cli import main
from wmdviz.examples import PAPER_CLOSE, PAPER_SPLIT


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / "a.txt", tmp_path / "b.txt"]
    for path, text, encoding in zip(paths, PAPER_SPLIT, ("utf-8-sig", "utf-16"), strict=True):
        path.write_text(text, encoding)
    return list(map(str, paths))


def test_summary(files, capsys):
    main(["compare", *files])
    printed = capsys.readouterr().out
    for expected in ("WMD             0.94214", "0.92364", "0.51263", "1/12", "obama → president"):
        assert expected in printed


def test_json_and_settings(capsys):
    main(["compare", "--text", *PAPER_CLOSE, "--json"])
    assert json.loads(capsys.readouterr().out)["wmd"] == pytest.approx(0.91990, abs=1e-5)
    main(["compare", "--text", *PAPER_CLOSE, "--json", "--raw", "--stop-words", "none"])
    content = json.loads(capsys.readouterr().out)
    assert "the" in content["source"]["words"] and content["wmd"] > 2


def test_html(files, tmp_path):
    main(["compare", *files, "--html", str(tmp_path / "out.html")])
    assert ">0.9421<" in (tmp_path / "out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["two words", "{1}"], "add --text"),
        (["--text", "the", "cat"], "source text has no usable word"),
        (["{0}", "{1}", "--html", "{1}"], "would overwrite"),
        (["{0}", "{1}", "--html", "{0}/out.html"], "cannot be written"),
        (["{0}", "{1}", "--vectors", "nowhere.bin"], "nowhere.bin"),
    ],
)
def test_a_refusal_is_one_line_and_exit_code_1(files, capsys, arguments, message):
    with pytest.raises(SystemExit) as stopped:
        main(["compare", *(argument.format(*files) for argument in arguments)])
    printed = capsys.readouterr()
    assert stopped.value.code == 1 and not printed.out
    assert message in printed.err and printed.err.count("\n") == 1


def test_help_loads_no_numerical_library():
    command = [sys.executable, "-X", "importtime", "-m", "wmdviz", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "compare" in finished.stdout
    assert not any(name in finished.stderr for name in ("numpy", "scipy", "streamlit", "plotly"))
