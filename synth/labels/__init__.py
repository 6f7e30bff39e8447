"""Actions, regions, answer keys, the record and scoring. Nothing here imports a drawing or browser library."""
