"""The expression language: grammar and syntax trees."""
