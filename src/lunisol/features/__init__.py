"""A folder for each feature, with its own tables, queries, use cases, types and routes."""
