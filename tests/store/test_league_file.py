import gzip
import json
import random
from dataclasses import replace
from functools import cache
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import insert, select

from tests.support.leagues import rebuild
from zkbot.league.ledger import Correction, Detail, Fix
from zkbot.league.renumbering import Renumbering
from zkbot.league.results import Result
from zkbot.rules.cards import pack_for
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.store import awaited, database, groups, guests, leagues, models, nicknames, players, rounds
from zkbot.store.league_file import lines, staging, writing
from zkbot.store.league_file.reading import LeagueFile
from zkbot.store.renumbering import renumber
from zkbot.values.league_file import MOST_BYTES, BadFile, Flaw
from zkbot.values.options import GroupOptions, SeasonLength

NOW = 1_800_000_000.25
_chats = count(1)

# What the file leaves out, and why. A new table or column must go into the file or be listed here.
NOT_OF_A_LEAGUE = {
    *("screens", "budgets", "pictures", "updates", "pulse", "outages", "inbox", "deafness"),
    *("webhooks", "backup_failure", "ephemeral_flood", "set_aside", "imports", "forgotten"),
}
LEFT_OUT = {
    # Derived again.
    *("standings", "checkpoints", "endings", "underived"),
    # Not finished.
    *(
        "moves",
        "sheets",
        "groups.sheets_due",
        "groups.game",
        "groups.deadline",
        "groups.stamp",
        "groups.cup",
        "groups.cup_due",
    ),
    # Of the chat that it is in.
    *("groups.chat_id", "groups.former_chat_id", "groups.present"),
    *("groups.awaits_people", "groups.copy_offered"),
    # Each person's own choices. An import must message nobody.
    *("watchers", "copies", "players.reachable", "players.private_hand", "players.notices"),
    *("players.forced_moves", "members.vouched"),
}


def test_every_column_is_in_the_file_or_left_out_on_purpose():
    person = lines.Person.model_fields
    held = {kind.table.name: kind.columns() for kind in lines.SECTIONS.values()}
    held |= {"groups": lines.Header.model_fields, "results": lines.Result.model_fields, "players": person}
    held |= {"members": [*person, "player_id"], "awaited": [*person, "player_id"]}
    missing = [
        f"{table.name}.{column}"
        for table in models.metadata.sorted_tables
        if table.name not in NOT_OF_A_LEAGUE | LEFT_OUT
        for column in table.c.keys()  # noqa: SIM118
        if column not in (*held.get(table.name, ()), "id", "group_id", "round_id")
    ]
    assert set(missing) == {each for each in LEFT_OUT if "." in each}
    assert set(lines.Remembered.model_fields) == set(Detail.__dataclass_fields__)


def engine_for(url):
    return database.connect(database.parse_url(url))


def new_group(conn, options=None):
    return groups.create(conn, -next(_chats), "Chalupa 🍺", options or GroupOptions(), NOW)


