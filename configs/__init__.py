"""The shipped recipes and experiments; installed as `tfcloud.configs`."""
