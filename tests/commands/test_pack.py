def test_answers_go_to_stdout_and_the_report_to_stderr(command, tmp_path):
    path = tmp_path / "pack.txt"
    path.write_bytes(b"sculpture\ncat\nbreakfast\n")
    code, out, err = command("pack", path)
    assert (code, out) == (0, "SCULPTURE\nBREAKFAST\n")
    assert err.splitlines() == [
        "line 2 skipped: the length of CAT is 3, not 4 to 12 letters",
        "conundrums: 2; skipped: 1",
    ]


def test_a_pack_with_no_usable_card_is_one_line_and_exit_2(command, tmp_path):
    path = tmp_path / "pack.txt"
    path.write_bytes(b"cat\ndog\n")
    code, out, err = command("pack", path)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "no usable conundrum" in err
