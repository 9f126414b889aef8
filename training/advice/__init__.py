"""Training the network that advice uses to appraise positions."""
