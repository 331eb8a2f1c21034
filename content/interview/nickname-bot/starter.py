# Build the graph here, and name it `graph`.
