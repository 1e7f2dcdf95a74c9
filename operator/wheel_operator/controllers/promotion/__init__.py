"""The Promotion controller: check a set against the policy, whoever asks, and then release it."""
