"""The set-up form's answers, and files going up and down."""

import pytest

from doublenine.messages import LANGUAGES
from tests.generators import GAME_NAMES
from tests.server.harness import code_of, record


def check(site, players, game="block", **options):
    question = {"rules": {"game": game, "options": options}, "players": players}
    return site.http.post("/api/rules/check", json=question).json()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_option_and_level_is_explained_in_a_line(site, lang):
    catalogue = site.http.get("/api/catalogue", params={"lang": lang}).json()
    assert tuple(game["id"] for game in catalogue["games"]) == GAME_NAMES
    options = [option for game in catalogue["games"] for option in game["options"]]
    assert all(each["help"] for each in options + catalogue["bots"])
    assert catalogue["default_bot"] in [bot["id"] for bot in catalogue["bots"]]


def test_the_form_asks_about_doubles_first_with_fork_chosen(site):
    block = site.http.get("/api/catalogue").json()["games"][0]
    assert (block["options"][0]["key"], block["options"][0]["default"]) == ("doubles", "fork")
    assert block["players"] == list(range(2, 12))


def test_a_form_sent_back_untouched_is_accepted_for_every_game(site):
    for game in site.http.get("/api/catalogue").json()["games"]:
        options = {option["key"]: option["default"] for option in game["options"]}
        for players in game["players"]:
            assert check(site, players, game["id"], **options)["problem"] is None


def test_rules_that_cannot_work_are_refused_with_the_reason(site):
    assert (
        check(site, 3, partners=True)["problem"]["message"] == "partners need four players, not 3"
    )
    assert check(site, 3)["values"]["hand_size"] == 5


@pytest.mark.parametrize(
    ("accepted", "goal"),
    [("nn-NO,en;q=0.5", "Først til 100"), ("de, es-MX;q=0.8", "Gana"), ("fr", "First to 100")],
)
def test_the_language_is_chosen_from_the_browsers(site, accepted, goal):
    room = site.http.post("/api/rooms", json={"seats": [{"kind": "friend"}] * 2}).json()["room"]
    state = site.http.get(f"/api/rooms/{room}", headers={"Accept-Language": accepted}).json()
    assert state["room"]["game"]["goal"].startswith(goal)


def test_house_rules_go_to_a_file_and_come_back(site):
    house = {"name": 'Hytta på "Å"', "game": "cuban", "options": {"capicu": 25, "target": 150}}
    file = site.http.post("/api/house-rules/write", json=house)
    assert file.headers["content-disposition"] == 'attachment; filename="hytta-pa-a.toml"'
    for saved in (file.content, file.text.replace("\n", "\r\n").encode("utf-16")):
        assert site.http.post("/api/house-rules/read", content=saved).json() == house


def test_a_record_goes_up_as_notepad_saves_it_and_comes_down_the_same_match(site):
    text = record("9-9 9-4", "9-2 8-8", moves="9-9 9-2 9-4").replace("Ola", "Bjørn")
    first = site.upload(text.replace("\n", "\r\n").encode("cp1252"))
    second = site.upload(first.get("/record").content)
    assert [seat["name"] for seat in second.room["seats"]] == ["Kari", "Bjørn"]
    assert second.room["round"]["result"] == first.room["round"]["result"]
    assert second.room["round"]["result"]["proof"] is None


def test_a_faulty_record_says_where_and_why(site):
    refused = site.http.post("/api/records", content=record("9-9 9-4", "9-2 8-8", moves="9-9 8-8"))
    assert code_of(refused)[0] == 422
    assert "8-8 does not fit" in refused.json()["message"]
