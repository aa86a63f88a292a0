"""What only `make soak` runs."""

import os

import pytest

IS_SOAKING = bool(os.environ.get("WIZARD_TABLE_SOAK"))
in_soak = pytest.mark.skipif(not IS_SOAKING, reason="only in make soak")
