"""How the champion teaches itself: play, look one roll ahead, and learn what was seen."""
