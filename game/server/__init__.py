"""The daily times service. It needs the `server` extra, and is not shipped to the browser."""
