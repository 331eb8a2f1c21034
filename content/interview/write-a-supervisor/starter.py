# Write the graph here, and name it `graph`.
