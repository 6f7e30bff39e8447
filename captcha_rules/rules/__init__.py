"""One file for each puzzle type, in a package for each family. They are found without a list."""
