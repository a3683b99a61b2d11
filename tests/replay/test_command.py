"""Files as editors save them, files that are wrong, and files that are too much."""

import gzip
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from zkbot.replay import run
from zkbot.replay.limits import MAX_FILE_BYTES, MAX_LINES, MAX_NESTING, MAX_RECORD_CHARS

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "rules" / "cases"
DATA = json.loads((CASES / "rounds.jsonl").read_text().splitlines()[0]) | {"names": ["Jiří", "Žofie"]}
RECORD = json.dumps(DATA, ensure_ascii=False)
PRETTY = json.dumps(DATA, ensure_ascii=False, indent=2)
POSITION = (CASES / "positions.jsonl").read_text().splitlines()[0]


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(content, as_json=True):
        file = tmp_path / "rounds.jsonl"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        status = run(str(file), as_json)
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return replay


def with_key(value):
    return f'{RECORD[:-1]}, "extra": {value}}}'


def command(**streams):
    code = "import sys; from zkbot.replay import run; sys.exit(run('-', False))"
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, input=RECORD.encode(), stderr=subprocess.PIPE, **streams
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["\ufeff", ""])
def test_a_mark_line_ends_and_blank_lines_change_nothing(replay, encoding, newline, mark):
    text = newline.join([mark, RECORD, " \t", "", RECORD])
    assert replay(text.encode(encoding)) == (0, [POSITION] * 2, "")


def test_files_joined_with_their_marks_replay(replay):
    assert replay(f"\ufeff{RECORD}\n" * 2) == (0, [POSITION] * 2, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_cut_inside_a_letter_is_replayed_up_to_there(replay, encoding):
    status, out, err = replay(f"{RECORD}\nŽ".encode(encoding)[:-1])
    assert (status, out) == (1, [POSITION]) and "it is damaged" in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1250"])
def test_a_damaged_name_is_never_passed_off_as_text(replay, encoding):
    damaged = RECORD if encoding == "cp1250" else RECORD.replace("Jiří", "Ji\ud800í")
    status, out, err = replay(damaged.encode(encoding, "surrogatepass"))
    assert (status, out) == (1, []) and err.endswith("save it as UTF-8.\n")


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 1), (2, 1), (2 * MAX_RECORD_CHARS, 1)])
def test_a_record_may_fill_its_limit_and_a_longer_one_is_still_one_line(replay, extra, status):
    result, out, _ = replay(f"{RECORD}\n\ufeff{RECORD.ljust(MAX_RECORD_CHARS + extra)}\r\n{RECORD}")
    assert (result, out[::2], len(out)) == (status, [POSITION] * 2, 3)


def test_a_single_pretty_printed_record_replays(replay):
    assert replay(f"\ufeff\n{PRETTY}\n\n".replace("\n", "\r\n")) == (0, [POSITION], "")


def test_records_are_whole_across_the_pieces_that_a_file_is_read_in(replay):
    assert replay(f"{RECORD}\r\n".encode("utf-16") * 300) == (0, [POSITION] * 300, "")


def test_a_unicode_line_separator_in_a_name_ends_no_line(replay):
    assert replay(RECORD.replace("Jiří", "a\u2028b\x85c")) == (0, [POSITION], "")


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORD.encode())))
    assert (run("-", True), capsys.readouterr().out) == (0, f"{POSITION}\n")


BAD_LINES = {
    "not JSON at column 1": b"hello",
    "ends too soon": b"{",
    "unterminated string": RECORD[:13].encode() + b' "na',
    "must be a JSON object": b"7",
    "a JSON list": f"[{RECORD}]".encode(),
    "more text follows": (RECORD * 2).encode(),
    "not UTF-8": "{}".encode("utf-16-le"),
    "'dealer' is given more than once": f'{RECORD[:-1]}, "dealer": 0}}'.encode(),
    "whole number": RECORD.replace('"dealer": 1', '"dealer": 1e999').encode(),
    "not one of the seats": RECORD.replace('"dealer": 1', f'"dealer": {10**50}').encode(),
    "100 digits": with_key("9" * 5000).encode(),
    "32 levels": b"[" * 100_000,
    "1,000,000 characters": with_key(f'"{"x" * MAX_RECORD_CHARS}"').encode(),
}


