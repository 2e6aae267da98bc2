"""Rules and notation. Nothing here searches, stores or draws."""
