"""Take over the files that other publishers put in the bucket."""
