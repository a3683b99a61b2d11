import json
import shlex
import subprocess
import sys

import yaml

from tests.deploy.dockerfile import final_stage
from tests.support.postgres import free_port
from tests.support.process import ROOT, BotProcess
from zkbot.settings import database_address


def test_the_image_insists_on_a_volume_and_does_not_run_as_root():
    image = final_stage()
    variables = dict(each.split("=", 1) for each in shlex.split(image["ENV"]))
    assert database_address(variables["DATABASE_URL"]).database.startswith(f"{image['WORKDIR']}/")
    assert "VOLUME" not in image and variables["IN_ZKBOT_IMAGE"]  # Railway rejects the one.
    assert variables["PORT"] == image["EXPOSE"]
    assert int(image["USER"]) > 0 and f"--uid {image['USER']} " in image["RUN"]


async def test_the_health_check_tells_a_polling_bot_from_one_without_its_database(
    tg, cluster, postgres_template, tmp_path
):
    image = final_stage()
    _, *check = json.loads(image["HEALTHCHECK"].partition("CMD ")[2])
    command = [sys.executable, "-m", *json.loads(image["ENTRYPOINT"]), *json.loads(image["CMD"])]
    bot = BotProcess(tg, cluster.create("doomed", postgres_template), tmp_path, command, PORT=free_port())

    def status():
        return subprocess.run([sys.executable, *check], env=bot.env, capture_output=True).returncode

    assert status() == 1
    async with bot:
        assert status() == 0
        cluster.drop("doomed")
        assert status() == 1


def test_compose_starts_the_bot_on_a_migrated_and_lasting_database():
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
    db, migrate, bot = (compose["services"][name] for name in ("db", "migrate", "bot"))
    url, created = database_address(bot["environment"]["DATABASE_URL"]), db["environment"]

    assert (url.host, url.username, url.database) == ("db", created["POSTGRES_USER"], created["POSTGRES_DB"])
    assert bot["environment"]["PGPASSWORD"] == created["POSTGRES_PASSWORD"]
    assert migrate["environment"] == bot["environment"]
    assert migrate["depends_on"] == {"db": {"condition": "service_healthy"}}
    assert bot["depends_on"] == {"migrate": {"condition": "service_completed_successfully"}}
    assert db["volumes"][0].partition(":")[0] in compose["volumes"] and "ports" not in db
    assert (ROOT / "deploy" / bot["build"]["context"] / bot["build"]["dockerfile"]).is_file()
