"""The pages that tell an invoice's or an output's story."""
