"""`lunisol play`: a full-screen game and a plain one, on this machine or on a server."""
