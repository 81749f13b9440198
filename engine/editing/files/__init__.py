"""A project on disk: saving, drafts, and changes made by other programs."""
