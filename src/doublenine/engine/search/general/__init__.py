"""The search on the general kernel."""
