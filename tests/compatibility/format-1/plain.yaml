draw: [{type: rect, fill: sea}]
