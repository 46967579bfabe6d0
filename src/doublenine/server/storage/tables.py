"""The tables as they are today. `migrations/` holds how a database gets there."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

logs = Table(
    "logs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("code", String(16), nullable=False, unique=True),
)

# The primary key is the only lock: of two writers who have seen the same entries, one fails.
entries = Table(
    "entries",
    metadata,
    Column("log_id", String(32), ForeignKey("logs.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
)
