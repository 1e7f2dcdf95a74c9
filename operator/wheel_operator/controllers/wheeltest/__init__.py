"""The WheelTest controller: run a script on a set of wheels, and bind the result to them."""
