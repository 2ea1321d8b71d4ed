"""What every game is: rules, positions, states, views, records and set files."""
