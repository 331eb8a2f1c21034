# Build the library desk here, and name it `graph`.
