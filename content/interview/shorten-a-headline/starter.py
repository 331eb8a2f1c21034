# Build the headline loop here, and name it `graph`.
