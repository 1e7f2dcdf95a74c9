"""One module for each outside system. Nothing else imports their libraries."""
