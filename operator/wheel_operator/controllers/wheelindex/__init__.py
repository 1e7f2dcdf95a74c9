"""The WheelIndex controller: check the bucket, and keep the indexes in it in order."""
