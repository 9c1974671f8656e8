"""The campaign: its five evenings and their stories."""
