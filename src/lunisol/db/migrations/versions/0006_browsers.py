"""A server has a name for its cookie, and a device can wait in a browser that someone else uses."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "cookie_names",
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.add_column("devices", sa.Column("browser_hash", sa.Text))
    op.create_index("devices_by_browser", "devices", ["browser_hash"])
