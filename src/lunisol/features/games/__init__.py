"""Games as the API shows them."""
