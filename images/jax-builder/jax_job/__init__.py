"""What the commands of the builder and tester images share. Standard library only, Python 3.11 or later."""
