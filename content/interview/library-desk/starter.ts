// Build the library desk here, and export it as `graph`.
