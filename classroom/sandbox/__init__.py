"""Runs a hand-in in a Python of its own, compiled to WebAssembly: the guest.

The guest can only read a copy of the student's files, print, and ask about the game. The game and
the marking stay outside it, in the host, which is the usual child process of `ai/students`.
building.py makes the guest, guest.py runs inside it, and host.py and values.py talk to it.
"""
