import shutil
import site
import subprocess
import sys
import venv

from tests.generated import read
from tests.support import REPOSITORY, process


def test_installed_from_a_wheel_it_masks_a_real_product_outside_the_checkout(tmp_path, subset):
    ignored = shutil.ignore_patterns(".*", "*.egg-info", "build", "tfcloud-demo", "tests")
    source, home = shutil.copytree(REPOSITORY, tmp_path / "source", ignore=ignored), tmp_path / "env"
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, source], check=True)
    shutil.rmtree(source)
    venv.create(home, symlinks=True)
    subprocess.run([*pip, "--python", home, "install", "--no-deps", *tmp_path.glob("*.whl")], check=True)
    # The dependencies are borrowed; a path file's folders come last, and their own path files are not run.
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    result = process("predict", subset, "-o", "masks", command=[home / "bin" / "tfcloud"], cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert set(read(next(tmp_path.glob("masks/*.tif"))).ravel()) == {0, 1, 2, 255}
    for folder, installed in (
        ("tfcloud", "tfcloud"),
        ("configs", "tfcloud/configs"),
        ("saved_models", "tfcloud/saved_models"),
    ):
        files = [
            p.relative_to(REPOSITORY / folder)
            for p in (REPOSITORY / folder).rglob("*.*")
            if p.suffix != ".pyc"
        ]
        assert [file for file in files if not (packages / installed / file).exists()] == []
