"""Trees that students work by hand: setting them, checking the answers, and marking a class."""
