"""The words and pictures of the book of 101 Okey."""
