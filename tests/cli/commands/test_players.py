from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from lunisol.cli.errors import CommandError
from lunisol.cli.main import app
from lunisol.features.players.purge import purge_expired
from lunisol.rules.refusal import RefusedError
from tests.features.players.people import account, device, is_signed_in, named, sign_in, totals
from tests.support.api import Api, ok, refusal


def run(api, *arguments, **options):
    command = ["players", *arguments, "--database", api.settings.database]
    result = CliRunner().invoke(app, command, catch_exceptions=False, **options)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def table(api, *arguments):
    return [line.split(maxsplit=5) for line in run(api, *arguments).splitlines()[1:]]


def test_list_rename_and_reset(api):
    owner, guest = account(api, "[red]Owner[/]", listed=True), api.guest()
    owner.win(owner.start())
    assert [row[1:] for row in table(api, "list")] == [
        ["1", "2026-07-02", "yes", "yes", "[red]Owner[/]"]
    ]
    guest_id = table(api, "list", "--guests")[1][0]
    with pytest.raises(RefusedError, match="rename first"):
        run(api, "reset-password", guest_id)
    run(api, "rename", "[RED]owner[/]", "Player 1")
    with pytest.raises(RefusedError, match="looks like it"):
        run(api, "rename", guest_id, "PIayer l")
    run(api, "rename", guest_id, "Player 2")
    assert ok(guest.get("/me"))["name"] == "Player 2"

    password = run(api, "reset-password", "player 1").strip()
    assert not is_signed_in(owner)
    assert refusal(sign_in(api.stranger(), "Player 1")) == (403, "wrong_password")
    assert totals(device(api, sign_in(api.stranger(), "Player 1", password))) == (1, 1, 1, 1)


def test_remove_asks_first(api):
    player = named(api)
    with pytest.raises(CommandError, match="nothing was deleted"):
        run(api, "remove", "Owner", input="n\n")
    assert is_signed_in(player)
    run(api, "remove", "Owner", input="y\n")
    assert not is_signed_in(player)
    with pytest.raises(RefusedError, match="No player has the name or id 'Owner'"):
        run(api, "remove", "Owner", "--yes")


def test_an_invite_only_server_admits_as_many_as_were_invited(database):
    with Api(database=database, invite_only=True) as api:
        api.clock.set(datetime.now(UTC))  # The command has the real clock.

        def join(**body):
            return api.stranger().post("/players", **body)

        two, brief, revoked = (
            run(api, "invite", *options).strip()
            for options in (["--uses=2"], ["--days=1"], ["--note=Mistake", "--days=2"])
        )
        (mistake,) = (row for row in table(api, "invites") if "Mistake" in row)
        run(api, "revoke-invite", mistake[0])
        api.clock.advance(timedelta(days=1, hours=1))

        owner = device(api, join(invite=two.lower()))
        ok(join(invite=f"https://example.org/#/invite/{two}"))
        for invite in None, "", "wrong", two, brief, revoked:
            assert refusal(join(invite=invite)) == (403, "invite_required")
        ok(api.stranger().post("/sessions/link", code=ok(owner.post("/me/link-code"))["code"]))
        with api.service.write() as work:
            purge_expired(work)
        assert table(api, "invites") == []
