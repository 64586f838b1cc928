import json
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formal.certificate import audit as auditor
from formal.certificate.audit import Rejected, Unreadable, audit, parse
from formal.certificate.make import certify, to_text
from tests.kit import NEVER, ONE, of_depth, some_boards

SEVEN = of_depth(7)


def test_true_certificates_pass():
    for board in [ONE, NEVER, of_depth(14), *some_boards(60)]:
        assert (
            "no shorter" in audit(parse(to_text(proof := certify(board)).encode())) or proof["moves"] is None
        )


def test_wrong_claims():
    proof = certify(SEVEN)
    longer = {"plan": proof["plan"][0] + proof["plan"], "moves": 8}
    for change, reason in [
        ({"moves": 6}, "length"),
        ({"moves": 6, "plan": proof["plan"][:-1]}, "does not win"),
        ({"moves": 8, "plan": proof["plan"] + "L"}, "after the end"),
        (longer, "has no label"),
        ({"moves": None, "plan": None}, "has no label"),
        ({"moves": 0, "plan": ""}, "does not win"),
        ({"rows": [*SEVEN.rows[:-1], "." + SEVEN.rows[-1][1:]]}, "border"),
        ({"labels": proof["labels"] * 2}, "twice"),
        ({"labels": [*proof["labels"], [-1, 0, 99, 0, 3]]}, "no placement"),
    ]:
        with pytest.raises(Rejected, match=reason):
            audit(proof | change)
    with pytest.raises(Rejected, match="sooner than the claim"):
        audit(certify(ONE) | {"moves": 2, "plan": "UR"})


@pytest.mark.parametrize("board", [SEVEN, of_depth(0, seed=3)])
def test_every_dropped_state_and_raised_label_is_rejected(board):
    proof = certify(board)
    for index, (*state, label) in enumerate(labels := proof["labels"]):
        for instead, reason in (([], "no label|label 0"), ([[*state, label + 1]], "jumps|label 0")):
            with pytest.raises(Rejected, match=reason):
                audit(proof | {"labels": labels[:index] + instead + labels[index + 1 :]})


def test_lowered_labels_are_rejected():
    proof = certify(SEVEN)
    with pytest.raises(Rejected, match="has no label"):
        audit(proof | {"labels": [[*state, min(label, 4)] for *state, label in proof["labels"]]})
    with pytest.raises(Rejected, match="jumps"):
        audit(proof | {"labels": [[*state, label - (label == 2)] for *state, label in proof["labels"]]})


VALUES = st.recursive(
    st.none() | st.integers(-2, 9) | st.text("#RBO.L", max_size=6) | st.booleans(), st.lists
)


@given(st.sampled_from(["rows", "moves", "plan", "labels", "version"]), VALUES)
def test_any_value_gives_the_truth_or_a_reason(key, value):
    with suppress(Rejected, Unreadable):
        assert audit(parse(json.dumps(certify(ONE) | {key: value}).encode())).startswith("R wins in 1")


def test_the_commands_and_the_auditor_copied_out_alone(cli, file, tmp_path):
    path, alone = tmp_path / "proof.json", shutil.copy(auditor.__file__, tmp_path)
    assert cli("certify", file(of_depth(12)), "-o", path, "--json").json[0]["answers"]["13460"] == -1
    text = path.read_text()
    for content, status in ((text, 0), (text.replace('"moves": 12', '"moves": 11'), 1), (text[:-9], 2)):
        path.write_text(content)
        ran = cli("audit", path, "--json")
        assert (ran.status, [record["valid"] for record in ran.json]) == (
            status,
            [[True], [False], []][status],
        )
        assert (
            subprocess.run([sys.executable, "-I", "-S", alone, path], capture_output=True).returncode
            == status
        )
