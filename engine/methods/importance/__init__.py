"""Importance samplers: SIR and IMIS."""
