"""Scenes and models in three dimensions, built on `meshes`, `render3d`, `faces3d` and `blocks3d`."""
