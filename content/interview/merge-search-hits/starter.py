# Build the search graph here, and name it `graph`.
