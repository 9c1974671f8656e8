"""The words and pictures of the book of Pineapple."""
