import pytest

pytest.register_assert_rewrite("tests.faults.errands", "tests.faults.run")
