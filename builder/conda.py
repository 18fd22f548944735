"""Programs that only the bytecode wheel and the extra tests need. conda-forge has them."""

import shutil
from collections.abc import Callable

from builder.paths import CACHE
from builder.steps import BuildError, quietly, step


def program(name: str, package: str, works: Callable[[str], bool] = bool) -> str:
    """The program from PATH if it is there and works, or else installed with micromamba."""
    if (found := shutil.which(name)) and works(found):
        return found
    installer = shutil.which("micromamba")
    if not installer:
        raise BuildError(
            f"{name} is needed. Put it on PATH, or install micromamba, which will fetch {package}."
        )
    folder = CACHE / "conda" / name

    def install() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        quietly([installer, "create", "--yes", "--prefix", folder, *channel, package])

    step(f"Installing {name} from conda-forge", [package, str(folder)], folder, install)
    return str(folder / "bin" / name)
