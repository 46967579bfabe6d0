"""The scripts that make everything that the computer players have learned."""
