"""Describes and validates wheels, without using the network or the bucket."""
