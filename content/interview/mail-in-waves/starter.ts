// Build the mailer here, and export it as `graph`.
