"""Read a picture and type the answer."""
