"""The Master's review of finished deals."""
