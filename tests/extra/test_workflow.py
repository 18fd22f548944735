import subprocess

from builder.paths import ROOT


def test_the_pages_workflow_passes_actionlint():
    workflow = ROOT / ".github/workflows/pages.yml"
    done = subprocess.run(["actionlint", workflow], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
