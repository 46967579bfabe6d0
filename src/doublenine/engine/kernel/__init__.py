"""The rules, restated for the compiler. Tests hold them equal to the library move by move."""
