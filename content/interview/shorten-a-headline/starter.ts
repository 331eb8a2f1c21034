// Build the headline loop here, and export it as `graph`.