@pytest.mark.parametrize("cause", BAD_LINES)
@pytest.mark.parametrize("before", [0, 1])
def test_a_bad_line_is_named_with_its_cause_and_the_others_still_replay(replay, cause, before):
    good = f"{RECORD}\n".encode()
    status, out, _ = replay(good * before + b"\n" + BAD_LINES[cause] + b"\n" + good)
    error = json.loads(out.pop(before))
    assert (status, out, list(error), error["move"]) == (
        1,
        [POSITION] * (before + 1),
        ["error", "move"],
        None,
    )
    assert error["error"].startswith(f"line {before + 2}: ")
    assert cause in error["error"]


def test_an_illegal_move_is_numbered_from_one(replay):
    line = '{"error":"line 1: 7r: only the red king answers the green king","move":2}'
    assert replay(json.dumps(DATA | {"moves": ["Kg", "7r"]})) == (1, [line], "")


def test_a_broken_pretty_printed_record_gets_one_message_with_the_line_at_fault(replay):
    status, [line], _ = replay("\n" + PRETTY.replace('"format": 1,', '"format": one,'))
    assert (status, json.loads(line)["error"]) == (1, "line 3: not JSON at column 13: expecting value")


def test_two_pretty_printed_records_are_asked_for_one_to_a_line(replay):
    status, [line], _ = replay(f"{PRETTY}\n{PRETTY}")
    assert status == 1
    assert f"line {len(PRETTY.splitlines()) + 1}: " in line
    assert "each be on one line" in line


@pytest.mark.parametrize(("depth", "status"), [(MAX_NESTING, 0), (MAX_NESTING + 1, 1)])
def test_nesting_is_allowed_up_to_the_limit(replay, depth, status):
    assert replay(with_key("[" * (depth - 1) + "]" * (depth - 1)))[0] == status


def test_brackets_in_a_string_are_not_nesting(replay):
    assert replay(with_key(json.dumps('\\"' + "[" * 100)))[:2] == (0, [POSITION])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it holds no records"),
        (b"\xef\xbb\xbf\r\n \n", "it holds no records"),
        (gzip.compress(RECORD.encode()), "it is an archive, so unpack it first"),
        (b"\n" * (MAX_LINES + 1), "it is over the limit of 200,000 lines"),
    ],
    ids=["empty", "blank", "packed", "endless"],
)
def test_a_file_with_nothing_to_replay_gets_one_sentence(replay, tmp_path, content, cause):
    assert replay(content) == (1, [], f"Cannot replay {str(tmp_path / 'rounds.jsonl')!r}: {cause}.\n")


def test_a_file_over_the_size_limit_is_refused_unread(tmp_path, capsys):
    file = tmp_path / "huge.jsonl"
    file.write_bytes(f"{RECORD}\n".encode())
    os.truncate(file, MAX_FILE_BYTES + 1)
    assert run(str(file), True) == 1
    assert capsys.readouterr() == ("", f"Cannot replay {str(file)!r}: it is over the limit of 100 MB.\n")


def test_an_endless_stream_is_refused_at_the_size_limit(monkeypatch, capsys):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def read(self, size):
            return b"x" * size

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Endless()))
    assert run("-", True) == 1
    assert capsys.readouterr().err == "Cannot replay standard input: it is over the limit of 100 MB.\n"


@pytest.mark.parametrize(("name", "cause"), [("missing", "no such file"), (".", "it is a directory")])
def test_a_path_that_is_no_file_gets_one_sentence(tmp_path, capsys, name, cause):
    assert run(str(tmp_path / name), False) == 1
    [sentence] = capsys.readouterr().err.splitlines()
    assert cause in sentence


def test_a_closed_pipe_gets_one_sentence():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = command(stdout=pipe)
    assert done.returncode == 1
    assert done.stderr == b"The replay stopped because its output could not be written: broken pipe.\n"


def test_a_console_without_czech_letters_still_gets_the_account():
    done = command(stdout=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?ofie goes out: LESN?!" in done.stdout
