"""The objects on the table. They paint what they are given and emit signals."""