def random_league(conn, seed, steps):
    """Rounds of both kinds, some overlapping or late, between seasons and every kind of correction."""
    chance = random.Random(seed)
    options = GroupOptions("en", HouseRules(beer="on"), 180, (23, 7), "UTC", season=SeasonLength.YEAR)
    group = new_group(conn, options)
    people = [players.create(conn, 7_000_000_000 + n, f"Žofie {n}", '"Ó"\n').id for n in range(4)]
    for player in people:
        players.enrol(conn, group.id, player)
    people += [guests.add(conn, group.id, name) for name in ("Děda", "")]
    players.set_present(conn, group.id, people[1], False)
    nicknames.remember(conn, group.id, "zofka", people[0])
    rounds.begin(conn, group.id, 1, Record(HouseRules(), (5, 5), 0, pack_for(2)), NOW)  # Still running.
    for step in range(steps):
        now, seated = NOW + step * 600.1, chance.sample(people, chance.randint(2, 5))
        if chance.random() < 0.05:
            leagues.close_season(conn, group.id, group.season, group.season_started, now)
            group.season, group.season_started = group.season + 1, now
        if chance.random() < 0.25:
            fix, detail = chance.choice(list(Fix)), Detail("Starý", tuple(seated), tuple(seated[::-1]))
            admin, size = chance.choice([0, people[0]]), chance.randint(0, 5)
            leagues.add_correction(conn, group.id, Correction(fix, now, admin, seated[0], size, 9, detail))
        group.rounds += 1
        real, moment = chance.random() < 0.5, int((now - chance.choice([0, 0, 5000.5])) * 1e6)
        record = Record(HouseRules(), (5,) * len(seated), 0, pack_for(len(seated)), moves=("7g", "Qb>r"))
        row = {
            **{"group_id": group.id, "number": group.rounds, "season": group.season, "real_cards": real},
            **{"in_match": chance.random() < 0.9, "voided": chance.random() < 0.1, "moment": moment},
            **{"dealt_moment": moment - chance.choice([1, 10**9]), "dealt_at": now - 60, "finished_at": now},
            "record": "" if real else json.dumps(record.as_json()),
        }
        its = conn.scalar(insert(models.rounds).values(row).returning(models.rounds.c.id))
        for place, player in enumerate(seated, 1):
            figures = (chance.randint(0, 5) for _ in range(6))
            result = Result(player, len(seated) - place, place, place == 1, *figures)._asdict()
            conn.execute(
                insert(models.results), {"round_id": its, "player_id": result.pop("player"), **result}
            )
    groups.save(conn, group)
    rebuild(conn, group.id)
    return group


def imported(conn, content):
    file, target = LeagueFile(content), new_group(conn)
    stage = staging.open_stage(conn, target.id, file.header, NOW)
    staging.add(conn, stage, list(file.rows(stage.ids)))
    rebuild(conn, stage.group)
    staging.hand_over(conn, stage, target)
    groups.save(conn, target)
    return target, stage.ids


def stored(conn, group):
    league = leagues.load(conn, group.id, None)
    seasons = {each: leagues.standings_of(conn, group.id, each) for each in range(1, group.season + 1)}
    ended = select(models.endings.c.number).filter_by(group_id=group.id)
    endings = {each: leagues.ending(conn, group.id, each) for each in conn.scalars(ended).all()}
    return replace(league, seasons=seasons, endings=endings)


def with_ids(league, ids):
    """By way of negative ids, since the old and the new ones may overlap."""
    for old, new in (*((old, -new) for old, new in ids.items()), *((-new, new) for new in ids.values())):
        league = Renumbering(old, new).league(league)
    return league


def plain(conn, group):
    """The file's text, with players numbered in order of their ids."""
    file = LeagueFile(writing.write(conn, group.id, NOW))
    order = {person.id: number for number, person in enumerate(file.header.people, 1)}
    people = [person.model_dump(exclude={"id"}) for person in file.header.people]
    return file.header.model_dump(exclude={"people"}), people, list(file.rows(order))


@settings(max_examples=6, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(), steps=st.sampled_from([0, 5, 30, 30, 105]))
def test_a_league_comes_out_equal_and_moves_on_again(database_url, seed, steps):
    engine = engine_for(database_url)
    with engine.begin() as conn:
        source = random_league(conn, seed, steps)
    with engine.begin() as conn:
        target, ids = imported(conn, writing.write(conn, source.id, NOW))
    with engine.begin() as conn:
        before, after = with_ids(stored(conn, source), ids), stored(conn, target)
        assert (after, after.endings) == (before, before.endings)
        assert plain(conn, target) == plain(conn, source)
        assert list(rounds.in_order(conn, target.id)) == [
            each._replace(results=[result._replace(player=ids[result.player]) for result in each.results])
            for each in rounds.in_order(conn, source.id)
        ]
        assert [each._replace(subject=0, admin=0, detail=0) for each in leagues.trail(conn, target.id)] == [
            each._replace(subject=0, admin=0, detail=0) for each in leagues.trail(conn, source.id)
        ]
        assert target.options == source.options and target.awaits_people

        # Its first player shows up, who has played in another group here.
        heir, guest = min(ids), ids[min(ids)]
        assert awaited.guest_for(conn, target.id, players.get(conn, heir).user_id) == guest
        renumber(conn, target, Renumbering(guest, heir))
        renumbered = stored(conn, target)
        rebuild(conn, target.id)
        assert (stored(conn, target), stored(conn, target).endings) == (renumbered, renumbered.endings)
    engine.dispose()


