import pytest

from scripts.install import NEEDS_ANOTHER_PYTHON, Python, cause_of, obstacle


@pytest.mark.parametrize(
    "python",
    [
        Python(14, "win32", "amd64", ""),
        Python(13, "darwin", "x86_64", "13.6.1"),
        Python(11, "darwin", "arm64", "13.0"),
        Python(14, "darwin", "arm64", "26.1"),
        Python(11, "linux", "aarch64", "2.36"),
    ],
)
def test_systems_that_have_wheels_are_allowed(python):
    assert obstacle(python) is None


@pytest.mark.parametrize(
    ("python", "cause", "another_python_helps"),
    [
        (Python(15, "win32", "amd64", ""), "3.11 to 3.14, and this is 3.15", True),
        (Python(13, "win32", "arm64", ""), "x64 build", True),
        (Python(13, "win32", "32-bit", ""), "x64 build", True),
        (Python(9, "darwin", "arm64", "15.2"), "this is 3.9", True),
        (Python(14, "darwin", "x86_64", "15.2"), "3.11 to 3.13", True),
        (Python(14, "darwin", "arm64", "13.6"), "3.11 to 3.13", True),
        (Python(13, "darwin", "x86_64", "12.7"), "macOS 13", False),
        (Python(11, "linux", "32-bit", "2.36"), "64-bit", False),
        (Python(12, "linux", "x86_64", ""), "glibc", False),
    ],
)
def test_the_rest_are_told_why_before_anything_is_fetched(python, cause, another_python_helps):
    found = obstacle(python)
    assert cause in str(found)
    assert (found.code == NEEDS_ANOTHER_PYTHON) == another_python_helps


NOT_FOUND = "ERROR: No matching distribution found for onnxruntime==1.32.0"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (NOT_FOUND, "no wheel of onnxruntime==1.32.0"),
        ("The conflict is caused by:\n    The user requested (constraint) soxr==1.2.0", "no wheel of soxr==1.2.0"),
        (f"WARNING: Retrying (Retry(total=4)) after NewConnectionError\n{NOT_FOUND}", "network failed"),
        (f"WARNING: Retrying after SSLError [SSL: CERTIFICATE_VERIFY_FAILED]\n{NOT_FOUND}", "not trusted"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: something new", "pip said:\nERROR: something new"),
    ],
)
def test_a_failed_install_names_its_cause(output, cause):
    assert cause in cause_of(output)
