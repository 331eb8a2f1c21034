// Write the graph here, and export it as `graph`.
