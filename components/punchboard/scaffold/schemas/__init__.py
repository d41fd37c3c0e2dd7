"""JSON Schemas for editors. The reader's tables say which keys there are; these modules describe them."""
