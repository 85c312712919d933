"""SQL, a module for each table."""
