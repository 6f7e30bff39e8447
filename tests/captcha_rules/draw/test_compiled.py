import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

import captcha_rules

STEADY = {"math", "np", "lowest_bit", "fixed_sum", "stream"}


def borrowed(source):
    """The imported names that the bodies of a file's compiled functions use."""
    tree = ast.parse(source)
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    loops = (node for node in functions if any("compiled" in ast.unparse(mark) for mark in node.decorator_list))
    used = (node for loop in loops for statement in loop.body for node in ast.walk(statement))
    return {node.id for node in used if isinstance(node, ast.Name)} & imported - STEADY


def test_machine_code_on_disk_cannot_outlive_a_change_to_another_file():
    assert borrowed("from other import SIZE\n@compiled\ndef loop():\n    return SIZE") == {"SIZE"}
    for file in Path(captcha_rules.__file__).parent.rglob("*.py"):
        if "@compiled" in (source := file.read_text("utf-8")):
            assert not borrowed(source), file


@pytest.mark.slow
def test_a_loop_is_compiled_once_for_all_processes(tmp_path):
    program = "from captcha_rules.draw.canvas import *; from captcha_rules.draw.pixels import darken; "
    program += "darken(Canvas(4, 4).words, (0, 0, 4, 4), 0); print(darken.stats.cache_hits.total())"
    cached = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    changed = "from captcha_rules.draw import compiled; compiled._THIS_FILE += 1; " + program
    hits = [subprocess.check_output([sys.executable, "-c", one], env=cached) for one in (program, program, changed)]
    assert list(map(int, hits)) == [0, 1, 0]


@pytest.mark.slow
def test_no_loop_reaches_outside_its_arrays(tmp_path):
    """Numba checks every index here, in the tests of drawing and in a puzzle of each type."""
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    tests = [str(Path(__file__).with_name(f"test_{name}.py")) for name in ("jpeg", "raster", "canvas")]
    for arguments in (
        ["-m", "pytest", "-q", "-p", "no:cacheprovider", *tests],
        ["-c", "import synth; list(synth.captcha('all', n=142))"],
    ):
        done = subprocess.run([sys.executable, *arguments], env=checked | {"PYTEST_ADDOPTS": ""}, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]


@pytest.mark.slow
def test_a_run_starts_without_the_parts_of_scipy():
    """They would add a second to the command, and to each of its workers."""
    program = "import sys; from captcha_rules.source import PuzzleSource; PuzzleSource.of('all'); print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "captcha_rules.kit.props" in imported
    assert not imported & {"scipy.linalg", "scipy.ndimage", "scipy.spatial", "scipy.special"}
