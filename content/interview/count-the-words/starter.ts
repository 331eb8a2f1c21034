// Build the word counter here, and export it as `graph`.
