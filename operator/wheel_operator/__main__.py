from wheel_operator.cli.main import main

main(prog_name="wheel-operator")
