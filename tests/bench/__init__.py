"""Speed, against two floors measured in the same run: python -m tests.bench"""
