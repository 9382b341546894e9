"""Review: which move lost a game, and whether the player could have known."""
