"""A league in format 2 was ordered by its rounds' numbers, and means the same once it is ordered by time."""

from tests.support.leagues import rebuild
from zkbot.store import database, leagues, outbox

# A clock that was set back, and five answers that were all being kept up.
SET_BACK = "UPDATE rounds SET finished_at = finished_at - 9e4, dealt_at = dealt_at - 9e4 WHERE number = 50"
ANSWERS = """
INSERT INTO screens
    (group_id, key, kind, chat_id, payload, wanted, shown, fresh, loud, priority, since, failures)
SELECT 1, 'result:' || id, 'result', -1, '{"page":"written","numbers":[' || id || ',0],"asked_at":1}',
    1, 1, 0, 0, 2, 1, 0 FROM rounds WHERE id <= 5 ORDER BY id
"""


def test_deriving_it_again_changes_nothing_and_only_its_newest_answers_stay(thaw):
    engine = database.connect(database.parse_url(thaw("format-2.sql", SET_BACK, ANSWERS)))
    with engine.begin() as conn:

        def stored():
            endings = [leagues.ending(conn, 1, number) for number in range(1, 104)]
            return leagues.load(conn, 1, 1), leagues.standings_of(conn, 1, 2), endings

        before = stored()
        rebuild(conn, 1)
        assert stored() == before and before[0].match_ended
        answers = [each.key for each in outbox.of_group(conn, 1) if each.kind == "result"]
        assert answers == [f"answer:round{number}@0" for number in (3, 4, 5)]
    engine.dispose()
