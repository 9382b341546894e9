"""What scenes share that is not on the screen."""
