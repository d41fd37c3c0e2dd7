# Printed on a box.
box-glue: Glue
