"""Engines, transactions, migrations and backups, the same for SQLite and PostgreSQL."""
