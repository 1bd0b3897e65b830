"""What each thing on the table is, in sentences: for look mode and for plain mode."""
