"""The search lab without its window: experiments, stepping, narration and practice."""
