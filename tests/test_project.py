import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from importlinter.cli import lint_imports

from wmdviz import limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_imports_run_one_way():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_both_ways_to_start_have_the_same_safe_settings():
    text = (ROOT / ".streamlit/config.toml").read_text()
    assert text == (ROOT / "wmdviz/ui/.streamlit/config.toml").read_text()
    config = tomllib.loads(text)
    assert config["server"]["address"] == "127.0.0.1"
    assert not config["server"]["showEmailPrompt"]
    assert not config["browser"]["gatherUsageStats"]
    assert config["client"]["showErrorDetails"] == "none"


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(
        ROOT / "wmdviz", source / "wmdviz", ignore=shutil.ignore_patterns("__pycache__")
    )
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(command, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert files <= set(wheel.namelist())


def test_the_limits_page_gives_every_limit():
    page = (ROOT / "docs/limits.md").read_text("utf-8")
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"{limit.most:,} {limit.unit}" in page


def test_the_readmes_python_example_prints_what_it_says(capsys):
    code = re.search(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)[1]
    exec(code)
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_docs_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
