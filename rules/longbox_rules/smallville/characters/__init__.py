"""Making, showing and correcting Leads and Features."""
