"""AI players and judges, in plain Python. They see only what a person in their seat would."""
