"""Press one control among others."""
