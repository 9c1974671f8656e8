"""What every game's table on a guest's page is made of."""
