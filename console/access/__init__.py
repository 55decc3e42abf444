"""Who may log in, how they prove it, and what each role may do."""
