"""Several people at one game, at one computer or at several. No Qt, files or sockets."""
