"""The Decide page: strategies and outcomes beside what follows from them."""
