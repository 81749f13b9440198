"""The base case of a decision, and all that is worked out from it with no random draws."""
