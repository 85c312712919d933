"""Alembic's entry point. The caller owns the connection and its transaction."""

from alembic import context

from lunisol.db.schema import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,
    transactional_ddl=True,
)
context.run_migrations()
