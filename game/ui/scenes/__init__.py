"""The screens and sheets. A scene says what is on screen and what each control does."""
