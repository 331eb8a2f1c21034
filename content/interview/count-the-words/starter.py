# Build the word counter here, and name it `graph`.
