"""The steps of build/bundle.py."""
