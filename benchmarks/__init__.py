"""`python build.py bench`: speed and size in Chromium, beside baselines in the same run."""
