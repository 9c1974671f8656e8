"""What all screens share: the context, the screen stack, navigation and common sheets."""
