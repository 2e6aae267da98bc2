"""All that is for teaching, free of pygame: the lab, homework, exam papers and grading."""
