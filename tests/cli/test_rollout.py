import pytest

FIELD = "-b----E-C---eE---c-e----B-"
MOVE, CUBE = (f"XGID={FIELD}:0:0:1:{dice}:0:0:0:0:10" for dice in ("31", "00"))
SHORT = ("--depth", 1, "--rollout", 12, "--cut-off", 4)


def test_each_move_gets_a_standard_error_and_the_seed_decides(plyboard):
    def moves(*flags):
        return plyboard("hint", MOVE, *SHORT, "--json", *flags).json["moves"]

    first = moves("--threads", 1)
    assert (len(first), first[0]["move"]) == (5, "8/5 6/5")
    assert all(move["standard_error"] > 0 and move["games"] == 12 for move in first)
    assert first == moves("--threads", 3) != moves("--seed", 1)
    assert moves("--top", 1) == first[:1]


def test_a_levels_choice_stays_first(plyboard):
    position, level = MOVE.replace(":31:", ":43:"), ("--level", "beginner", "--json")
    chosen = plyboard("hint", position, *level).json["moves"][0]
    rolled = plyboard("hint", position, *level, *SHORT).json["moves"]
    assert rolled[0]["move"] == chosen["move"]
    assert rolled[0]["standard_error"] > 0


def test_the_cube_gets_one_too(plyboard):
    answer = plyboard("hint", CUBE, *SHORT, "--json").json
    assert (answer["games"], answer["cube"]["action"]) == (12, "no double")
    assert 0 < answer["cube"]["standard_error"] < 0.05


def test_the_tables_show_the_errors(plyboard):
    assert "Error" in plyboard("hint", MOVE, *SHORT).out
    assert "The standard error is 0.0" in plyboard("hint", CUBE, *SHORT).out


def test_a_beaver_is_named_only_where_the_rules_have_them(plyboard):
    behind = "XGID=------B-----------------a-:0:0:1:D:0:0:{}:0:10".format
    assert plyboard("hint", behind(2)).out.startswith("Beaver.")
    assert "beaver" not in plyboard("hint", behind(0), "--json").json["cube"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([MOVE, "--rollout", 0], "--rollout"),
        ([CUBE, "--rollout", 10**9], "from 2 up to 1,000,000"),
        ([MOVE, "--seed", 1], "add --rollout"),
        ([MOVE, "--rollout", 9, "--algorithm", "star1"], "drop --algorithm"),
        ([MOVE, "--rollout", 9, "--evaluator", "handcrafted"], "needs a champion"),
        (["X../.../...", "--rollout", 9], "has no rollouts"),
    ],
)
def test_a_refusal_names_the_cause(plyboard, arguments, cause):
    assert cause in plyboard("hint", *arguments).refusal
