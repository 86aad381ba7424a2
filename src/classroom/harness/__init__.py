# module __init__
"""Loads one pupil's file and makes the calls that the grader asks for. It knows no rule of the game.

The program embeds these modules end to end, and splits them again at each "# module" line. They run on Python 3.8 or
later.
"""
