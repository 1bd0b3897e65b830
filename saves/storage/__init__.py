"""The database: its rows, its backup and its recovery."""
