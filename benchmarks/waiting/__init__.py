"""How long anybody waits: for a server that has just started, or for somebody else."""
