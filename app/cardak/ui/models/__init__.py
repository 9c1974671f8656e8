"""Private: Qt item models over a seat's view."""
