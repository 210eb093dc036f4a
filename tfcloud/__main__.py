from tfcloud.cli import main

main(prog_name="tfcloud")
