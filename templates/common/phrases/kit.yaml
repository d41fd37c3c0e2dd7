kit-start: Start here
