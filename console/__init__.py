"""What people touch: settings, the private database, commands and the admin."""
