"""PostgreSQL: the private cluster, the roles' rights, and the Django backend that uses both."""
