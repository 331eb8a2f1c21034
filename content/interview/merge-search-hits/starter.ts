// Build the search graph here, and export it as `graph`.
