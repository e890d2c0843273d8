from opcov.cli.main import main

main(prog_name="opcov")