@pytest.mark.parametrize("frozen", ["format-1.sql", "format-2.sql", "format-3.sql"])
def test_the_leagues_of_earlier_releases_can_move(thaw, frozen):
    engine = engine_for(thaw(frozen))
    with engine.begin() as conn:
        sources = [groups.lock(conn, each) for each in conn.scalars(select(models.groups.c.id)).all()]
    assert any(source.rounds for source in sources)
    for source in sources:
        with engine.begin() as conn:
            rebuild(conn, source.id)
        with engine.begin() as conn:
            target, ids = imported(conn, writing.write(conn, source.id, NOW))
            assert stored(conn, target) == with_ids(stored(conn, source), ids)
    engine.dispose()


@pytest.fixture
def sample(sqlite_url):
    engine = engine_for(sqlite_url)
    with engine.begin() as conn:
        content = writing.write(conn, random_league(conn, 3, 30).id, NOW)
    engine.dispose()
    return content


def flaw_of(content):
    with pytest.raises(BadFile) as refusal:
        LeagueFile(content).contents()
    return refusal.value.flaw


@cache
def bomb():
    return gzip.compress(bytes(2**20)) * 201


def test_what_is_not_a_whole_league_is_refused_with_the_cause(sample):
    text = gzip.decompress(sample)
    assert LeagueFile(sample).contents()[:3] == ("Chalupa 🍺", 30, 6)
    for wrong in (b"", b"1;Jana;12", text, gzip.compress(b"[" * 10**5), gzip.compress(b'{"format":1}')):
        assert flaw_of(wrong) is Flaw.WRONG
    for cut in (sample[:20], sample[:-400], sample[:-1], gzip.compress(text[: text.rindex(b'{"round"')])):
        assert flaw_of(cut) is Flaw.CUT
    assert flaw_of(sample[:-8] + bytes(8)) is Flaw.DAMAGED
    assert flaw_of(gzip.compress(text.replace(b'"format":1', b'"format":99,"cups":1', 1))) is Flaw.NEWER
    for large in (sample + bytes(MOST_BYTES), sample + bomb()):
        assert flaw_of(large) is Flaw.TOO_LARGE

    for good, bad in (
        (b'"zone":"UTC"', b'"zone":"../x"'),
        (b'"language":"en"', b'"language":"xx"'),
        (b'"pace":180', b'"pace":1'),
        (b'"user_id":7000000001', b'"user_id":7000000000'),
        (b'"first_name":"', b'"first_name":"\\u0000'),
        (b'"first_name":"', b'"first_name":"\\ud800'),
        (b'"player_id":1,', b'"player_id":99,'),
        (b'"place":2', b'"place":1'),
        (b'"lesni":false', b'"lesni":true'),
        (b'"dealt":', b'"dealt":9'),
        (b'{"round":{"number":2,', b'{"round":{"number":1,'),
        (b'"season":1,"in_match"', b'"season":900,"in_match"'),
        (b'"finished_at":', b'"finished_at":9999'),
        (b'\\"deck\\"', b'\\"dock\\"'),
        (b'"admin":0', b'"admin":99'),
        (b'{"nickname":{', b'{"group":{'),
        (b'{"nickname":{', b'{"nickname":{"group_id":1,'),
    ):
        assert good in text and flaw_of(gzip.compress(text.replace(good, bad, 1))) is Flaw.DAMAGED, bad
