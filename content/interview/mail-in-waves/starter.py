# Build the mailer here, and name it `graph`.
