leading: 1.35
styles:
  small: {size: 9pt}
