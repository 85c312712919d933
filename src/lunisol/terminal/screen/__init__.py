"""The full-screen terminal, on Textual."""
