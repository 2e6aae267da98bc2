"""What the coaches of all games share: grades, terms and wording."""
