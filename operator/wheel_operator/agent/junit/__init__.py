"""Counts the test cases in JUnit XML reports."""
