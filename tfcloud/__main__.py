from tfcloud.cli import run

run()
