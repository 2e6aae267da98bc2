"""Grades a student's search by the move that it returns and the leaves that it reads.

cases.py sets the questions, and sitting.py has the student's file answer one, in the child.
judge.py finds the fault in an answer, shrink.py the smallest tree that shows it, and wording.py
explains it. grader.py puts these together.
"""
