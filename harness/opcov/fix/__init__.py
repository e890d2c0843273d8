"""`opcov fix`: a patch that makes a program static, proven on the program itself."""
